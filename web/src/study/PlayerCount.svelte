<!-- A choice among the table sizes that the engine allows. -->
<script lang="ts">
  import { serverInfo } from '../lib/api';
  import { n, t } from '../lib/i18n.svelte';

  let { game, players = $bindable() }: { game: string; players: number } = $props();

  const sizes = $derived(
    serverInfo().then(({ games }) => {
      const { min_players, max_players } = games.find(({ name }) => name === game)!;
      return Array.from({ length: max_players - min_players + 1 }, (_, at) => min_players + at);
    }),
  );
</script>

{#await sizes then counts}
  <label class="field">
    {t('players')}
    <select bind:value={players}>
      {#each counts as count (count)}<option value={count}>{n(count)}</option>{/each}
    </select>
  </label>
{/await}
