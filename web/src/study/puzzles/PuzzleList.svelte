<!-- The way into a game's puzzles: the next one, one on a theme, or one that was tried lately. -->
<script lang="ts">
  import { n, t } from '../../lib/i18n.svelte';
  import type { ListedPuzzle } from '../../lib/openapi';
  import Icon from '../../ui/Icon.svelte';
  import { addressOf, nextPuzzle, ratingIn, solvedIn, triesIn } from './puzzles';

  let { game, puzzles }: { game: string; puzzles: ListedPuzzle[] } = $props();

  const MOST_RECENT = 8;

  const solved = $derived(new Set(solvedIn(game)));
  const next = $derived(nextPuzzle(game, puzzles));
  const themes = $derived([...new Set(puzzles.map(({ theme }) => theme))]);
  const recent = $derived.by(() => {
    const tried = triesIn(game).map(({ id }) => id);
    const ids = [...[...solved].filter((id) => !tried.includes(id)), ...tried];
    const places = ids.map((id) => puzzles.findIndex((puzzle) => puzzle.id === id));
    return places
      .filter((place) => place >= 0)
      .slice(-MOST_RECENT)
      .toReversed();
  });
  const progress = (some: ListedPuzzle[]) =>
    t('puzzle-progress', {
      solved: some.filter(({ id }) => solved.has(id)).length,
      count: some.length,
    });
</script>

<section class="panel stack">
  <div class="row wrap">
    <p class="grow">{t('puzzle-own-rating')}<br /><span class="soft">{progress(puzzles)}</span></p>
    <strong class="rating" data-rating>{n(ratingIn(game))}</strong>
  </div>
  {#if next}<a class="button primary" href={addressOf(game, next.id)}>{t('puzzle-next')}</a>
  {:else}<p>{t('puzzle-none-left')}</p>{/if}
  <p class="soft">{t('puzzle-rating-about')}</p>
</section>
<h2>{t('puzzle-themes')}</h2>
<ul class="themes">
  {#each themes as theme (theme)}
    {const themed = $derived(puzzles.filter((puzzle) => puzzle.theme === theme))}
    <li>
      <a class="panel" href={addressOf(game, (nextPuzzle(game, themed) ?? themed[0]).id, theme)}>
        <strong>{t(`theme-${theme}`)}</strong>
        <span>{t(`theme-${theme}-about`)}</span>
        <span class="soft">{progress(themed)}</span>
      </a>
    </li>
  {/each}
</ul>
{#if recent.length}
  <section class="panel stack">
    <h2>{t('puzzle-recent')}</h2>
    <ul>
      {#each recent as place (place)}
        {const { id, theme } = $derived(puzzles[place])}
        <li>
          <a class="row recent" href={addressOf(game, id)} data-solved={solved.has(id)}>
            <span class={solved.has(id) ? 'good' : 'bad'}>
              <Icon name={solved.has(id) ? 'check' : 'close'} />
            </span>
            <span class="unseen">{t(solved.has(id) ? 'puzzle-solved' : 'puzzle-unsolved')}</span>
            <span class="grow">{t('puzzle-number', { number: place + 1 })}</span>
            <span class="soft">{t(`theme-${theme}`)}</span>
          </a>
        </li>
      {/each}
    </ul>
  </section>
{/if}

<style>
  .rating {
    color: var(--accent);
    font-size: 2rem;
  }
  .themes {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 17rem), 1fr));
    gap: 0.5rem;
  }
  li a {
    color: inherit;
    text-decoration: none;
  }
  .themes a {
    display: grid;
    align-content: start;
    gap: 0.15rem;
    height: 100%;
    padding: 0.6rem 0.8rem;
  }
  .themes strong {
    color: var(--accent);
  }
  .recent {
    min-height: 44px;
    border-top: 1px solid var(--line);
  }
</style>
