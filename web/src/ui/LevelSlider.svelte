<!--
  Chooses a bot's level. A bot that has a name of its own stands at the level nearest to it. A game
  with no ladder has only those bots.
-->
<script lang="ts">
  import { serverInfo } from '../lib/api';
  import { t } from '../lib/i18n.svelte';
  import { rungOf, strengthOf } from '../lib/levels';
  import { botName } from '../lib/names';
  import type { GameInfo } from '../lib/openapi';
  import { NAMED_BOTS } from '../lib/rivals';
  import { readResults, standingIn } from '../lib/standing';
  import { attempt } from '../lib/toasts.svelte';
  import RivalLine from './RivalLine.svelte';

  let { game, bot = $bindable(), label }: { game: string; bot: string; label?: string } = $props();

  let games = $state.raw<GameInfo[]>([]);
  void serverInfo().then(
    (answer) => (games = answer.games),
    () => {},
  );
  const info = $derived(games.find((offered) => offered.name === game));
  // While the thumb is dragged, only the face and the words follow it.
  let shown = $derived(bot);

  async function matchMe() {
    await readResults();
    bot = standingIn(game)?.next ?? info!.levels[0];
  }
</script>

{#if info && !info.levels.length}
  <label class="field">
    {label ?? t('level-of-bot')}
    <select bind:value={bot}>
      {#each new Set([...NAMED_BOTS, bot]) as name (name)}
        <option value={name}>{botName(name)}</option>
      {/each}
    </select>
  </label>
{:else if info}
  <div class="level">
    <RivalLine {info} bot={shown} showsElo />
    <input
      type="range"
      min="0"
      max={info.levels.length - 1}
      value={rungOf(info, shown)}
      aria-label={label ?? t('level-of-bot')}
      aria-valuetext="{botName(shown)}, {t(`strength-${strengthOf(info, shown)}`)}"
      oninput={({ currentTarget }) => (shown = info.levels[currentTarget.valueAsNumber])}
      onchange={() => (bot = shown)}
    />
    <button type="button" class="button" onclick={() => attempt(matchMe)}>{t('match-me')}</button>
  </div>
{/if}

<style>
  .level {
    display: grid;
    grid-template: minmax(3.7rem, auto) auto / minmax(0, 1fr) auto;
    gap: 0 0.7rem;
    align-items: center;
  }
  .level > :global(.rival) {
    grid-column: 1 / -1;
  }
  button {
    min-height: 40px;
    font-size: 0.9em;
  }
  input[type='range'] {
    min-height: 40px;
    margin: 0;
    padding: 0;
    border: 0;
    background: none;
    accent-color: var(--accent);
  }
</style>
