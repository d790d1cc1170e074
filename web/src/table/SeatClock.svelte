<script lang="ts">
  import { n, t } from '../lib/i18n.svelte';
  import type { Session } from './session.svelte';
  import { tickingNow } from './ticker.svelte';

  let { session, seat }: { session: Session; seat: number } = $props();

  // The clock is the newest one heard, even while the board is still showing earlier moves.
  const isRunning = $derived(session.latest?.clock?.running === seat);
  const seconds = $derived.by(() => {
    const left = session.latest?.clock?.remaining[seat];
    if (left == null) return null;
    const spent = isRunning ? tickingNow() + session.skew - session.latest!.now : 0;
    return Math.ceil(Math.max(0, left - Math.max(0, spent)) / 1000);
  });

  const twoDigits = (value: number) => n(Math.floor(value / 10)) + n(value % 10);
</script>

{#if seconds !== null}
  {const [hours, minutes] = $derived([Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60])}
  <span role="timer" class={{ isRunning, bad: seconds < 30 }}>
    {#if hours >= 24}{t('time-days', { days: Math.floor(hours / 24), hours: hours % 24 })}
    {:else if hours}{t('time-hours', { hours, minutes })}
    {:else}<span class="figure">{twoDigits(minutes)}:{twoDigits(seconds % 60)}</span>{/if}
  </span>
{/if}

<style>
  [role='timer'] {
    flex: none;
    max-width: 100%;
    padding: 0 0.3em;
    border-radius: 5px;
    background: var(--sunken);
    font-size: 0.85em;
    font-weight: 400;
  }
  .isRunning {
    font-weight: 600;
    outline: 1px solid currentColor;
  }
</style>
