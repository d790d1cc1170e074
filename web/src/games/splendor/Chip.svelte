<!-- A token, one em across. -->
<script lang="ts">
  import { CUTS } from './gemArt';
  import GemIcon from './GemIcon.svelte';
  import type { Token } from './types';

  let { token, spot }: { token: Token; spot?: string } = $props();
</script>

<span
  class="chip"
  data-spot={spot}
  style:--base={CUTS[token].base}
  style:--notch={token === 'white' ? '#9fb0c6' : CUTS[token].light}
>
  <span class="face"><GemIcon gem={token} /></span>
</span>

<style>
  .chip {
    display: grid;
    flex: none;
    place-items: center;
    width: 1em;
    height: 1em;
    border-radius: 50%;
    background: repeating-conic-gradient(var(--base) 0 33deg, var(--notch) 0 45deg);
    box-shadow:
      inset 0 0 0 0.025em #0005,
      0 0.04em 0.08em #0006;
  }
  .face {
    display: grid;
    place-items: center;
    width: 1.38em;
    height: 1.38em;
    border-radius: 50%;
    background: radial-gradient(#fffaf0, #e4d6ba);
    box-shadow: 0 0 0 0.04em #0004;
    font-size: 0.54em;
  }
</style>
