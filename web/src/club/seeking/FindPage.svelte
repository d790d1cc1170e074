<!-- Waits for a person who wants the same game, and offers a bot meanwhile. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { alertPlayer } from '../../lib/alerts';
  import { t } from '../../lib/i18n.svelte';
  import { usualBot } from '../../lib/preferences.svelte';
  import { linkPart } from '../../lib/router.svelte';
  import { standingSeek } from '../../lib/seek';
  import { openTable, usualSeats } from '../../lib/tables';
  import { attempt, explain } from '../../lib/toasts.svelte';
  import { keepSeeking } from './seeking';

  let { game }: { game: string } = $props();

  const STANDING_MINUTES = 15;
  const wasLeft = linkPart('left') !== null;

  let hasRival = $state(false);
  let fault = $state('');
  let isLeaving = $state(false);

  let endSeek: () => Promise<boolean>;
  let isShown = true;

  function seek() {
    endSeek = keepSeeking(game, {
      // No game begins behind the player's back. They are called to the tab instead.
      isReady: () => !document.hidden,
      hear(state) {
        if (state.has_rival && !hasRival && document.hidden)
          alertPlayer(t('seek-call'), t(`game-${game}`)).catch(() => {});
        [hasRival, fault] = [state.has_rival, ''];
      },
      fail: (error) => (fault = explain(error)),
    });
  }

  onMount(() => {
    standingSeek.remove();
    seek();
    return () => {
      isShown = false;
      void endSeek();
    };
  });

  /** The game is not rated, so that leaving it for a person costs nothing. */
  async function playBot() {
    // `game` follows the address, which opening the table changes.
    const standing = { game, until: Date.now() + STANDING_MINUTES * 60_000 };
    // A person who was found at this very moment comes first.
    if ((await endSeek()) || !isShown) return;
    const seats = usualSeats(2, usualBot(game));
    try {
      await openTable({ game, seats, first: 'random', rated: false });
    } catch (error) {
      if (isShown) seek();
      throw error;
    }
    standingSeek.write(standing);
  }

  async function chooseBot() {
    isLeaving = true;
    await attempt(playBot);
    isLeaving = false;
  }
</script>

<svelte:head><title>{t(hasRival ? 'seek-call' : 'seek-title')}</title></svelte:head>

<div class={['page stack', game]}>
  <h1>{t(`game-${game}`)}</h1>
  <section class="panel stack">
    {#if wasLeft}<p>{t('seek-left')}</p>{/if}
    <div class="waiting" role="status">
      {#if fault}<p class="bad">{fault}</p>
      {:else}
        <span class="dots" aria-hidden="true"><i></i><i></i><i></i></span>
        <h2>{t(hasRival ? 'seek-calling' : 'seek-title')}</h2>
      {/if}
    </div>
    <p class="soft">{t('seek-terms')}</p>
    <a class="button" href="./">{t('seek-stop')}</a>
  </section>
  <section class="panel stack">
    <button class="button primary" disabled={isLeaving} onclick={chooseBot}>
      {t('seek-bot')}
    </button>
    <p class="soft">{t('seek-bot-about', { minutes: STANDING_MINUTES })}</p>
  </section>
</div>

<style>
  .page {
    width: min(100%, 30rem);
    text-align: center;
  }
  .waiting {
    display: grid;
    place-content: center;
    gap: 0.8rem;
    min-height: 6rem;
    padding: 0.5rem;
    border-radius: var(--radius);
    background: var(--sunken);
  }
  .dots {
    display: flex;
    justify-content: center;
    gap: 0.7rem;
  }
  i {
    width: 0.7rem;
    height: 0.7rem;
    background: var(--accent);
    rotate: 45deg;
    animation: pulse 0.9s ease-in-out infinite alternate;
  }
  i:nth-child(2) {
    animation-delay: 0.3s;
  }
  i:nth-child(3) {
    animation-delay: 0.6s;
  }
  @keyframes pulse {
    to {
      opacity: 0.2;
    }
  }
</style>
