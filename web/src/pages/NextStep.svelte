<!-- The home page's one suggestion: a waiting game, today's deal, the next rival, or a first game. -->
<script lang="ts">
  import { hasGuide } from '../games';
  import { today, todaysDeal } from '../lib/daily';
  import { namesIn, t } from '../lib/i18n.svelte';
  import { strengthOf } from '../lib/levels';
  import { botName, seatNames } from '../lib/names';
  import { usualBot } from '../lib/preferences.svelte';
  import { styleText } from '../lib/rivals';
  import { keysOf, standing } from '../lib/storage';
  import { statusOf, timeLeft } from '../lib/summaries';
  import { playRival } from '../lib/tables';
  import { attempt } from '../lib/toasts.svelte';
  import type { GameInfo, Summary } from '../lib/types';
  import { playFirstGame } from '../live/first-game';
  import Hero from './Hero.svelte';

  /** `due` has the tables that wait for the player. */
  let { games, due }: { games: GameInfo[]; due: Summary[] } = $props();

  const NO_DEADLINE = Number.MAX_SAFE_INTEGER;
  const urgency = ({ clock, deadline }: Summary) => (clock && deadline) || NO_DEADLINE;

  const [table] = $derived(due.toSorted((one, other) => urgency(one) - urgency(other)));
  const lastPlayed = $derived(games.find(({ name }) => name === standing.current?.newest?.game));
  /** Whoever has played today is on their way up the ladder. The others have come back. */
  const hasPlayedToday = $derived(today(new Date(standing.current?.newest?.at ?? 0)) === today());

  function aboutRival(game: GameInfo, bot: string): string {
    const strength = game.levels.length ? [t(`strength-${strengthOf(game, bot)}`)] : [];
    return [...strength, styleText(game, bot)].join(' · ');
  }

  function describe(table: Summary): string {
    const others = seatNames(table.seats).filter((_, seat) => !table.my_seats?.includes(seat));
    const company = others.length ? t('with-players', { names: namesIn(others) }) : '';
    return `${company} ${timeLeft(table, Date.now()) ?? ''}`;
  }
</script>

{#if table}
  <Hero
    game={table.game}
    bot={table.seats.find(({ bot }) => bot)?.bot}
    caption={t(`game-${table.game}`)}
    title={statusOf(table, keysOf(table.id).tokens.length)}
    about={describe(table)}
  >
    <a class="button primary" href="t/{table.id}">
      {t(table.status === 'waiting' ? 'to-the-table' : 'go-on')}
    </a>
  </Hero>
{:else if lastPlayed && !hasPlayedToday && todaysDeal(lastPlayed.name) === 'new'}
  <Hero
    game={lastPlayed.name}
    icon="sun"
    caption={t(`game-${lastPlayed.name}`)}
    title={t('todays-deal')}
    about={t('todays-deal-about')}
  >
    <a class="button primary" href="daily/{lastPlayed.name}">{t('todays-deal-play')}</a>
  </Hero>
{:else if lastPlayed}
  {const { name: game, default_players: players } = $derived(lastPlayed)}
  {const bot = $derived(usualBot(game))}
  <Hero
    {game}
    {bot}
    caption={t('next-rival-in', { game: t(`game-${game}`) })}
    title={botName(bot)}
    about={aboutRival(lastPlayed, bot)}
  >
    <button class="button primary" onclick={() => attempt(() => playRival(game, players, bot))}>
      {t('play-rival', { rival: botName(bot) })}
    </button>
  </Hero>
{:else}
  <Hero
    game={games[0].name}
    bot={games[0].levels[0]}
    caption={t('welcome')}
    title={t('learn-by-playing')}
    about={t('first-game-about')}
  >
    {#each games.filter(({ name }) => hasGuide(name)) as game, place (game.name)}
      <button
        class={['button', { primary: !place }]}
        data-learn={game.name}
        onclick={() => attempt(() => playFirstGame(game))}
      >
        {t('learn-game', { game: t(`game-${game.name}`) })}
      </button>
    {/each}
  </Hero>
{/if}
