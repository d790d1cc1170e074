<script lang="ts">
  import { n } from '../../lib/i18n.svelte';
  import type { Deck } from '../types';
  import { DECK_COLOURS } from './gems';

  let { deck, count, spot }: { deck: Deck; count?: number; spot?: string } = $props();

  const { level, orient } = $derived(deck);
</script>

<span
  class={['back', { orient }]}
  data-spot={spot}
  style:--colour={DECK_COLOURS[level - 1]}
  aria-hidden="true"
>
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
  .orient {
    background-image: radial-gradient(
      75% 70% at 50% 72%,
      #8f1d18 62%,
      var(--gold) 64% 68%,
      #0000 70%
    );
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
    margin-top: min(8px, 10cqh);
    font-size: max(12px, 28cqmin);
    font-weight: 600;
    line-height: 1;
  }
</style>
