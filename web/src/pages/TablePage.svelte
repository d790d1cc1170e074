<script lang="ts">
  import { onMount } from 'svelte';
  import { loadGame } from '../games';
  import { t } from '../lib/i18n.svelte';
  import { updateKeys } from '../lib/storage';
  import { claimSeat } from '../lib/tables';
  import { attempt } from '../lib/toasts.svelte';
  import type { GameInfo } from '../lib/types';
  import GameScreen from '../table/GameScreen.svelte';
  import { Session } from '../table/session.svelte';
  import TurnAlerts from '../table/TurnAlerts.svelte';
  import WaitingRoom from '../table/WaitingRoom.svelte';
  import Failure from '../ui/Failure.svelte';
  import Header from '../ui/Header.svelte';

  let { id }: { id: string } = $props();
  let session = $state.raw<Session>();
  let info = $state.raw<GameInfo>();
  let loadError = $state.raw<unknown>();
  const game = $derived(session?.playback.shown?.state.game);

  /** A link's secret is put away, so that copying the address later shares only a view. */
  async function useLinkSecrets() {
    const secrets = new URLSearchParams(location.hash.slice(1));
    const [invite, transfer] = [secrets.get('invite'), secrets.get('transfer')];
    if (invite) updateKeys(id, { invite });
    if (!transfer || (await attempt(() => claimSeat(id, transfer)))) {
      history.replaceState(null, '', location.pathname);
    }
  }

  onMount(() => {
    const opened = useLinkSecrets().then(() => (session = new Session(id)));
    return () => void opened.then((own) => own.close());
  });

  $effect(() => {
    if (!game) return;
    loadGame(game).then(
      (loaded) => ([session!.playback.ui, info] = [loaded.ui, loaded.info]),
      (error) => (loadError = error),
    );
  });
</script>

{#if session?.playback.shown && session.playback.ui && info && !session.failure}
  {const { state, log } = $derived(session.playback.shown)}
  <TurnAlerts {session} />
  {#if state.view}
    <GameScreen {session} table={state} {log} ui={session.playback.ui} />
  {:else}
    <Header />
    <main><WaitingRoom {session} table={state} {info} ui={session.playback.ui} /></main>
  {/if}
{:else}
  <Header />
  <main>
    {#if session?.failure ?? loadError}<Failure error={session?.failure ?? loadError} />
    {:else}<p class="page soft" role="status">{t('connecting')}</p>{/if}
  </main>
{/if}
