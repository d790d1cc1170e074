<!-- One game on the home page: its picture, one tap to play it, and the ways to learn it. -->
<script lang="ts">
  import { coverOf, hasCompanion, hasDraft, hasStudy } from '../games';
  import { t } from '../lib/i18n.svelte';
  import { preferences, usualBot } from '../lib/preferences.svelte';
  import { openTable, usualSeats } from '../lib/tables';
  import { attempt } from '../lib/toasts.svelte';
  import type { GameInfo } from '../lib/types';
  import LevelSlider from '../ui/LevelSlider.svelte';

  let { game }: { game: GameInfo } = $props();

  const { name } = $derived(game);
  // It is not rated, so that a newcomer may take hints and moves back.
  const playNow = () =>
    attempt(() =>
      openTable({
        game: name,
        seats: usualSeats(game.default_players, usualBot(name)),
        first: 'random',
        rated: false,
      }),
    );
</script>

<section class={['panel', name]} aria-labelledby="game-{name}">
  <div class="picture">
    {#await coverOf(name) then Cover}<Cover catalog={game.catalog} />{/await}
  </div>
  <div class="stack">
    <div class="row">
      <h2 id="game-{name}" class="grow">{t(`game-${name}`)}</h2>
      <span class="soft">
        {t('player-range', { least: game.min_players, most: game.max_players })}
      </span>
    </div>
    <p>{t(`about-${name}`)}</p>
    <div class="row wrap play">
      <button class="button primary" onclick={playNow}>{t('play-now')}</button>
      <a class="button" href="new/{name}">{t('set-up')}</a>
    </div>
    <LevelSlider
      game={name}
      label={t('play-now-against')}
      bind:bot={() => usualBot(name), (bot) => (preferences.bots[name] = bot)}
    />
    {#if hasStudy(name)}
      <p class="row wrap links">
        <a href="lesson/{name}">{t('learn')}</a>
        <a href="learn/{name}">{t('rules')}</a>
        <a href="strategy/{name}">{t('strategy')}</a>
        {#if game.puzzles}<a href="puzzles/{name}">{t('puzzles')}</a>{/if}
        <a href="board/{name}">{t('analysis-board')}</a>
        {#if hasDraft(name)}<a href="draft/{name}">{t('draft-link')}</a>{/if}
        {#if hasCompanion(name)}<a href="companion/{name}">{t('companion')}</a>{/if}
      </p>
    {/if}
  </div>
</section>

<style>
  section {
    display: grid;
    grid-template: auto 1fr / minmax(0, 1fr);
    padding: 0;
    overflow: hidden;
  }
  .picture {
    aspect-ratio: 5 / 2;
    overflow: hidden;
    background: var(--cloth) radial-gradient(90% 120% at 50% 40%, #ffffff2a, #0005);
  }
  .stack {
    grid-template-rows: auto 1fr;
    gap: 0.5rem;
    padding: 0.8rem 1rem 0.4rem;
  }
  h2 {
    font-size: 1.5rem;
  }
  .play > * {
    flex: 1 0 auto;
  }
  .links {
    gap: 0 1rem;
  }
  .links a {
    padding-block: 0.6rem;
  }
</style>
