<script lang="ts">
  import { coverOf, hasCompanion } from '../games';
  import { api, serverInfo } from '../lib/api';
  import { knownGuest } from '../lib/guest';
  import { t } from '../lib/i18n.svelte';
  import { openTable, usualSeats } from '../lib/tables';
  import { attempt } from '../lib/toasts.svelte';
  import type { GameInfo, Summary } from '../lib/types';
  import { openFile } from '../study/starting';
  import Failure from '../ui/Failure.svelte';
  import TableList from '../ui/TableList.svelte';

  const REFRESH_MS = 10_000;
  let mine = $state.raw<Summary[]>([]);
  let open = $state.raw<Summary[]>([]);
  let isStarting = $state(false);

  async function refresh() {
    const guest = knownGuest()?.token;
    const list = (path: string) =>
      api<{ tables: Summary[] }>(path, { guest }).then(
        (answer) => answer.tables,
        () => [],
      );
    [mine, open] = await Promise.all([guest ? list('/me/tables') : [], list('/tables')]);
  }

  $effect(() => {
    void refresh();
    const timer = setInterval(refresh, REFRESH_MS);
    return () => clearInterval(timer);
  });

  async function playNow(game: GameInfo) {
    isStarting = true;
    const seats = usualSeats(game.default_players);
    await attempt(() => openTable({ game: game.name, seats, first: 'random' }));
    isStarting = false;
  }

  function openRecord({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    const [file] = input.files!;
    input.value = '';
    if (file) void attempt(() => openFile(file));
  }
</script>

<svelte:head><title>{t('brand')}</title></svelte:head>

{#await serverInfo() then server}
  <div class="page stack">
    <h1>{t('tagline')}</h1>
    <div class="games">
      {#each server.games as game (game.name)}
        {const Cover = $derived(coverOf(game.name))}
        <section class="panel" aria-labelledby="game-{game.name}">
          <Cover />
          <div class="stack">
            <h2 id="game-{game.name}">{t(`game-${game.name}`)}</h2>
            <p>{t(`about-${game.name}`)}</p>
            <p class="soft">
              {t('player-range', { least: game.min_players, most: game.max_players })}
            </p>
            <div class="row wrap">
              <button class="button primary" disabled={isStarting} onclick={() => playNow(game)}>
                {t('play-now')}
              </button>
              <a class="button" href="/new/{game.name}">{t('set-up')}</a>
            </div>
            <p class="row wrap links">
              <a href="/learn/{game.name}">{t('learn')}</a>
              <a href="/strategy/{game.name}">{t('strategy')}</a>
              {#if game.puzzles}<a href="/puzzles/{game.name}">{t('puzzles')}</a>{/if}
              {#if hasCompanion(game.name)}<a href="/companion/{game.name}">
                  {t('companion')}
                </a>{/if}
            </p>
          </div>
        </section>
      {/each}
    </div>
    {#if mine.length}
      <section class="panel stack">
        <h2>{t('games-running')}</h2>
        <TableList tables={mine.slice(0, 5)} />
      </section>
    {/if}
    {#if open.length}
      <section class="panel stack">
        <h2>{t('open-tables')}</h2>
        <TableList tables={open} />
      </section>
    {/if}
    <nav class="row wrap">
      <a class="button" href="/games">{t('my-games')}</a>
      <a class="button" href="/leaderboard">{t('leaderboard')}</a>
      <label class="button file">
        {t('open-record')}<input class="unseen" type="file" onchange={openRecord} />
      </label>
    </nav>
    <p class="soft">{t('credits')}</p>
  </div>
{:catch error}
  <Failure {error} />
{/await}

<style>
  .page {
    width: min(100%, 60rem);
    gap: 1.1rem;
  }
  h1 {
    margin: clamp(0.2rem, 4vw - 0.8rem, 2rem) 0;
    font-size: clamp(1.3rem, 4vw, 2.3rem);
    text-align: center;
  }
  .games {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 20rem), 1fr));
    gap: 1.1rem;
  }
  .games section {
    display: grid;
    grid-template-rows: auto 1fr;
    padding: 0;
    overflow: hidden;
  }
  .games .stack {
    grid-template-rows: auto 1fr;
    gap: 0.5rem;
    padding: 1rem;
  }
  .games h2 {
    font-size: 1.5rem;
  }
  .links {
    gap: 0 1rem;
  }
  .links a {
    padding-block: 0.4rem;
  }
  .file {
    position: relative;
    cursor: pointer;
  }
  .file:has(:focus-visible) {
    outline: 3px solid var(--focus);
  }
  nav {
    justify-content: center;
  }
  nav + p {
    text-align: center;
    font-size: 0.8rem;
  }
</style>
