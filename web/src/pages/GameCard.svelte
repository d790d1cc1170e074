<!-- One game on the home page: its picture, the next rival, and one tap to play. -->
<script lang="ts">
  import { coverOf, hasGuide } from '../games';
  import { isOnDevice } from '../lib/base';
  import { todaysDeal } from '../lib/daily';
  import { t } from '../lib/i18n.svelte';
  import { usualBot } from '../lib/preferences.svelte';
  import { standingIn } from '../lib/standing';
  import { playRival } from '../lib/tables';
  import { attempt } from '../lib/toasts.svelte';
  import type { GameInfo } from '../lib/types';
  import { playFirstGame } from '../live/first-game';
  import Icon from '../ui/Icon.svelte';
  import RivalLine from '../ui/RivalLine.svelte';

  let { game, offersGuide }: { game: GameInfo; offersGuide: boolean } = $props();

  const { name, min_players: least, max_players: most } = $derived(game);
  const bot = $derived(usualBot(name));
  const playNow = () => attempt(() => playRival(name, game.default_players, bot));
</script>

<section class={['panel', name]} aria-labelledby="game-{name}">
  <div class="picture">
    {#await coverOf(name) then Cover}<Cover catalog={game.catalog} />{/await}
  </div>
  <div class="stack">
    <div class="row wrap names">
      <h2 id="game-{name}">{t(`game-${name}`)}</h2>
      <span class="soft grow">{t(`also-${name}`)}</span>
      <span class="soft">
        {least === most ? t('players-only', { count: most }) : t('player-range', { least, most })}
      </span>
    </div>
    <p>{t(`about-${name}`)}</p>
    {#if game.levels.length}
      <a class="row ladder" href="rivals/{name}">
        <RivalLine info={game} {bot} caption={t('next-rival')} />
        <span class="unseen">{t('ladder')}</span><Icon name="next" />
      </a>
    {/if}
    <div class="row wrap buttons">
      <button class="button play" onclick={playNow}>{t('play-now')}</button>
      <a class="button" href="new/{name}">{t('set-up')}</a>
      {#if !isOnDevice}
        <a class="button" href="find/{name}"><Icon name="people" />{t('find-person')}</a>
      {/if}
      <a class="button" href="daily/{name}">
        {#if todaysDeal(name) === 'done'}
          <Icon name="check" />{t('todays-deal')}<span class="unseen">{t('todays-deal-done')}</span>
        {:else}<Icon name="sun" />{t('todays-deal')}{/if}
      </a>
      {#if offersGuide && hasGuide(name) && !standingIn(name)}
        <button class="button" data-learn={name} onclick={() => attempt(() => playFirstGame(game))}>
          <Icon name="book" />{t('learn-by-playing')}
        </button>
      {/if}
    </div>
  </div>
</section>

<style>
  section {
    display: grid;
    grid-template: auto 1fr / minmax(0, 1fr);
    padding: 0;
    border-radius: 16px;
    overflow: hidden;
  }
  .picture {
    aspect-ratio: 5 / 2;
    overflow: hidden;
    background: var(--cloth) radial-gradient(90% 120% at 50% 40%, #ffffff2a, #0005);
  }
  .stack {
    display: flex;
    flex-direction: column;
    gap: 0.6rem;
    padding: 0.8rem 1rem 1rem;
  }
  .stack > p {
    flex: 1;
  }
  .names .grow {
    min-width: max-content;
  }
  .names {
    align-items: baseline;
  }
  h2 {
    font-size: 1.5rem;
  }
  .ladder {
    padding: 0.45rem 0.6rem;
    border-radius: var(--radius);
    background: var(--sunken);
    color: inherit;
    text-decoration: none;
  }
  .ladder:hover {
    background: var(--lit);
  }
  .buttons > * {
    flex: 1 0 calc(50% - 0.25rem);
    gap: 0.3rem;
    padding-inline: 0.3rem;
    font-size: 0.95rem;
  }
  .play {
    border-color: var(--accent);
    background: var(--cloth);
    color: #fff;
    font-weight: 600;
  }
</style>
