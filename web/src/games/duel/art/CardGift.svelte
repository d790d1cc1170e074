<!-- What a card gives besides its points: its crowns, its ability and its bonus. -->
<script lang="ts">
  import GemIcon from '../../../jewels/art/GemIcon.svelte';
  import type { Gem } from '../../../jewels/types';
  import type { Card } from '../types';
  import Sign from './Sign.svelte';

  /** `copied` is the colour that a joker has been given. */
  let { card, copied }: { card: Card; copied?: Gem } = $props();
</script>

<span class="gift">
  {#each { length: card.crowns }, index (index)}<Sign name="crown" />{/each}
  {#if card.ability !== 'none'}<Sign name={card.ability} />{/if}
  {#if card.bonus === 'joker'}<Sign name="joker" />{#if copied}<GemIcon gem={copied} />{/if}
  {:else if card.bonus !== 'none'}
    {#each { length: card.bonus_count }, index (index)}<GemIcon gem={card.bonus} />{/each}
  {/if}
</span>

<style>
  .gift {
    display: flex;
    min-width: 0;
  }
  .gift > :global(*) {
    flex: 0 1 auto !important;
    min-width: 0;
  }
</style>
