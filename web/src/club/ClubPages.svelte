<!-- Chooses a page of the club by its address. -->
<script lang="ts">
  import { loadGame } from '../games';
  import { loadMessages } from '../lib/i18n.svelte';
  import Failure from '../ui/Failure.svelte';
  import Account from './account/Account.svelte';
  import SignIn from './account/SignIn.svelte';
  import Admin from './admin/Admin.svelte';
  import BringGames from './BringGames.svelte';
  import Profile from './profile/Profile.svelte';
  import FindPage from './seeking/FindPage.svelte';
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
{:else if section === 'find'}
  {#await Promise.all([loadGame(name!), loadMessages('seek')]) then}<FindPage game={name!} />
  {:catch error}<Failure {error} />{/await}
{:else if name === 'new'}<NewTournament />
{:else}<Tournaments />{/if}
