<script lang="ts">
  import type { RatedPlayer as Player } from '../lib/openapi';
  import { offeredGames } from '../games';
  import { server } from '../lib/api';
  import { knownGuest } from '../lib/guest';
  import { t } from '../lib/i18n.svelte';
  import { botName } from '../lib/names';
  import Failure from '../ui/Failure.svelte';
  import PlayerSearch from './PlayerSearch.svelte';
  import RatingTable from './RatingTable.svelte';

  async function loadBoards() {
    const load = async (game: string) => ({
      game,
      ...(await server.get('/api/leaderboard/{game}', { path: { game } })),
    });
    const games = await offeredGames();
    return Promise.all(games.flatMap((game) => [game.name, ...game.rated_variants]).map(load));
  }

  const rowOf = (player: Player) => ({
    ...player,
    label: player.bot ? botName(player.bot) : '',
    player: player.bot ? undefined : player,
    isMine: player.id === knownGuest()?.id,
  });
</script>

<svelte:head><title>{t('leaderboard')}</title></svelte:head>

{#await loadBoards() then boards}
  <div class="page stack">
    <div class="row wrap">
      <h1 class="heading">{t('leaderboard')}</h1>
      <PlayerSearch>
        {#snippet children(open)}
          <button class="button" onclick={open}>{t('search-players')}</button>
        {/snippet}
      </PlayerSearch>
    </div>
    {#each boards as { game, players } (game)}
      <section class="panel stack">
        <h2>{t(`game-${game}`)}</h2>
        {#if players.length}<RatingTable heading={t('player')} rows={players.map(rowOf)} />
        {:else}<p class="soft">{t('none-yet')}</p>{/if}
      </section>
    {/each}
    <p class="soft">{t('rating-rules')}</p>
  </div>
{:catch error}
  <Failure {error} />
{/await}

<style>
  .heading {
    margin-inline-end: auto;
  }
</style>
