<!-- Chooses the page of the daily deal or of the solo challenges by its address. -->
<script lang="ts">
  import { offeredGames } from '../games';
  import { ApiError } from '../lib/api';
  import Failure from '../ui/Failure.svelte';
  import DailyPage from './DailyPage.svelte';
  import SoloPage from './SoloPage.svelte';

  let { section, game, date }: { section: string; game: string; date?: string } = $props();

  async function load() {
    const info = (await offeredGames()).find(({ name }) => name === game);
    if (!info || (section === 'solo' && !info.solo.length)) throw new ApiError('not-found');
    return info;
  }
</script>

{#await load() then info}
  <div class="page stack">
    {#if section === 'solo'}<SoloPage {info} />{:else}<DailyPage {game} {date} />{/if}
  </div>
{:catch error}
  <Failure {error} />
{/await}
