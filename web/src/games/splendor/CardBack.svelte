<script lang="ts">
  import { n } from '../../lib/i18n.svelte';

  let { level, count, spot }: { level: number; count?: number; spot?: string } = $props();
  const COLOURS = ['#1f6446', '#86570f', '#27468f'];
</script>

<span class="back" data-spot={spot} style:--colour={COLOURS[level - 1]} aria-hidden="true">
  <span class="pips">
    {#each { length: level }, index (index)}<span></span>{/each}
  </span>
  {#if count !== undefined}<span class="count">{n(count)}</span>{/if}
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
    border-radius: min(7px, 18%);
    background-color: var(--colour);
    color: #fff;
    background-image:
      repeating-linear-gradient(45deg, #fff1 0 1px, transparent 0 8px),
      repeating-linear-gradient(-45deg, #fff1 0 1px, transparent 0 8px);
    box-shadow:
      inset 0 0 0 2px var(--colour),
      inset 0 0 0 3px #e9bd5599,
      0 2px 4px #0005;
  }
  .pips {
    display: grid;
    gap: 5cqh;
  }
  .pips span {
    width: 9cqh;
    height: 9cqh;
    background: var(--gold);
    rotate: 45deg;
  }
  .count {
    font-size: max(12px, 12cqh);
    font-weight: 600;
  }
</style>
