<script lang="ts">
  import { t } from '../../lib/i18n.svelte';
  import CardBack from './art/CardBack.svelte';
  import CardButton from './CardButton.svelte';
  import type { Composer } from './composer.svelte';
  import Nobles from './Nobles.svelte';

  /** `buyer` is the seat whose prices are marked, and `fresh` the cards that were just dealt. */
  type Props = { composer: Composer; buyer: number | null; fresh: number[] };
  let { composer, buyer, fresh }: Props = $props();

  const { view, aids } = $derived(composer);
</script>

<section aria-label={t('sp-market')}>
  <div class="grid">
    {#each [1, 2, 3] as level (level)}
      {const count = $derived(view.decks[level - 1])}
      {const deck = $derived(`deck:${level}`)}
      <div class="level" role="group" aria-label={t('sp-level', { level })}>
        {#each view.market[level - 1] as card, column (column)}
          {#if card}
            <CardButton
              {card}
              {composer}
              price={aids.prices[buyer ?? -1]?.[card]}
              isNew={fresh.includes(card)}
            />
          {:else}<span class="gap"></span>{/if}
        {/each}
        <button
          class={['piece deck', { empty: !count, pointed: composer.isPointed(deck) }]}
          data-piece={deck}
          aria-pressed={composer.focus === deck}
          onclick={(event) => composer.tap(event.currentTarget)}
        >
          <span class="unseen">{t('sp-deck', { level, count })}</span>
          <CardBack {level} {count} spot="deck-{level}" />
        </button>
      </div>
    {/each}
    <Nobles {composer} />
  </div>
</section>

<style>
  section {
    container-type: size;
    display: grid;
    grid-area: market;
    place-items: center;
  }
  /* The keyboard meets the cheapest cards first, while they lie lowest as on a real table. */
  .grid {
    display: flex;
    flex-direction: column-reverse;
    gap: var(--gap);
    width: min(100cqw - 2px, 150cqh);
    height: min(100cqh - 2px, 150cqw);
    --gap: max(5px, 1.5cqmin);
  }
  .grid > :global(.nobles) {
    flex: 0.72;
  }
  :global(.desk) .grid {
    width: min(100cqw - 2px, 94cqh);
  }
  .level {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / 0.55fr repeat(4, 1fr);
    gap: var(--gap);
    min-height: 0;
  }
  .deck {
    order: -1;
  }
  .gap {
    border: 1px dashed #fff5;
    border-radius: 6px;
  }
  .empty {
    filter: grayscale(1);
  }
</style>
