<!-- All that lies before one player. -->
<script lang="ts">
  import CardBack from '../../jewels/art/CardBack.svelte';
  import { tally } from '../../jewels/counts';
  import MatHead from '../../jewels/MatHead.svelte';
  import Shortfall from '../../jewels/Shortfall.svelte';
  import { t } from '../../lib/i18n.svelte';
  import type { Host } from '../../table/contract';
  import CardFace from './art/CardFace.svelte';
  import CardButton from './CardButton.svelte';
  import type { Composer } from './composer.svelte';
  import { labelOf } from './labels';
  import Picture from './Picture.svelte';
  import { byColour, cardOf, catalog, reservedPiece } from './pieces';
  import Victories from './Victories.svelte';
  import Wealth from './Wealth.svelte';

  interface Props {
    host: Host;
    composer: Composer;
    seat: number;
    /** A tall mat stands beside the board of tokens. A long one also shows the cards bought. */
    form: 'wide' | 'tall' | 'long';
    open: () => void;
    /** Told whether the mouse has been moved onto this player. */
    attend: (isOn: boolean) => void;
  }
  let { host, composer, seat, form, open, attend }: Props = $props();

  const { view, aids } = $derived(composer);
  const player = $derived(view.players[seat]);
  const isViewer = $derived(seat === view.seat);
  const price = $derived(isViewer ? undefined : aids.prices[seat][composer.focusedCard ?? 0]);
</script>

<section
  class={['mat layer', form, { toMove: view.to_move === seat }]}
  aria-label={host.names[seat].label}
  data-mat={seat}
>
  <MatHead {seat} name={host.names[seat]} {open} {attend}>
    {#if price && !price.barred}<Shortfall short={price.short} />{/if}
    {@render host.seatStatus?.(seat)}
  </MatHead>
  <Victories {player} {seat} />
  <Wealth {player} {seat} leaving={isViewer ? tally(composer.tokens) : {}} />
  {#if form === 'long'}
    <div class="bought" aria-hidden="true">
      {#each byColour(player) as id (id)}<Picture piece="card:{id}" {view} isSmall />{/each}
      {#each player.royals as id (id)}<Picture piece="royal:{id}" isSmall />{/each}
    </div>
  {/if}
  <div
    class="reserved"
    role="group"
    aria-label={t('sp-reserved-count', { count: player.reserved.length })}
  >
    {#each { length: catalog.limits.reserved }, place (place)}
      {const entry = $derived(player.reserved[place])}
      <span
        class={['slot', { free: !entry }]}
        data-spot={place === player.reserved.length - 1 ? `reserved-${seat}` : undefined}
      >
        {#if entry?.card && isViewer}<CardButton card={entry.card} {composer} />
        {:else if entry}
          {const piece = $derived(reservedPiece(entry))}
          <span data-piece={piece} role="img" aria-label={labelOf(piece)}>
            {#if entry.card}<CardFace card={cardOf(entry.card)} />{:else}<CardBack
                deck={entry}
              />{/if}
          </span>
        {/if}
      </span>
    {/each}
  </div>
</section>

<style>
  .mat {
    display: grid;
    gap: 2px 0.3em;
    padding: 0.2em 0.3em;
  }
  .mat > :global(:not(.open)) {
    pointer-events: none;
  }
  .reserved {
    display: grid;
    grid-area: reserved;
    grid-template: minmax(0, 1fr) / repeat(3, minmax(0, 1fr));
    gap: 0.25em;
  }
  .slot {
    max-height: 8em;
    border-radius: 5px;
  }
  .slot > span {
    position: relative;
    display: block;
    height: 100%;
  }
  .slot > :global(*),
  .bought > :global(*) {
    pointer-events: auto;
  }
  .free {
    border: 1px dashed var(--line);
  }
  .wide {
    grid-template:
      'head victories victories' auto 'holdings holdings reserved' auto
      / minmax(0, 1fr) auto 48%;
    --holding-size: 1.4em;
  }
  .wide > :global(.victories) {
    grid-auto-flow: column;
    min-width: 14em;
  }
  .tall {
    grid-template: 'head' auto 'victories' auto 'holdings' auto 'reserved' minmax(0, 1fr) / minmax(
        0,
        1fr
      );
    --holding-size: min(1.9em, 10cqh);
  }
  @container middle (height < 185px) {
    .tall > :global(.victories) {
      grid-template-columns: 1fr 1fr;
    }
  }
  .long {
    grid-template:
      'head holdings bought reserved' auto 'victories holdings bought reserved' 1fr
      / 12em minmax(12em, 19em) minmax(0, 1fr) 17em;
    align-items: center;
    gap: 0.2em 1em;
    height: 7.2em;
    padding: 0.4em 0.6em;
    --holding-size: 2.4em;
  }
  .long .reserved {
    align-self: stretch;
  }
  .bought {
    display: flex;
    flex-wrap: wrap;
    grid-area: bought;
    gap: 0.15em 0;
    font-size: max(12px, 0.9em);
  }
  /* Where there is no room for the cards, they are in the player's dialog. */
  @container table (width < 68em) {
    .bought {
      display: none;
    }
  }
</style>
