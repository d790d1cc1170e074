<script lang="ts">
  import { CLUB_SECTIONS } from './club/sections';
  import { followed } from './club/tournaments/followed.svelte';
  import { renewNotices } from './lib/alerts';
  import { serverInfo } from './lib/api';
  import { door } from './lib/door.svelte';
  import { route } from './lib/router.svelte';
  import Home from './pages/Home.svelte';
  import Leaderboard from './pages/Leaderboard.svelte';
  import MyGames from './pages/MyGames.svelte';
  import NewTable from './pages/NewTable.svelte';
  import { STUDY_SECTIONS } from './study/sections';
  import DeviceNotices from './ui/DeviceNotices.svelte';
  import Header from './ui/Header.svelte';
  import Toast from './ui/Toast.svelte';

  const [section, name, item] = $derived(route.path.split('/'));

  // A socket that is turned away is not told why, so this finds out whether the server is private.
  serverInfo().catch(() => {});
  $effect(() => void (route.path, renewNotices()));
</script>

{#key route.visit}
  {#if door.isShut}
    <Header />
    <main>{#await import('./club/Door.svelte') then { default: Door }}<Door />{/await}</main>
  {:else if section === 't'}
    {#await import('./pages/TablePage.svelte') then { default: Page }}<Page id={name} />{/await}
  {:else if STUDY_SECTIONS.includes(section)}
    {#await import('./study/StudyPages.svelte') then { default: Page }}
      <Page {section} {name} {item} />
    {/await}
  {:else}
    <Header />
    <main>
      {#if section === 'new'}<NewTable game={name} />
      {:else if section === 'games'}<MyGames />
      {:else if section === 'leaderboard'}<Leaderboard />
      {:else if CLUB_SECTIONS.includes(section)}
        {#await import('./club/ClubPages.svelte') then { default: Page }}<Page
            {section}
            {name}
          />{/await}
      {:else}<Home />{/if}
    </main>
  {/if}
{/key}
{#each followed.ids as id (id)}
  {#await import('./club/tournaments/RoundCall.svelte') then { default: Call }}<Call {id} />{/await}
{/each}
<DeviceNotices />
<Toast />
