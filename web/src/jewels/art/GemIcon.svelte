<!-- A gem one em across, cut in facets or carrying a number. -->
<script lang="ts">
  import { n } from '../../lib/i18n.svelte';
  import type { Token } from '../types';
  import { CUTS } from './gems';
  import { gemImage, plainGemImage } from './images';

  let { gem, count }: { gem: Token; count?: number } = $props();
</script>

{#if count === undefined}
  <span class={['gem', gem]} style:background-image={gemImage(gem)}></span>
{:else}
  <span class={['gem', gem]} style:background-image={plainGemImage(gem)}>
    <b style:color={CUTS[gem].ink} data-fact>{n(count)}</b>
  </span>
{/if}

<style>
  .gem {
    display: flex;
    flex: none;
    align-items: center;
    justify-content: center;
    width: 1em;
    height: 1em;
    background: center / contain no-repeat;
  }
  /* Where gems overlap, every number stays above all of them. */
  b {
    position: relative;
    font-size: max(12px, 0.66em);
    line-height: 1;
  }
  .white b {
    bottom: 7%;
  }
  .red b {
    top: 8%;
  }
</style>
