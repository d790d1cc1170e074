<script lang="ts">
  import { n, t } from '../../lib/i18n.svelte';
  import type { ListedPuzzle } from '../../lib/openapi';
  import Icon from '../../ui/Icon.svelte';
  import { GRADES, solvedIn } from './puzzles';

  let { game, puzzles }: { game: string; puzzles: ListedPuzzle[] } = $props();

  const solved = $derived(solvedIn(game));
</script>

<p>{t(`puzzle-about-${game}`)}</p>
<p>{t('puzzle-progress', { solved: solved.length, count: puzzles.length })}</p>
{#each GRADES as grade (grade)}
  <section class="panel stack">
    <h2>{t(`puzzle-${grade}`)}</h2>
    <div class="row wrap">
      {#each puzzles as { id, grade: puzzleGrade }, index (id)}
        {#if puzzleGrade === grade}
          <a class={['button', { primary: solved.includes(id) }]} href="puzzles/{game}/{id}">
            {n(index + 1)}
            {#if solved.includes(id)}
              <Icon name="check" /><span class="unseen">{t('puzzle-solved')}</span>
            {/if}
          </a>
        {/if}
      {/each}
    </div>
  </section>
{/each}
