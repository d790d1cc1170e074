<!-- How many play, and by which rules. -->
<script lang="ts">
  import { serverInfo } from '../lib/api';
  import { n, t } from '../lib/i18n.svelte';
  import type { Options } from '../lib/types';
  import type { GameUi } from '../table/contract';

  type Props = { game: string; ui: GameUi; players: number; options: Options; fault: string };
  let {
    game,
    ui,
    players = $bindable(),
    options = $bindable(),
    fault = $bindable(),
  }: Props = $props();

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
<details open={Boolean(fault) || undefined}>
  <summary>{t('board-options')}</summary>
  <div class="stack"><ui.OptionsForm bind:options bind:fault {players} /></div>
</details>

<style>
  summary {
    padding-block: 0.7rem;
    cursor: pointer;
  }
</style>
