<!-- How many play, and by which rules. -->
<script lang="ts">
  import { t } from '../lib/i18n.svelte';
  import type { Options } from '../lib/types';
  import type { GameUi } from '../table/contract';
  import PlayerCount from './PlayerCount.svelte';

  type Props = { game: string; ui: GameUi; players: number; options: Options; fault: string };
  let {
    game,
    ui,
    players = $bindable(),
    options = $bindable(),
    fault = $bindable(),
  }: Props = $props();
</script>

<PlayerCount {game} bind:players />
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
