<script lang="ts">
  import { t } from '../../lib/i18n.svelte';
  import CardBack from './CardBack.svelte';
  import CardButton from './CardButton.svelte';
  import type { Composer } from './composer.svelte';
  import NobleTile from './NobleTile.svelte';
  import { nobleLabel } from './pieces';
  import type { View } from './types';

  let { view, composer, fresh }: { view: View; composer: Composer; fresh: number[] } = $props();
</script>

<section aria-label={t('sp-market')}>
  <div class="grid">
    <div class="nobles" role="group" aria-label={t('sp-nobles')}>
      {#each view.nobles as noble (noble)}
        <button
          class={{ offered: composer.allows(`noble ${noble}`) }}
          data-noble={noble}
          aria-pressed={composer.isChosen({ kind: 'noble', noble })}
          onclick={() => composer.toggle({ kind: 'noble', noble })}
        >
          <span class="unseen">{nobleLabel(noble)}</span>
          <NobleTile id={noble} />
        </button>
      {/each}
    </div>
    {#each [3, 2, 1] as level (level)}
      {const count = $derived(view.decks[level - 1])}
      <div class="level" role="group" aria-label={t('sp-level', { level })}>
        <button
          class={{ empty: !count }}
          data-deck={level}
          aria-pressed={composer.isChosen({ kind: 'deck', level })}
          onclick={() => composer.toggle({ kind: 'deck', level })}
        >
          <span class="unseen">{t('sp-deck', { level, count })}</span>
          <CardBack {level} {count} spot="deck-{level}" />
        </button>
        {#each view.market[level - 1] as card, column (column)}
          {#if card}<CardButton {card} {view} {composer} isNew={fresh.includes(card)} />{:else}<span
              class="gap"
            ></span>{/if}
        {/each}
      </div>
    {/each}
  </div>
</section>

<style>
  section {
    container-type: size;
    display: grid;
    place-items: center;
  }
  .grid {
    display: grid;
    grid-template-rows: 0.56fr repeat(3, 1fr);
    gap: max(6px, 1.6cqh);
    width: min(100cqw - 4px, 108cqh);
    height: min(100cqh - 4px, 128cqw);
  }
  .nobles {
    display: flex;
    justify-content: center;
    gap: max(6px, 1.6cqh);
    min-height: 0;
  }
  .nobles button {
    flex: 0 1 18%;
  }
  .level {
    display: grid;
    grid-template-columns: 0.5fr repeat(4, 1fr);
    gap: max(6px, 1.6cqh);
    min-height: 0;
  }
  button,
  .gap {
    border-radius: 7px;
  }
  .gap {
    border: 1px dashed var(--line);
  }
  .empty {
    opacity: 0.3;
  }
  .offered {
    box-shadow: 0 0 0 3px #25b463;
  }
  [aria-pressed='true'] {
    box-shadow: 0 0 0 3.5px var(--accent);
  }
</style>
