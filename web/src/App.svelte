<script lang="ts">
  import { route } from './lib/router.svelte';
  import Home from './pages/Home.svelte';
  import Leaderboard from './pages/Leaderboard.svelte';
  import MyGames from './pages/MyGames.svelte';
  import NewTable from './pages/NewTable.svelte';
  import { STUDY_SECTIONS } from './study/sections';
  import Header from './ui/Header.svelte';
  import Toast from './ui/Toast.svelte';

  const [section, name, item] = $derived(route.path.split('/'));
</script>

{#key route.visit}
  {#if section === 't'}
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
      {:else}<Home />{/if}
    </main>
  {/if}
{/key}
<Toast />
