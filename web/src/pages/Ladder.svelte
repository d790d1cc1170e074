<!-- A game's rivals from the weakest up, with those whom the player has beaten. -->
<script lang="ts">
  import { offeredGames } from '../games';
  import { ApiError } from '../lib/api';
  import { t } from '../lib/i18n.svelte';
  import { rungOf } from '../lib/levels';
  import { botName } from '../lib/names';
  import { usualBot } from '../lib/preferences.svelte';
  import { go } from '../lib/router.svelte';
  import { readResults, standingIn } from '../lib/standing';
  import { playRival } from '../lib/tables';
  import { attempt } from '../lib/toasts.svelte';
  import Failure from '../ui/Failure.svelte';
  import GameTabs from '../ui/GameTabs.svelte';
  import Icon from '../ui/Icon.svelte';
  import RivalLine from '../ui/RivalLine.svelte';

  let { game }: { game: string } = $props();

  const beaten = $derived(standingIn(game)?.beaten ?? []);

  async function load() {
    const games = (await offeredGames()).filter(({ levels }) => levels.length);
    const info = games.find(({ name }) => name === game);
    if (!info) throw new ApiError('not-found');
    return { games, info };
  }

  void attempt(readResults);
</script>

<svelte:head><title>{t('ladder')}</title></svelte:head>

{#await load() then { games, info }}
  <div class={['page stack', game]}>
    <h1>{t('ladder')}</h1>
    <GameTabs {games} chosen={game} choose={(other) => go(`rivals/${other}`)} />
    <p>
      <strong>{t('rivals-beaten', { beaten: beaten.length, all: info.levels.length })}</strong>
      <span class="soft">{t('ladder-about')}</span>
    </p>
    <ol>
      {#each info.levels as bot, rung (bot)}
        {const isNext = $derived(rung === rungOf(info, usualBot(game)))}
        {const isBeaten = $derived(beaten.includes(bot))}
        {const caption = $derived(isNext ? t('next-rival') : isBeaten ? t('beaten') : undefined)}
        <li
          class={['row', { isNext, isBeaten }]}
          {@attach (row) => void (isNext && row.scrollIntoView({ block: 'nearest' }))}
        >
          <RivalLine {info} {bot} {caption} showsElo />
          {#if isBeaten}<span class="tick"><Icon name="check" /></span>{/if}
          <button
            class={['button', { primary: isNext }]}
            aria-label={t('play-rival', { rival: botName(bot) })}
            onclick={() => attempt(() => playRival(game, info.default_players, bot))}
          >
            {t('play-short')}
          </button>
        </li>
      {/each}
    </ol>
  </div>
{:catch error}
  <Failure {error} />
{/await}

<style>
  strong,
  .soft {
    display: block;
  }
  strong {
    font-weight: 600;
  }
  li {
    position: relative;
    padding: 0.55rem 0.6rem;
    border: 1px solid transparent;
    border-radius: 14px;
    scroll-margin: 5rem;
    --face: 3.5rem;
  }
  /* The path from each face to the next. */
  li:not(:last-child)::before {
    content: '';
    position: absolute;
    z-index: -1;
    inset-block-start: 50%;
    inset-inline-start: calc(2.35rem - 2px);
    width: 4px;
    height: 100%;
    background: var(--line);
  }
  ol {
    isolation: isolate;
  }
  li.isBeaten::before {
    background: var(--good);
  }
  .isBeaten:not(.isNext) :global(.caption) {
    color: var(--good);
  }
  .isNext {
    border-color: var(--accent);
    background: var(--lit);
    box-shadow: var(--shadow);
  }
  .tick {
    position: absolute;
    inset-block-start: calc(50% + 0.55rem);
    inset-inline-start: 3rem;
    padding: 3px;
    border-radius: 50%;
    background: var(--good);
    color: var(--panel);
    font-size: 12px;
  }
</style>
