<!-- So many cards of one gem, drawn as a small card one em wide. -->
<script lang="ts">
  import { n } from '../../lib/i18n.svelte';
  import type { Gem } from '../types';
  import { CUTS } from './gems';
  import { bonusImage } from './images';

  let { gem, count, spot }: { gem: Gem; count: number; spot?: string } = $props();

  const cut = $derived(CUTS[gem]);
</script>

<span
  class={['bonus', { none: !count, many: count > 1 }]}
  data-spot={spot}
  style:--edge={cut.dark}
  style:background-color={cut.base}
  style:background-image={bonusImage(gem)}
  style:color={cut.ink}
  aria-hidden="true"
>
  {#if count}<b data-fact>{n(count)}</b>{/if}
</span>

<style>
  .bonus {
    display: flex;
    flex: none;
    align-items: flex-end;
    justify-content: center;
    width: 1em;
    height: 1.32em;
    border: 1px solid var(--edge);
    border-radius: 0.16em;
    background: 50% 0.1em / 0.38em no-repeat;
  }
  .many {
    box-shadow:
      0.05em -0.05em 0 #fff,
      0.09em -0.09em 0 var(--edge);
  }
  .none {
    background-position: center;
    opacity: 0.2;
  }
  b {
    font-size: max(12px, 0.66em);
    line-height: 1.08;
  }
</style>
