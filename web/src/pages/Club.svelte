<!-- The ways to play and meet other people on this server. -->
<script lang="ts">
  import { offeredGames } from '../games';
  import { t } from '../lib/i18n.svelte';
  import Failure from '../ui/Failure.svelte';
  import Hero from './Hero.svelte';
  import OpenTables from './OpenTables.svelte';
  import PlayerSearch from './PlayerSearch.svelte';
  import Tile from './Tile.svelte';

  const words = (id: string) => ({ title: t(id), about: t(`${id}-tile`) });
</script>

<svelte:head><title>{t('tab-club')}</title></svelte:head>

{#await offeredGames() then games}
  <div class="page wide stack">
    <Hero game={games[0].name} title={t('club-friends')} about={t('club-friends-about')}>
      {#each games as { name } (name)}
        <a class="button primary" href="new/{name}#with=friend">{t(`game-${name}`)}</a>
      {/each}
    </Hero>
    <div class="tiles">
      {#each games as { name } (name)}
        <Tile
          icon="people"
          href="find/{name}"
          title={t('find-person')}
          about={t('find-person-tile', { game: t(`game-${name}`) })}
        />
      {/each}
    </div>
    <OpenTables />
    <div class="tiles">
      <Tile icon="cup" href="tournaments" {...words('tournaments')} />
      <Tile icon="ladder" href="leaderboard" {...words('leaderboard')} />
      <PlayerSearch>
        {#snippet children(open)}
          <Tile icon="search" onclick={open} {...words('search-players')} />
        {/snippet}
      </PlayerSearch>
    </div>
  </div>
{:catch error}
  <Failure {error} />
{/await}
