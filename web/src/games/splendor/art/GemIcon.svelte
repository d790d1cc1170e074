<!-- A gem one em across, cut in facets or carrying a number. -->
<script lang="ts">
  import { n } from '../../../lib/i18n.svelte';
  import type { Token } from '../types';
  import { CUTS } from './gems';

  let { gem, count }: { gem: Token; count?: number } = $props();

  const cut = $derived(CUTS[gem]);
</script>

<span class={['gem', gem]} aria-hidden="true">
  <svg viewBox="0 0 24 24" stroke-linejoin="round">
    <path
      d={cut.outline}
      fill={cut.base}
      stroke={count === undefined ? cut.dark : cut.rim}
      stroke-width={count === undefined ? 1 : 1.4}
    />
    {#if count === undefined}
      <path d={cut.shine} fill={cut.light} fill-opacity="0.6" />
      <path
        d={cut.facets}
        fill="none"
        stroke={gem === 'white' ? cut.dark : cut.light}
        stroke-width="0.7"
        stroke-opacity="0.8"
      />
    {/if}
  </svg>
  {#if count !== undefined}<b style:color={cut.ink}>{n(count)}</b>{/if}
</span>

<style>
  .gem {
    position: relative;
    display: block;
    flex: none;
    width: 1em;
    height: 1em;
  }
  svg {
    overflow: visible;
  }
  b {
    position: absolute;
    inset: 0;
    display: grid;
    place-content: center;
    font-size: max(12px, 0.66em);
    line-height: 1;
  }
  .white b {
    bottom: 14%;
  }
  .red b {
    top: 16%;
  }
</style>
