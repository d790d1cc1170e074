<script lang="ts">
  import CardBack from '../../jewels/art/CardBack.svelte';
  import type { Deck } from '../../jewels/types';
  import { t } from '../../lib/i18n.svelte';
  import CardButton from './CardButton.svelte';
  import type { Composer } from './composer.svelte';
  import Goal from './Goal.svelte';
  import { tilesOf } from './goals';
  import { deckLabel } from './labels';
  import { catalog, deckId, deckSize } from './pieces';

  /** `rival` is a seat whose prices are marked, and `fresh` the cards that were just dealt. */
  type Props = { composer: Composer; rival?: number; fresh: number[] };
  let { composer, rival, fresh }: Props = $props();

  const { view, aids } = $derived(composer);
</script>

{#snippet pile(deck: Deck)}
  {const count = $derived(deckSize(view, deck))}
  {const piece = $derived(`deck:${deckId(deck)}`)}
  <button
    class={['piece', { empty: !count, pointed: composer.isPointed(piece) }]}
    data-chance={composer.chanceAt(piece)}
    data-piece={piece}
    aria-pressed={composer.focus === piece}
    onclick={(event) => composer.tap(event.currentTarget)}
  >
    <span class="unseen">{deckLabel(deck, count)}</span>
    <CardBack {deck} {count} spot="deck-{deckId(deck)}" />
  </button>
{/snippet}

<section class="layer" aria-label={t(view.cities ? 'sp-market-cities' : 'sp-market')}>
  <div class={['grid', { hasOrient: view.orient, showsRival: rival !== undefined }]}>
    {#each [1, 2, 3] as level (level)}
      {const row = $derived([...view.market[level - 1], ...(view.orient?.[level - 1] ?? [])])}
      <div class="level" role="group" aria-label={t('sp-level', { level })}>
        {#each row as card, column (column)}
          {#if card}
            <CardButton {card} {composer} {rival} isNew={fresh.includes(card)} />
          {:else}<span class="gap"></span>{/if}
        {/each}
        <div class="decks">
          {@render pile({ level })}
          {#if view.orient}{@render pile({ level, orient: true })}{/if}
        </div>
      </div>
    {/each}
    <div
      class="nobles"
      role="group"
      aria-label={t(view.cities ? 'sp-expansion-cities' : 'sp-nobles')}
    >
      {#each tilesOf(view) as piece (piece)}<Goal {piece} {composer} />{/each}
    </div>
    {#if aids.posts}
      <div class="posts" role="group" aria-label={t('sp-expansion-trading-posts')}>
        {#each catalog.posts as { id } (id)}<Goal piece="post:{id}" {composer} />{/each}
      </div>
    {/if}
  </div>
</section>

<style>
  section {
    container: market / size;
    z-index: 1;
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
  .nobles,
  .posts {
    display: flex;
    flex: 0.72;
    justify-content: center;
    gap: var(--gap);
    min-height: 0;
  }
  .posts {
    flex: 0.38;
    min-height: 35px;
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
  .decks {
    display: grid;
    grid-auto-rows: minmax(0, 1fr);
    gap: var(--gap);
    order: -1;
  }
  .hasOrient {
    width: min(100cqw - 2px, 190cqh);
    --gap: max(3px, 1.1cqmin);
  }
  :global(.desk) .hasOrient {
    width: min(100cqw - 2px, 135cqh);
    height: min(100cqh - 2px, 115cqw);
  }
  .hasOrient .level {
    grid-template-columns: 0.62fr repeat(6, 1fr);
  }
  /* On a phone the cards come first: they take the whole width, and the tiles what they need. */
  :global(.upright) .grid {
    width: min(100cqw - 2px, 220cqh);
  }
  :global(.sideways) .hasOrient .level {
    grid-template-columns: 0.5fr repeat(6, 1fr);
  }
  @container market (height < 370px) {
    :global(.upright) .nobles,
    .hasOrient .nobles {
      flex: 0.45;
      min-height: 29px;
    }
    .posts {
      flex: 0 0 34px;
      min-height: 0;
    }
  }
  @container market (height < 260px) {
    .grid {
      --gap: 3px;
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
