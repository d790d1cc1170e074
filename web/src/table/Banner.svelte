<!-- What stands in the way of play, with the button that clears it. -->
<script lang="ts">
  import { serverInfo } from '../lib/api';
  import { t } from '../lib/i18n.svelte';
  import type { TableState } from '../lib/types';
  import type { Handover } from './handover.svelte';
  import type { Session } from './session.svelte';
  import { tickingNow } from './ticker.svelte';

  interface Props {
    session: Session;
    table: TableState;
    handover: Handover;
    showResult: () => void;
  }
  let { session, table, handover, showResult }: Props = $props();

  let absenceMs = $state(Infinity);
  void serverInfo().then(({ limits }) => (absenceMs = limits.absence_seconds * 1000));

  const own = $derived(table.seat === null ? null : table.seats[table.seat]);
  const isMoverAbsent = $derived.by(() => {
    const seat = table.to_move;
    if (seat === null || !own || table.clock?.days || session.presence.online.includes(seat))
      return false;
    const { bot, stand_in } = table.seats[seat];
    return !bot && !stand_in && tickingNow() + session.skew - table.turn_began > absenceMs;
  });

  const banner = $derived.by((): { text: string; action?: string; run?: () => void } | null => {
    if (table.result) {
      return {
        text: table.rematch ? t('rematch-offered') : t('game-over'),
        action: t('show-result'),
        run: showResult,
      };
    }
    if (!session.isOnline) return { text: session.isSending ? t('offline-sending') : t('offline') };
    if (handover.awaitsPutDown) {
      const text = t('turn-of', { name: session.names[handover.next!] });
      return { text, action: t('pass-device'), run: () => handover.putDown() };
    }
    if (own?.stand_in && own.status !== 'resigned') {
      const text = own.status === 'left' ? t('you-left') : t('you-timed-out');
      return { text, action: t('take-seat-back'), run: () => session.act('return') };
    }
    if (isMoverAbsent) {
      const text = t('player-absent', { name: session.names[table.to_move!] });
      return {
        text,
        action: t('call-stand-in'),
        run: () => session.act('stand-in', { seat: table.to_move }),
      };
    }
    return table.paused ? { text: t('paused') } : null;
  });
</script>

<div role="status">
  {#if banner}
    <div class={['banner row', { offline: !session.isOnline && !table.result }]}>
      <p class="grow">{banner.text}</p>
      {#if banner.action}<button class="button primary" onclick={banner.run}>
          {banner.action}
        </button>{/if}
    </div>
  {/if}
</div>

<style>
  .banner {
    position: absolute;
    inset: auto 0 0;
    z-index: 5;
    min-height: 60px;
    max-width: 44rem;
    margin: 0 auto;
    padding: 0.4rem 0.8rem;
    border: 1px solid var(--gold);
    border-radius: var(--radius);
    background: #2a1f3d;
    color: #fff;
    box-shadow: var(--shadow);
    font-size: 0.95rem;
    overflow-wrap: anywhere;
  }
  .offline {
    inset: 0 0 auto;
    min-height: 0;
    border-color: #ff939e;
    background: #7d1422;
  }
</style>
