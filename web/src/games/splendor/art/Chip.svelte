<!-- A token, one em across. With a count, it stands for that many. -->
<script lang="ts">
  import { n } from '../../../lib/i18n.svelte';
  import type { Token } from '../types';
  import GemIcon from './GemIcon.svelte';
  import { CUTS } from './gems';

  let { token, count, spot }: { token: Token; count?: number; spot?: string } = $props();

  const { base, light, ink } = $derived(CUTS[token]);
</script>

<span
  class="chip"
  data-spot={spot}
  style:--base={base}
  style:--notch={token === 'white' ? '#8fa0b8' : light}
  aria-hidden="true"
>
  {#if count}<b style:color={ink}>{n(count)}</b>
  {:else}<span class="face"><GemIcon gem={token} /></span>{/if}
</span>

<style>
  .chip {
    display: grid;
    flex: none;
    place-content: center;
    width: 1em;
    height: 1em;
    border-radius: 50%;
    background:
      radial-gradient(closest-side, var(--base) 76%, #0000 79%),
      repeating-conic-gradient(var(--base) 0 30deg, var(--notch) 0 45deg);
    box-shadow:
      inset 0 0 0 0.025em #0005,
      0 0.05em 0.08em #0007;
  }
  .face {
    display: grid;
    place-items: center;
    width: 1.32em;
    height: 1.32em;
    border-radius: 50%;
    background: radial-gradient(#fffaf0, #e4d6ba);
    font-size: 0.54em;
  }
  b {
    font-size: max(12px, 0.55em);
    line-height: 1;
  }
</style>
