<!-- A token, one em across. With a count, it stands for that many. -->
<script lang="ts">
  import { n } from '../../lib/i18n.svelte';
  import type { Token } from '../types';
  import { CUTS } from './gems';
  import { chipImage } from './images';

  let { token, count, spot }: { token: Token; count?: number; spot?: string } = $props();
</script>

<span
  class={['chip', { none: count === 0 }]}
  data-spot={spot}
  style:background-image={chipImage(token, !count)}
  aria-hidden="true"
>
  {#if count}<b style:color={CUTS[token].ink} data-fact>{n(count)}</b>{/if}
</span>

<style>
  .chip {
    display: flex;
    flex: none;
    align-items: center;
    justify-content: center;
    width: 1em;
    height: 1em;
    border-radius: 50%;
    background-size: 100%;
    box-shadow: 0 0.05em #0005;
  }
  .none {
    opacity: 0.16;
  }
  b {
    font-size: max(12px, 0.55em);
    line-height: 1;
  }
</style>
