<script lang="ts">
  import { n, t } from '../lib/i18n.svelte';
  import type { Session } from './session.svelte';
  import { tickingNow } from './ticker.svelte';

  let { session, seat }: { session: Session; seat: number } = $props();

  // The clock is the newest one heard, even while the board is still showing earlier moves.
  const { clock, now } = $derived(session.latest[0] ?? {});
  const isRunning = $derived(clock?.running === seat);
  const seconds = $derived.by(() => {
    const left = clock?.remaining[seat];
    if (left == null) return null;
    const spent = isRunning ? tickingNow() + session.skew - now : 0;
    return Math.ceil(Math.max(0, left - Math.max(0, spent)) / 1000);
  });

  const twoDigits = (value: number) => n(Math.floor(value / 10)) + n(value % 10);
</script>

{#if seconds !== null}
  {const [hours, minutes] = $derived([Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60])}
  {const days = $derived(Math.floor(hours / 24))}
  <span role="timer" class={{ isRunning, bad: seconds < 30 }}>
    {#if days}
      <span class="long">{t('time-days', { days, hours: hours % 24 })}</span>
      <span class="short">{t('time-days-short', { days })}</span>
    {:else if hours}
      <span class="long">{t('time-hours', { hours, minutes })}</span>
      <span class="short">{t('time-hours-short', { hours })}</span>
    {:else}<span class="figure">{twoDigits(minutes)}:{twoDigits(seconds % 60)}</span>{/if}
  </span>
{/if}

<style>
  [role='timer'] {
    flex: none;
    padding: 0 0.2em;
    border-radius: 0.3em;
    font-size: var(--small);
    font-weight: 400;
    white-space: nowrap;
  }
  .isRunning {
    font-weight: 600;
    outline: 1px solid currentColor;
  }
  .long {
    display: none;
  }
  @container (width > 28em) {
    .long {
      display: inline;
    }
    .short {
      display: none;
    }
  }
</style>
