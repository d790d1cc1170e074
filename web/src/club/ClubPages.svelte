<!-- Chooses a page of the club by its address. -->
<script lang="ts">
  import Account from './account/Account.svelte';
  import SignIn from './account/SignIn.svelte';
  import Admin from './admin/Admin.svelte';
  import BringGames from './BringGames.svelte';
  import Profile from './profile/Profile.svelte';
  import NewTournament from './tournaments/NewTournament.svelte';
  import TournamentPage from './tournaments/TournamentPage.svelte';
  import Tournaments from './tournaments/Tournaments.svelte';

  let { section, name }: { section: string; name?: string } = $props();
</script>

{#if section === 'account'}<Account />
{:else if section === 'sign-in'}<SignIn />
{:else if section === 'players'}<Profile id={name!} />
{:else if section === 'tournament'}<TournamentPage id={name!} />
{:else if section === 'bring'}<BringGames />
{:else if section === 'admin'}<Admin />
{:else if name === 'new'}<NewTournament />
{:else}<Tournaments />{/if}
