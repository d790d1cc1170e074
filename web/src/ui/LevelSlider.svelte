<!-- Chooses a bot's level. A bot that has a name of its own stands at the level nearest to it. -->
<script lang="ts">
  import { server, serverInfo } from '../lib/api';
  import { asKnownGuest } from '../lib/guest';
  import { n, t } from '../lib/i18n.svelte';
  import { matchedLevel, nearestLevel } from '../lib/levels';
  import { botName } from '../lib/names';
  import type { GameInfo } from '../lib/openapi';
  import { attempt, showToast } from '../lib/toasts.svelte';

  let { game, bot = $bindable(), label }: { game: string; bot: string; label?: string } = $props();

  let games = $state.raw<GameInfo[]>([]);
  void serverInfo().then(
    (answer) => (games = answer.games),
    () => {},
  );
  const info = $derived(games.find((offered) => offered.name === game));
  // While the thumb is dragged, only the words follow it.
  let shown = $derived(bot);

  async function matchMe() {
    const played = await asKnownGuest(async (guest) =>
      guest
        ? (await server.get('/api/me/tables', { query: { status: 'over' }, guest })).tables
        : [],
    );
    const { level, isGuess } = matchedLevel(info!, played);
    bot = level;
    showToast(t(isGuess ? 'match-me-guess' : 'match-me-done', { bot: botName(level) }));
  }
</script>

{#if info}
  {const rating = $derived(info.bot_ratings[shown])}
  {const words = $derived(
    rating ? t('rated-bot', { bot: botName(shown), rating: n(rating) }) : botName(shown),
  )}
  <div class="level">
    <span class="words">{words}</span>
    <button type="button" class="button" onclick={() => attempt(matchMe)}>{t('match-me')}</button>
    <input
      type="range"
      min="0"
      max={info.levels.length - 1}
      value={info.levels.indexOf(nearestLevel(info, rating ?? 0))}
      aria-label={label ?? t('level-of-bot')}
      aria-valuetext={words}
      oninput={({ currentTarget }) => (shown = info.levels[currentTarget.valueAsNumber])}
      onchange={() => (bot = shown)}
    />
  </div>
{/if}

<style>
  .level {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0 0.7rem;
    align-items: center;
  }
  .words {
    font-size: max(12px, 0.9em);
  }
  button {
    grid-area: 1 / 2 / 3;
  }
  input[type='range'] {
    min-height: 32px;
    margin: 0;
    padding: 0;
    border: 0;
    background: none;
    accent-color: var(--accent);
  }
</style>
