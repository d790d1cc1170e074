<script lang="ts">
  import { t } from '../lib/i18n.svelte';
  import Icon from '../ui/Icon.svelte';
  import SeatClock from './SeatClock.svelte';
  import { seatColour } from './seats';
  import type { BoardSession } from '../games/contract';

  let { session, seat }: { session: BoardSession; seat: number } = $props();
  const table = $derived(session.live?.playback.shown?.state);
  const info = $derived(table?.seats[seat]);
  const isOffline = $derived(
    table?.status === 'playing' && !info?.bot && !session.live?.presence.online.includes(seat),
  );
</script>

<span class="tag">
  <span class="who">
    <span class="dot" style:background={seatColour(seat)}></span>
    <bdi class="clip">{session.names[seat]}</bdi>
    {#if info?.stand_in || isOffline}
      {const status = $derived(t(`status-${info?.stand_in ? info.status : 'offline'}`))}
      <span class="bad" role="img" aria-label={status} title={status}>
        <Icon name={info?.stand_in ? 'bot' : 'away'} />
      </span>
    {/if}
  </span>
  {#if session.live}<SeatClock session={session.live} {seat} />{/if}
</span>

<style>
  .tag {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 0.3em;
    min-width: 0;
    font-weight: 500;
  }
  .who {
    display: flex;
    flex: 1 1 4.5em;
    align-items: center;
    gap: 0.3em;
    min-width: 0;
  }
  .dot {
    flex: none;
    width: 0.55em;
    height: 0.55em;
    border-radius: 50%;
  }
  .bad {
    font-size: 0.8em;
  }
</style>
