<!-- "How we know": the method, and each comparison that a chapter rests on, with its interval. -->
<script lang="ts">
  import { t } from '../../lib/i18n.svelte';
  import type { Figure, MeasuredChapter, Strategy } from '../../lib/openapi';
  import { gapText, habitName } from './words';

  type Props = { game: string; guide: Strategy; chapter: MeasuredChapter };
  let { game, guide, chapter }: Props = $props();

  // Two claims about one pair of habits have the same figures, so the pair is listed once.
  const pairs = $derived(
    chapter.claims.filter(({ habit, other }, at, all) =>
      all
        .slice(0, at)
        .every((one) => ![habit, other].every((own) => own === one.habit || own === one.other)),
    ),
  );
</script>

{#snippet line(label: string, { value, interval }: Figure)}
  <li class="row">
    <span class="grow">{label}</span>
    <span class="figure">
      {gapText(value, 1)} ({gapText(interval[0], 1)} … {gapText(interval[1], 1)})
    </span>
  </li>
{/snippet}

<details>
  <summary>{t('strategy-how')}</summary>
  <div class="stack soft">
    <p>{t('strategy-method', { games: guide.games })}</p>
    {#each pairs as { habit, other, gaps }, at (at)}
      <div>
        <h3>
          {t('strategy-against', { one: habitName(game, habit), other: habitName(game, other) })}
        </h3>
        <ul>
          {#each Object.entries(gaps) as [size, gap] (size)}
            {@render line(t('strategy-players', { count: Number(size) }), gap)}
          {/each}
        </ul>
      </div>
    {/each}
    <ul>{@render line(t('strategy-position-gap'), chapter.position.gap)}</ul>
    <p>{t('strategy-limits')}</p>
    <code dir="ltr">{guide.command}</code>
  </div>
</details>

<style>
  summary {
    padding-block: 0.75rem;
    color: var(--accent);
    cursor: pointer;
  }
  h3 {
    color: var(--ink);
    font-size: inherit;
  }
</style>
