<script lang="ts">
  import { untrack } from 'svelte';
  import { alertPlayer } from '../lib/alerts';
  import { t } from '../lib/i18n.svelte';
  import type { Session } from './session.svelte';

  let { session }: { session: Session } = $props();
  const table = $derived(session.table);
  const game = $derived(table ? t(`game-${table.game}`) : '');
  const isDecided = $derived(Boolean(table?.result));
  // Nobody is called to a game that is played on for practice.
  const isMyTurn = $derived(
    !isDecided && session.playback.views.some((view) => view.state.legal_moves.length),
  );

  let wasUndecided = false;
  $effect(() => {
    if (isDecided && wasUndecided && document.hidden)
      untrack(() => void (session.seats.length && alertPlayer(t('game-over'), game)));
    wasUndecided = !isDecided;
  });

  $effect(() => {
    if (isMyTurn) untrack(() => void alertPlayer(t('your-turn'), game));
  });
</script>

<svelte:head><title>{isMyTurn ? t('title-your-turn', { game }) : game}</title></svelte:head>
