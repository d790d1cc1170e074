<script lang="ts">
  import { server } from '../../lib/api';
  import { asVisitor, knownGuest } from '../../lib/guest';
  import { n, t } from '../../lib/i18n.svelte';
  import { botName, tagged } from '../../lib/names';
  import type { TableList as Page } from '../../lib/openapi';
  import { attempt } from '../../lib/toasts.svelte';
  import Failure from '../../ui/Failure.svelte';
  import PlayerName from '../../ui/PlayerName.svelte';
  import TableList from '../../ui/TableList.svelte';
  import { dateOf } from '../../lib/times';
  import Dealings from './Dealings.svelte';
  import RatingGraph from './RatingGraph.svelte';

  let { id }: { id: string } = $props();

  const FIRST_RIVALS = 8;
  const me = knownGuest()?.id;
  let games = $state.raw<Page>({ tables: [] });
  let showsAllRivals = $state(false);

  async function loadGames() {
    const page = await asVisitor.get('/api/players/{player_id}/tables', {
      path: { player_id: id },
      query: { before: games.next },
    });
    games = { tables: [...games.tables, ...page.tables], next: page.next };
  }

  const loadProfile = () => server.get('/api/players/{player_id}', { path: { player_id: id } });
  const load = async () => (await Promise.all([loadProfile(), loadGames()]))[0];
  let loading = $state.raw(load());
  const reload = () => ([games, loading] = [{ tables: [] }, Promise.resolve().then(load)]);
</script>

<svelte:head><title>{t('profile')}</title></svelte:head>

{#await loading then profile}
  {const withMe = $derived(profile.rivals.find((rival) => rival.id === me))}
  <div class="page stack">
    <h1 aria-label={tagged(profile)}><PlayerName player={profile} isLink={false} /></h1>
    <p class="soft">{t('member-since', { date: dateOf(profile.created_at) })}</p>
    {#if profile.is_banned}<p class="bad">{t('is-banned')}</p>{/if}
    {#if withMe}
      <p>{t('your-record', { wins: withMe.losses, draws: withMe.draws, losses: withMe.wins })}</p>
    {/if}
    {#if id === me}
      <div class="row wrap">
        <a class="button" href="account">{t('account')}</a><a class="button" href="progress">
          {t('progress-link')}
        </a>
      </div>
    {:else}<Dealings player={profile} onchanged={reload} />{/if}
    {#each profile.ratings as line (line.game)}
      <section class="panel stack">
        <div class="row">
          <h2 class="grow">{t(`game-${line.game}`)}</h2>
          <strong class="figure rating">{n(line.rating)}{line.provisional ? '*' : ''}</strong>
        </div>
        <p class="soft">{t('games-and-wins', { games: line.games, wins: line.wins })}</p>
        {#if line.history.length > 1}<RatingGraph points={line.history} />{/if}
        {#if line.provisional}<p class="soft">{t('provisional')}</p>{/if}
      </section>
    {/each}
    {#if profile.rivals.length}
      <section class="panel stack">
        <h2>{t('rivals')}</h2>
        <table>
          <thead>
            <tr>
              <th>{t('player')}</th><th>{t('ahead')}</th><th>{t('level-with')}</th><th>
                {t('behind')}
              </th>
            </tr>
          </thead>
          <tbody>
            {#each profile.rivals.slice(0, showsAllRivals ? undefined : FIRST_RIVALS) as rival (rival.id)}
              <tr>
                <th scope="row">
                  {#if rival.bot}{botName(rival.bot)}{:else}<PlayerName
                      player={rival}
                      isLink={!rival.is_erased}
                    />{/if}
                </th>
                <td>{n(rival.wins)}</td><td>{n(rival.draws)}</td><td>{n(rival.losses)}</td>
              </tr>
            {/each}
          </tbody>
        </table>
        {#if profile.rivals.length > FIRST_RIVALS && !showsAllRivals}
          <button class="button" onclick={() => (showsAllRivals = true)}>{t('show-more')}</button>
        {/if}
      </section>
    {/if}
    <section class="panel stack">
      <h2>{t('games-finished')}</h2>
      {#if games.tables.length}<TableList tables={games.tables} isOwn={id === me} />
      {:else}<p class="soft">{t('none-yet')}</p>{/if}
      {#if games.next}
        <button class="button" onclick={() => attempt(loadGames)}>{t('show-more')}</button>
      {/if}
    </section>
  </div>
{:catch error}
  <Failure {error} />
{/await}

<style>
  .rating {
    font-size: 1.4rem;
  }
  h1 {
    font-family: inherit;
  }
  /* A long name is cut, and does not widen the table. */
  tbody th {
    width: 55%;
    max-width: 0;
  }
</style>
