<!-- So many cards of one gem, drawn as a small card one em wide. -->
<script lang="ts">
  import { n } from '../../../lib/i18n.svelte';
  import type { Gem } from '../types';
  import { CUTS } from './gems';

  let { gem, count, spot }: { gem: Gem; count: number; spot?: string } = $props();

  const cut = $derived(CUTS[gem]);
</script>

<span
  class={['bonus', { none: !count, many: count > 1 }]}
  data-spot={spot}
  style:--base={cut.base}
  style:--edge={cut.dark}
  style:color={cut.ink}
  aria-hidden="true"
>
  <svg viewBox="0 0 24 24"><path d={cut.outline} fill={count ? cut.ink : 'var(--soft)'} /></svg>
  {#if count}<b>{n(count)}</b>{/if}
</span>

<style>
  .bonus {
    display: grid;
    flex: none;
    place-content: center;
    justify-items: center;
    width: 1em;
    height: 1.32em;
    border: 1px solid var(--edge);
    border-radius: 0.16em;
    background: var(--base);
  }
  .many {
    box-shadow:
      0.05em -0.05em 0 #fff,
      0.09em -0.09em 0 var(--edge);
  }
  .none {
    background: color-mix(in srgb, var(--base) 35%, transparent);
    opacity: 0.4;
  }
  svg {
    width: 0.38em;
    opacity: 0.85;
  }
  b {
    font-size: max(12px, 0.66em);
    line-height: 1;
  }
</style>
