<!-- What a card gives besides its points: its bonus, and the sign of an Orient card's effect. -->
<script lang="ts">
  import GemIcon from '../../../jewels/art/GemIcon.svelte';
  import type { Gem } from '../../../jewels/types';
  import type { Card } from '../types';
  import Emblem from './Emblem.svelte';

  /** `copied` is the colour that a copy card has been given. */
  let { card, copied }: { card: Card; copied?: Gem } = $props();
</script>

{#if 'kind' in card}
  <span class="gift">
    {#if card.kind === 'reserve_noble'}<Emblem name="noble" />
    {:else if card.kind.endsWith('free_card') && !copied}
      <Emblem name="card" level={card.level - 1} />
    {/if}
    {#if card.bonus === 'copy'}<Emblem name="any-gem" />{#if copied}<GemIcon gem={copied} />{/if}
    {:else if card.bonus === 'none'}<GemIcon gem="gold" /><GemIcon gem="gold" />
    {:else}
      {#each { length: card.bonus_count }, index (index)}<GemIcon gem={card.bonus} />{/each}
    {/if}
  </span>
{:else}<GemIcon gem={card.bonus} />{/if}

<style>
  .gift {
    display: flex;
    min-width: 0;
    font-size: 0.92em;
  }
  .gift > :global(*) {
    flex: 0 1 auto !important;
    min-width: 0;
  }
</style>
