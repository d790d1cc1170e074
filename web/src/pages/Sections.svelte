<!-- Chooses a page behind the navigation by its address. -->
<script lang="ts">
  import { isOnDevice } from '../lib/base';
  import Club from './Club.svelte';
  import Ladder from './Ladder.svelte';
  import Leaderboard from './Leaderboard.svelte';
  import Learn from './Learn.svelte';
  import Me from './Me.svelte';
  import MyGames from './MyGames.svelte';
  import NeedsServer from './NeedsServer.svelte';

  let { section, name }: { section: string; name: string } = $props();
</script>

{#if section === 'learn'}<Learn />
{:else if section === 'me'}<Me />
{:else if section === 'rivals'}<Ladder game={name} />
{:else if section === 'games'}<MyGames />
{:else if isOnDevice}<div class="page"><NeedsServer /></div>
{:else if section === 'club'}<Club />
{:else}<Leaderboard />{/if}
