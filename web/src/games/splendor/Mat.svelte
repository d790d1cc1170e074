<!-- All that lies before one player. -->
<script lang="ts">
  import CardBack from '../../jewels/art/CardBack.svelte';
  import GemIcon from '../../jewels/art/GemIcon.svelte';
  import { tally } from '../../jewels/counts';
  import Holdings from '../../jewels/Holdings.svelte';
  import MatHead from '../../jewels/MatHead.svelte';
  import Shortfall from '../../jewels/Shortfall.svelte';
  import { n, t } from '../../lib/i18n.svelte';
  import { layout } from '../../lib/layout.svelte';
  import type { Host } from '../../table/contract';
  import Points from '../../table/Points.svelte';
  import { leads } from '../../table/seats';
  import CardFace from './art/CardFace.svelte';
  import CardButton from './CardButton.svelte';
  import type { Composer } from './composer.svelte';
  import { labelOf } from './labels';
  import { cardOf, catalog, goldCards, pileOf, reservedPiece } from './pieces';
  import { TOKENS } from './types';

  interface Props {
    host: Host;
    composer: Composer;
    seat: number;
    /** A wide mat has the reserved cards beside the gems; the others have them underneath. */
    form: 'wide' | 'tall' | 'tight';
    showsBought: boolean;
    open: () => void;
    /** Told whether the mouse has been moved onto this player. */
    attend: (isOn: boolean) => void;
  }
  let { host, composer, seat, form, showsBought, open, attend }: Props = $props();

  const { view, aids } = $derived(composer);
  const player = $derived(view.players[seat]);
  const isViewer = $derived(seat === view.seat);
  const priceOfChosen = $derived(aids.prices[seat][composer.focusedCard ?? 0]);
  const goldCardCount = $derived(goldCards(player).length);
  const showsTarget = $derived(form !== 'tight' && layout.name !== 'sideways' && !view.cities);
</script>

<section
  class={['mat layer', form, { toMove: view.to_move === seat, isViewer, showsBought }]}
  aria-label={host.names[seat].label}
  data-mat={seat}
>
  <MatHead {seat} name={host.names[seat]} {open} {attend}>
    {#if priceOfChosen && !priceOfChosen.barred && !isViewer}<Shortfall
        short={priceOfChosen.short}
      />
    {:else if goldCardCount}
      <span
        class="gold-cards"
        data-spot="bonus-{seat}-gold"
        role="img"
        aria-label={t('sp-gold-cards', { count: goldCardCount })}
      >
        {goldCardCount > 1 ? n(goldCardCount) : ''}<GemIcon gem="gold" /><GemIcon gem="gold" />
      </span>
    {/if}
    {#if form !== 'tight'}{@render host.seatStatus?.(seat)}{/if}
    <Points
      points={player.points}
      goal={showsTarget ? view.options.target : undefined}
      isAhead={leads(
        view.players.map(({ points }) => points),
        seat,
      )}
      spot="points-{seat}"
    />
  </MatHead>
  <Holdings
    {player}
    most={catalog.limits.tokens}
    {seat}
    leaving={isViewer && view.phase === 'return' ? tally(composer.tokens) : {}}
  />
  {#if showsBought}
    <div class="bought" aria-hidden="true">
      {#each TOKENS as gem (gem)}
        <span class="pile">
          {#each player.cards.filter((id) => pileOf(id, player.copies) === gem) as id (id)}
            <span data-piece="card:{id}">
              <span><CardFace card={cardOf(id)} copied={player.copies?.[id]} isAbridged /></span>
            </span>
          {/each}
        </span>
      {/each}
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
        {#if entry?.card && isViewer}
          <CardButton card={entry.card} {composer} />
        {:else if entry}
          {const piece = $derived(reservedPiece(entry))}
          <span data-piece={piece} role="img" aria-label={labelOf(piece, view)}>
            {#if entry.card}<CardFace
                card={cardOf(entry.card)}
                isAbridged={form === 'tight'}
              />{:else}<CardBack deck={entry} />{/if}
          </span>
        {/if}
      </span>
    {/each}
    {#if form === 'tight'}<span class="status">{@render host.seatStatus?.(seat)}</span>{/if}
  </div>
</section>

<style>
  .mat {
    display: grid;
    grid-template: 'head' auto 'holdings' auto 'reserved' minmax(0, 1fr) / minmax(0, 1fr);
    gap: 0.3em;
    padding: 0.35em 0.45em;
    --holding-size: 2.1em;
  }
  .mat > :global(:not(.open)) {
    pointer-events: none;
  }
  .gold-cards {
    display: flex;
    flex: none;
    align-items: center;
    height: 1.35em;
    padding: 0 0.12em;
    border: 1px solid #a3271f;
    border-radius: 0.22em;
    background: #ffe2c2;
    color: #2a2033;
    font-size: var(--small);
    font-weight: 700;
  }
  .gold-cards > :global(.gem) {
    font-size: 0.8em;
  }
  .reserved {
    display: flex;
    grid-area: reserved;
    justify-content: center;
    gap: 0.35em;
    min-height: 0;
  }
  .slot {
    flex: 0 1 5.6em;
    min-width: 0;
    max-height: 8em;
    border-radius: 5px;
  }
  .slot > span {
    position: relative;
    display: block;
    height: 100%;
  }
  .slot > :global(*) {
    pointer-events: auto;
  }
  .free {
    border: 1px dashed var(--line);
  }
  .showsBought {
    grid-template: 'head' auto 'holdings' auto 'bought' minmax(0, 1fr) 'reserved' 8em / minmax(
        0,
        1fr
      );
  }
  .bought {
    display: grid;
    grid-area: bought;
    grid-template: minmax(0, 1fr) / repeat(6, minmax(0, 1fr));
    gap: 0.3em;
  }
  /* Each card lies on the one before and leaves its top in sight, as on a real table. */
  .pile {
    display: flex;
    flex-direction: column;
  }
  .pile > span {
    position: relative;
    flex: 0 1 1.5em;
    min-height: 0;
    pointer-events: auto;
  }
  .pile > span > span {
    position: absolute;
    inset: 0 0 auto;
    height: 1.5em;
  }
  .wide {
    grid-template: 'head reserved' auto 'holdings reserved' auto / minmax(0, 1fr) auto;
    gap: 0.15em 0.4em;
    padding: 0.25em 0.35em;
    --holding-size: 1.75em;
  }
  .wide .reserved {
    gap: 0.25em;
  }
  .wide .slot {
    flex: none;
    width: 3.9em;
  }
  .tight {
    grid-template-rows: auto auto minmax(1.15em, 1fr);
    gap: 1px;
    padding: 2px 3px;
    font-size: var(--small);
    --holding-size: 1.45em;
  }
  .tight .reserved {
    justify-content: flex-start;
    gap: 2px;
  }
  .tight .slot {
    flex-basis: 2.6em;
  }
  .tight .slot > span {
    pointer-events: none;
  }
  .status {
    display: flex;
    flex: none;
    align-items: center;
    margin-inline-start: auto;
    line-height: 1.1;
  }
</style>
