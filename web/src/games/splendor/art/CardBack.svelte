<script lang="ts">
  import { n } from '../../../lib/i18n.svelte';

  let { level, count, spot }: { level: number; count?: number; spot?: string } = $props();

  const COLOURS = ['#1f6446', '#86570f', '#27468f'];
</script>

<span class="back" data-spot={spot} style:--colour={COLOURS[level - 1]} aria-hidden="true">
  <span class="pips">
    {#each { length: level }, index (index)}<span></span>{/each}
  </span>
  {#if count !== undefined}<b>{n(count)}</b>{/if}
</span>

<style>
  .back {
    container-type: size;
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 6px;
    width: 100%;
    height: 100%;
    border-radius: min(6px, 18%);
    background-color: var(--colour);
    background-image:
      repeating-linear-gradient(45deg, #fff1 0 1px, transparent 0 8px),
      repeating-linear-gradient(-45deg, #fff1 0 1px, transparent 0 8px);
    color: #fff;
    box-shadow:
      inset 0 0 0 2px var(--colour),
      inset 0 0 0 3px #e9bd5599,
      0 2px 4px #0005;
  }
  .pips {
    display: flex;
    gap: max(2px, 6cqmin);
  }
  .pips span {
    width: max(3px, 13cqmin);
    height: max(3px, 13cqmin);
    background: var(--gold);
    rotate: 45deg;
  }
  b {
    font-size: max(12px, 28cqmin);
    font-weight: 600;
  }
</style>
