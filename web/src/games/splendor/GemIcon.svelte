<!-- A gem one em across, cut in facets or carrying a number. -->
<script lang="ts">
  import { n } from '../../lib/i18n.svelte';
  import { CUTS } from './gemArt';
  import type { Token } from './types';

  let { gem, count, spot }: { gem: Token; count?: number; spot?: string } = $props();
  const cut = $derived(CUTS[gem]);
</script>

<span class="gem" data-spot={spot} aria-hidden="true">
  <svg viewBox="0 0 24 24" stroke-linejoin="round">
    <path d={cut.outline} fill={cut.base} stroke={cut.dark} />
    {#if count === undefined}
      <path d={cut.shine} fill={cut.light} opacity="0.6" />
      <path
        d={cut.facets}
        fill="none"
        stroke={gem === 'white' ? cut.dark : cut.light}
        stroke-width="0.7"
        opacity="0.8"
      />
    {:else}
      <text x="12" y={{ white: 15.5, red: 19 }[gem as string] ?? 17.5} fill={cut.ink}>
        {n(count)}
      </text>
    {/if}
  </svg>
</span>

<style>
  .gem {
    display: block;
    flex: none;
    width: 1em;
    height: 1em;
  }
  svg {
    overflow: visible;
  }
  text {
    font-size: 15.5px;
    font-weight: 700;
    text-anchor: middle;
  }
</style>
