<script lang="ts">
  import { offeredGames } from '../games';
  import { hasCode, server } from '../lib/api';
  import { asVisitor, knownGuest, ownAccount } from '../lib/guest';
  import { t } from '../lib/i18n.svelte';
  import { isMyTurn, keepFresh } from '../lib/summaries';
  import type { Summary } from '../lib/types';
  import { openFile } from '../study/starting';
  import Failure from '../ui/Failure.svelte';
  import FileButton from '../ui/FileButton.svelte';
  import TableList from '../ui/TableList.svelte';
  import GameCard from './GameCard.svelte';
  import KeepPlayer from './KeepPlayer.svelte';

  let mine = $state.raw<Summary[]>([]);
  let open = $state.raw<Summary[]>([]);

  const due = $derived(mine.filter(isMyTurn));
  const waiting = $derived(mine.filter((table) => !isMyTurn(table)));

  const known = ownAccount();
  // The markup awaits this only if the server answers, so a failure must be handled here too.
  known.catch(() => {});

  /** Fetches both lists of tables. One that cannot be fetched stays as it is shown. */
  function refresh() {
    const own =
      knownGuest() && asVisitor.get('/api/me/tables').then(({ tables }) => (mine = tables));
    const listed = server.get('/api/tables').then(({ tables }) => (open = tables));
    return Promise.allSettled([own, listed]);
  }

  $effect(() => keepFresh(refresh));
</script>

<svelte:head><title>{t('brand')}</title></svelte:head>

{#snippet list(title: string, tables: Summary[])}
  {#if tables.length}
    <section class={['panel stack', { due: tables === due }]}>
      <h2>{title}</h2>
      <TableList {tables} />
    </section>
  {/if}
{/snippet}

{#await offeredGames() then games}
  <div class="page stack">
    <h1 class={{ unseen: due.length }}>{t('tagline')}</h1>
    {@render list(t('your-turn'), due)}
    <div class="games">
      {#each games as game (game.name)}<GameCard {game} />{/each}
    </div>
    {@render list(t('games-running'), waiting)}
    {@render list(t('open-tables'), open)}
    {#await known then account}
      {#if account}<KeepPlayer {account} />
      {:else}
        <p class="centred">{t('played-before')} <a href="sign-in">{t('sign-in')}</a></p>
      {/if}
    {:catch error}
      {#if hasCode(error, 'banned')}
        <p class="panel">{t('error-banned')} <a href="account">{t('account')}</a></p>
      {/if}
    {/await}
    <nav class="row wrap">
      <a class="button" href="games">{t('my-games')}</a>
      <a class="button" href="progress">{t('progress-link')}</a>
      <a class="button" href="studies">{t('studies-link')}</a>
      <a class="button" href="leaderboard">{t('leaderboard')}</a>
      <a class="button" href="tournaments">{t('tournaments')}</a>
      <FileButton label={t('open-record')} open={openFile} />
    </nav>
    <p class="soft credits">{t('credits')}</p>
  </div>
{:catch error}
  <Failure {error} />
{/await}

<style>
  .page {
    width: min(100%, 66rem);
    gap: 1.1rem;
    padding-top: 0.9rem;
  }
  h1 {
    margin: clamp(0rem, 3vw - 0.8rem, 1.2rem) 0;
    font-size: clamp(1.15rem, 3.4vw, 2.1rem);
    text-align: center;
  }
  .due {
    border-color: var(--accent);
    background: var(--lit);
  }
  .games {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 19rem), 1fr));
    gap: 1.1rem;
  }
  nav {
    justify-content: center;
  }
  .centred {
    text-align: center;
  }
  .credits {
    font-size: 0.8rem;
    text-align: center;
  }
</style>
