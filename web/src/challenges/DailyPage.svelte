<script lang="ts">
  import { server } from '../lib/api';
  import { isOnDevice } from '../lib/base';
  import { dayBefore, firstAttempt, noteChallenge, streakOf, today } from '../lib/daily';
  import { asVisitor } from '../lib/guest';
  import { t } from '../lib/i18n.svelte';
  import { rivalName, rivalOf } from '../lib/rivals';
  import { attempt } from '../lib/toasts.svelte';
  import Failure from '../ui/Failure.svelte';
  import RivalFace from '../ui/RivalFace.svelte';
  import DailyTable from './DailyTable.svelte';
  import ShareResult from './ShareResult.svelte';
  import { openDaily } from './starting';
  import { dayText } from './words';

  let { game, date = today() }: { game: string; date?: string } = $props();

  const first = $derived(firstAttempt(game, date));
  const streak = $derived(streakOf(game));
  const title = $derived(t('daily-title-of', { game: t(`game-${game}`) }));
  const play = () => attempt(() => openDaily(game, date));

  async function load() {
    const deal = await asVisitor.get('/api/daily/{game}/{date}', { path: { game, date } });
    // The first attempt may have been begun or finished on another device.
    if (deal.own && (first?.table !== deal.own || !first.isOver)) {
      const path = { table_id: deal.own };
      noteChallenge(await server.get('/api/tables/{table_id}', { path }), true);
    }
    return deal;
  }
</script>

<svelte:head><title>{title}</title></svelte:head>

<h1>{title}</h1>
{#await load() then { rivals, results, is_current: isCurrent }}
  <section class="panel stack">
    <h2>{dayText(date)}</h2>
    {#if !first?.isOver}<p>{t('daily-about')}</p>{/if}
    <ul class="row wrap" aria-label={t('daily-rivals')}>
      {#each rivals.map(rivalOf) as rival, seat (seat)}
        <li class="row"><span class="face"><RivalFace {rival} /></span>{rivalName(rival)}</li>
      {/each}
    </ul>
    {#if !first}
      <button class="button primary" onclick={play}>{t('daily-play')}</button>
      {#if !isCurrent && !isOnDevice}<p class="soft">{t('daily-past')}</p>{/if}
    {:else}
      {#if !first.isOver}<a class="button primary" href="t/{first.table}">{t('daily-go-on')}</a>
      {:else if first.challenge.outcome}
        <ShareResult {game} challenge={first.challenge} isFirst />
      {:else}<p>{t('daily-given-up')}</p>{/if}
      <div class="row wrap">
        {#if first.isOver && first.table}<a class="button" href="t/{first.table}">
            {t('daily-own-game')}
          </a>{/if}
        <button class="button" onclick={play}>{t('daily-again')}</button>
      </div>
    {/if}
    {#if streak > 1}<p class="good">{t('daily-streak', { count: streak })}</p>{/if}
    {#if first?.isOver && date === today()}<p class="soft">{t('daily-tomorrow')}</p>{/if}
  </section>
  {#if !isOnDevice}<DailyTable {results} />{/if}
  <p class="row wrap">
    <a class="button" href="daily/{game}/{dayBefore(date)}">{t('daily-day-before')}</a>
    {#if date !== today()}<a class="button" href="daily/{game}">{t('daily-today')}</a>{/if}
  </p>
{:catch error}
  <Failure {error} />
{/await}

<style>
  ul {
    gap: 0.4rem 1rem;
  }
  .face {
    display: flex;
    font-size: 2.5rem;
  }
</style>
