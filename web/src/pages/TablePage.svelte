<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { loadGame } from '../games';
  import { hasCode } from '../lib/api';
  import { isOnDevice } from '../lib/base';
  import { knownGuest } from '../lib/guest';
  import { loadMessages, t } from '../lib/i18n.svelte';
  import { linkPart, showLinkParts } from '../lib/router.svelte';
  import { inheritKeys, keysOf, updateKeys } from '../lib/storage';
  import { keepFresh } from '../lib/summaries';
  import { claimSeat, forgetSetUp, sitDown } from '../lib/tables';
  import { explain, showToast } from '../lib/toasts.svelte';
  import type { GameInfo } from '../lib/types';
  import GameScreen from '../live/GameScreen.svelte';
  import { Session } from '../live/session.svelte';
  import TurnAlerts from '../live/TurnAlerts.svelte';
  import WaitingRoom from '../live/WaitingRoom.svelte';
  import type { GameUi } from '../table/contract';
  import Failure from '../ui/Failure.svelte';
  import Header from '../ui/Header.svelte';

  let { id }: { id: string } = $props();

  const RETRY_MS = 3000;
  const PAUSE_MS = 1500;

  let session = $state.raw<Session>();
  let loaded = $state.raw<{ ui: GameUi; info: GameInfo }>();
  let loadError = $state.raw<unknown>();
  const game = $derived(session?.table?.game);
  const isChallenge = $derived(Boolean(session?.table?.challenge));

  /**
   * Uses the link's invite or transfer code, and takes it out of the address, so that a copied
   * address shares only a view.
   */
  async function useLinkSecrets() {
    const [invite, transfer] = [linkPart('invite'), linkPart('transfer')];
    if (invite) updateKeys(id, { invite });
    if (transfer) await claimSeat(id, transfer).catch(sayWhyNot);
    showLinkParts('');
  }

  /**
   * Says why the seat was not moved. Errors that may pass are thrown on, so that the link is kept
   * to be tried again.
   */
  function sayWhyNot(error: unknown) {
    if (hasCode(error, 'offline', 'storage-unavailable', 'too-many-requests', 'signed-out'))
      throw error;
    showToast(explain(error), true);
  }

  onMount(() => {
    forgetSetUp();
    const opened = useLinkSecrets()
      .then(() => sitDown(id))
      .then(
        () => (session = new Session(id)),
        (error) => void (loadError = error),
      );
    void opened.then((openSession) => openSession?.hideBlocked());
    return () => void opened.then((openSession) => openSession?.close());
  });

  // A tab can be ended without warning, so the table is also remembered whenever play pauses.
  $effect(() => {
    if (!isOnDevice || !session?.playback.views) return;
    const timer = setTimeout(() => session!.remember(), PAUSE_MS);
    return () => clearTimeout(timer);
  });

  const earlier = $derived(session?.table?.rematch_of);
  $effect(() => {
    if (earlier && inheritKeys(id, earlier)) session!.reseat();
  });

  // The player may be invited, or join on another device, while this page looks on.
  const holdsSeat = $derived(
    session?.table?.seats.some((seat) => seat.holder && seat.holder === knownGuest()?.id),
  );
  const isLookingOn = $derived(session?.isOnline && !session.seats.length);
  $effect(() => {
    if (holdsSeat && isLookingOn)
      return keepFresh(async () => (await sitDown(id)) && session!.reseat(), RETRY_MS);
  });

  const hasStarted = $derived(Boolean(session?.table?.view));
  // An invited player who comes too late is told so once. Whoever has had a seat here is not.
  let mayBeLate = linkPart('invite') !== null;
  $effect(() => {
    if (!hasStarted || !mayBeLate) return;
    mayBeLate = false;
    untrack(() => {
      const me = knownGuest()?.id;
      const hasPlayed = session!.table!.seats.some(
        ({ guest, holder }) => guest === me || holder === me,
      );
      if (!hasPlayed && !keysOf(id).tokens.length && !keysOf(id).host)
        showToast(t('invited-too-late'));
    });
  });

  $effect(() => {
    if (!game) return;
    Promise.all([loadGame(game), isChallenge && loadMessages('challenges')]).then(
      ([parts]) => ([loaded, session!.playback.pause] = [parts, parts.ui.pause]),
      (error) => (loadError = error),
    );
  });
</script>

<svelte:document onvisibilitychange={() => session?.remember()} />

{#if session?.table && loaded && !session.failure}
  <TurnAlerts {session} />
  {#if session.table.view && session.table.status !== 'closed'}
    <GameScreen {session} ui={loaded.ui} />
  {:else}
    <Header />
    <main><WaitingRoom {session} table={session.table} {...loaded} /></main>
  {/if}
{:else}
  <Header />
  <main>
    {#if session?.failure ?? loadError}<Failure error={session?.failure ?? loadError} />
    {:else}<p class="page soft" role="status">
        {t(isOnDevice ? 'device-starting' : 'connecting')}
      </p>{/if}
  </main>
{/if}
