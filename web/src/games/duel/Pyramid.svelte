<!-- The open cards and their decks. The royals, the bag and the privileges lie beside the short rows. -->
<script lang="ts">
  import CardBack from '../../jewels/art/CardBack.svelte';
  import { total } from '../../jewels/counts';
  import { n, t } from '../../lib/i18n.svelte';
  import RoyalCard from './art/RoyalCard.svelte';
  import Sign from './art/Sign.svelte';
  import CardButton from './CardButton.svelte';
  import type { Composer } from './composer.svelte';
  import { royalLabel } from './labels';
  import PieceButton from './PieceButton.svelte';
  import { catalog } from './pieces';

  /** `rival` is a seat whose prices are marked, and `fresh` the cards that were just dealt. */
  type Props = { composer: Composer; rival?: number; fresh: number[] };
  let { composer, rival, fresh }: Props = $props();

  const { view } = $derived(composer);
  const inBag = $derived(total(view.bag));
</script>

<section
  class={['pyramid layer', { showsRival: rival !== undefined }]}
  aria-label={t('du-pyramid')}
>
  <div class="grid">
    {#each view.pyramid as row, index (index)}
      {const level = $derived(index + 1)}
      {const count = $derived(view.decks[index])}
      <div
        class="level"
        style:grid-row={-1 - level}
        role="group"
        aria-label={t('sp-level', { level })}
      >
        {#each row as card, column (column)}
          {#if card}<CardButton {card} {composer} {rival} isNew={fresh.includes(card)} />
          {:else}<span class="gap"></span>{/if}
        {/each}
        <span class={['deck', { empty: !count }]}>
          <PieceButton piece="deck:{level}" label={t('sp-deck', { level, count })} {composer}>
            <CardBack deck={{ level }} {count} spot="deck-{level}" />
          </PieceButton>
        </span>
      </div>
    {/each}
    <div class="stock">
      <PieceButton piece="bag" label={t('du-bag', { count: inBag })} {composer}>
        <span class={['heap', { none: !inBag }]} aria-hidden="true">
          <Sign name="bag" spot="bag" /><b>{n(inBag)}</b>
        </span>
      </PieceButton>
      <PieceButton piece="supply" label={t('du-supply', { count: view.supply })} {composer}>
        <span class={['heap', { none: !view.supply }]} aria-hidden="true">
          <Sign name="scroll" spot="supply" /><b>{n(view.supply)}</b>
        </span>
      </PieceButton>
    </div>
    <div class="royals" role="group" aria-label={t('du-royals')}>
      {#each catalog.royals as royal (royal.id)}
        {#if view.royals.includes(royal.id)}
          <PieceButton piece="royal:{royal.id}" label={royalLabel(royal.id)} {composer}>
            <RoyalCard {royal} />
          </PieceButton>
        {:else}<span class="gap"></span>{/if}
      {/each}
    </div>
  </div>
</section>

<style>
  section {
    container: pyramid / size;
    z-index: 1;
    display: grid;
    grid-area: pyramid;
    place-items: center;
  }
  .grid,
  .level {
    display: grid;
    grid-template-columns: minmax(34px, 0.45fr) repeat(5, minmax(0, 1fr));
    gap: var(--gap);
  }
  .grid {
    grid-template-rows: repeat(3, minmax(0, 1fr));
    width: calc(100cqw - 2px);
    height: min(100cqh - 2px, 86cqw);
    --gap: max(3px, 1.8cqmin);
  }
  /* The keyboard meets the cheapest cards first, while they lie lowest as on a real table. */
  .level {
    grid-template-rows: minmax(0, 1fr);
    grid-column: 1 / -1;
  }
  .deck {
    order: -1;
  }
  /* A narrow deck also takes the taps that land in the gaps beside it, and so does the stock. */
  .deck > :global(.piece::before) {
    content: '';
    position: absolute;
    inset: 0 -3px;
  }
  .stock,
  .royals {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    grid-auto-rows: minmax(0, 1fr);
  }
  .stock {
    grid-area: 2 / 6;
    margin-inline: -3px;
  }
  .royals {
    grid-area: 1 / 5 / 2 / 7;
    gap: var(--gap);
  }
  .heap {
    display: grid;
    justify-items: center;
    color: #fff;
    font-size: min(7cqw, 14cqh);
  }
  .heap b {
    font-size: max(12px, 0.42em);
    line-height: 1.1;
  }
  .none > :global(.sign) {
    opacity: 0.4;
  }
  @container pyramid (aspect-ratio < 8 / 5) {
    .royals {
      grid-template-rows: repeat(2, minmax(0, 1fr));
    }
    .stock {
      grid-auto-flow: row;
    }
    .heap {
      grid-auto-flow: column;
      place-content: center;
      align-items: center;
      gap: 0.1em;
      font-size: 8.5cqw;
    }
  }
  /* The rings mark what the viewer can buy, which is not what the marks are about just now. */
  .showsRival :global(.piece.target:not([aria-pressed='true'], :focus-visible)) {
    box-shadow: none;
  }
  .gap {
    border: 1px dashed #fff5;
    border-radius: 6px;
  }
  .empty {
    filter: grayscale(1);
  }
</style>
