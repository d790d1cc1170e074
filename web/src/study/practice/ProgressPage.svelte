<!-- A player's rating, loss per move and kinds of mistake over time, and their practice. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { serverInfo } from '../../lib/api';
  import { asPlayer } from '../../lib/guest';
  import { n, t } from '../../lib/i18n.svelte';
  import type { Progress } from '../../lib/openapi';
  import { readResults } from '../../lib/standing';
  import { attempt } from '../../lib/toasts.svelte';
  import GameTabs from '../../ui/GameTabs.svelte';
  import Header from '../../ui/Header.svelte';
  import LevelCard from '../../ui/LevelCard.svelte';
  import { Review } from '../replay/review.svelte';
  import Waiting from '../Waiting.svelte';
  import { dateText, percent } from '../words';
  import Kinds from './Kinds.svelte';
  import Trend from './Trend.svelte';

  const AT_ONCE = 10;
  const LISTED = 10;

  let progress = $state.raw<Progress>();
  let chosen = $state<string>();
  let review = $state.raw<Review>();
  let isOpen = true;

  const refresh = async () => (progress = await asPlayer.get('/api/practice'));
  const loading = refresh().then(() =>
    Promise.all([serverInfo(), asPlayer.get('/api/me'), readResults()]),
  );
  onMount(() => () => ([isOpen] = [false, review?.stop()]));

  const game = $derived(chosen ?? (progress?.finished.at(-1) ?? progress?.reviewed.at(-1))?.game);
  const finished = $derived(progress?.finished.filter((played) => played.game === game) ?? []);
  const reviewed = $derived(progress?.reviewed.filter((played) => played.game === game) ?? []);
  const unreviewed = $derived(
    finished
      .filter(({ study }) => !reviewed.some((played) => played.study === study))
      .slice(-AT_ONCE),
  );
  const rated = $derived(finished.filter((played) => played.rating !== null));
  const ratingNames = $derived([...new Set(rated.map((played) => played.rated_as))]);
  const withMoves = $derived(reviewed.filter((played) => played.moves));

  async function reviewAll() {
    await attempt(async () => {
      for (const { study, seat } of unreviewed.toReversed()) {
        review = new Review(study);
        await review.fetch();
        await review.refine(() => [seat]);
        if (!isOpen) return;
        await review.keepFor(seat);
        await refresh();
      }
    });
    review = undefined;
  }
</script>

<svelte:head><title>{t('progress')}</title></svelte:head>

<Waiting on={loading}>
  {#snippet children([{ games }, { ratings }])}
    {const { due, waiting, learnt, next_due_at } = $derived(progress!)}
    <Header />
    <main class="page stack">
      <h1>{t('progress')}</h1>
      {#if game}
        <GameTabs {games} chosen={game} choose={(name) => (chosen = name)} />
      {/if}
      <LevelCard info={games.find(({ name }) => name === game) ?? games[0]} {ratings} />
      <section class="panel stack">
        <p>
          {due + waiting + learnt
            ? t('progress-mistakes', { due, waiting, learnt })
            : t('progress-about')}
          {#if !due && next_due_at}{t('progress-next', { date: dateText(next_due_at) })}{/if}
        </p>
        {#if due}<a class="button primary" href="practice">{t('practice-learn')} ({n(due)})</a>{/if}
      </section>
      {#if game}
        {#if review}
          <progress
            max={review.entries.length ? review.total : 1}
            value={review.entries.length}
            aria-label={t('review')}
          ></progress>
        {:else if unreviewed.length}
          <button class="button" onclick={reviewAll}>
            {t('progress-review', { count: unreviewed.length })}
          </button>
        {/if}
        {#each ratingNames as name (name)}
          <Trend
            title={name === game ? t('rating') : `${t('rating')}: ${t(`game-${name}`)}`}
            points={rated
              .filter((played) => played.rated_as === name)
              .map((played) => ({ at: played.played_at, value: played.rating! }))}
            format={n}
          />
        {/each}
        <Trend
          title={t('review-skill')}
          points={withMoves.map((played) => ({
            at: played.played_at,
            value: played.loss_per_move,
          }))}
          format={(loss) => percent(loss, 'auto', 1)}
          isFromZero
        />
        <Kinds games={withMoves} />
        {#if withMoves.length}
          <section class="panel">
            <h2>{t('progress-games')}</h2>
            <ul>
              {#each withMoves.slice(-LISTED).reverse() as played (played.study)}
                <li>
                  <a class="field" href="replay/{played.study}#review={played.seat}">
                    {dateText(played.played_at)}
                    <span class="figure">{percent(played.loss_per_move, 'auto', 1)}</span>
                  </a>
                </li>
              {/each}
            </ul>
          </section>
        {/if}
      {/if}
    </main>
  {/snippet}
</Waiting>

<style>
  progress {
    width: 100%;
    height: 44px;
    accent-color: var(--accent);
  }
</style>
