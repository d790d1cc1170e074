<script lang="ts">
  import { t } from '../lib/i18n.svelte';
  import Icon from '../ui/Icon.svelte';
  import SeatClock from './SeatClock.svelte';
  import type { Session } from './session.svelte';

  let { session, seat }: { session: Session; seat: number } = $props();

  const info = $derived(session.table!.seats[seat]);
  // No clock runs once the game is decided.
  const isPractice = $derived(
    session.table!.status === 'playing' && session.table!.result !== null,
  );
  const isOffline = $derived(
    session.table!.status === 'playing' && !info.bot && !session.presence.online.includes(seat),
  );
</script>

{#if info.stand_in || isOffline}
  {const status = $derived(t(`status-${info.stand_in ? info.status : 'offline'}`))}
  <span class="bad" role="img" aria-label={status} title={status}>
    <Icon name={info.stand_in ? 'bot' : 'away'} />
  </span>
{/if}
{#if !isPractice}<SeatClock {session} {seat} />{/if}

<style>
  span {
    flex: none;
    font-size: 0.75em;
  }
</style>
