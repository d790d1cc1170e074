<!-- Takes the finished games that a device has put into this page's link. -->
<script lang="ts">
  import { ApiError, hasCode } from '../lib/api';
  import { unpackGames } from '../lib/games-link';
  import { asPlayer, currentGuest } from '../lib/guest';
  import { loadMessages, t } from '../lib/i18n.svelte';
  import type { PlayedGame } from '../lib/openapi';
  import { go, linkPart } from '../lib/router.svelte';
  import { attempt, showToast } from '../lib/toasts.svelte';
  import Failure from '../ui/Failure.svelte';

  const PATIENCE_MS = 60_000;
  // These are about the server or the player, so the next game would fare no better.
  const STOPS_ALL = ['offline', 'too-many-requests', 'signed-out', 'banned', 'club-only'];

  const given = loadMessages('device')
    .then(() => unpackGames(linkPart('games') ?? ''))
    .catch(() => Promise.reject(new ApiError('bad-games-link')));
  let isBusy = $state(false);

  /** The server adds a game only once, so this can be repeated. One that it refuses stops no other. */
  async function add(games: PlayedGame[]) {
    isBusy = true;
    const isDone = await attempt(async () => {
      let refusal: unknown;
      for (const body of games)
        await asPlayer.post('/api/me/games', { body, patience: PATIENCE_MS }).catch((error) => {
          if (hasCode(error, ...STOPS_ALL)) throw error;
          refusal ??= error;
        });
      if (refusal) throw refusal;
    });
    isBusy = false;
    if (!isDone) return;
    showToast(t('bring-done'));
    go('games');
  }
</script>

{#await given then games}
  <div class="page stack">
    <h1>{t('bring-title')}</h1>
    <section class="panel stack">
      <p>{t('bring-about', { count: games.length })}</p>
      {#if !currentGuest()}<p class="soft">{t('bring-sign-in')}</p>{/if}
      <button class="button primary" disabled={isBusy} onclick={() => add(games)}>
        {t('bring-add')}
      </button>
    </section>
  </div>
{:catch error}<Failure {error} />{/await}
