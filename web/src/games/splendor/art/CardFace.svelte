<!-- A card of Splendor as it is printed, filling its parent. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import Bonus from '../../../jewels/art/Bonus.svelte';
  import CardFrame from '../../../jewels/art/CardFrame.svelte';
  import { landscape } from '../../../jewels/art/landscapes';
  import { entries } from '../../../jewels/counts';
  import type { Gem } from '../../../jewels/types';
  import type { Card } from '../types';
  import CardGift from './CardGift.svelte';
  import { ORIENT_PICTURES } from './orient';

  type Framing = Pick<ComponentProps<typeof CardFrame>, 'due' | 'isAbridged' | 'mark' | 'pieces'>;
  /** `copied` is the colour that a copy card has been given. */
  let { card, copied, ...framing }: { card: Card; copied?: Gem } & Framing = $props();

  const layers = $derived('kind' in card ? ORIENT_PICTURES[card.level - 1] : undefined);
</script>

<CardFrame
  {card}
  picture={landscape(card, copied ?? card.bonus, layers)}
  kind={layers && 'orient'}
  {...framing}
>
  <CardGift {card} {copied} />
  {#snippet otherCosts()}
    {#each entries('kind' in card ? card.discard : {}) as [gem, count] (gem)}
      <span class="discard"><Bonus gem={gem as Gem} {count} /></span>
    {/each}
  {/snippet}
</CardFrame>

<style>
  :global(.card.orient > .top) {
    background: #ffe2c2f0;
    box-shadow: inset 0 -0.08em #a3271f;
  }
  .discard {
    position: relative;
    margin: 0 0.06em;
    border-radius: 0.16em;
    box-shadow: 0 0 0 1px #fff;
    font-size: 0.8em;
  }
  .discard::after {
    content: '';
    position: absolute;
    inset: -0.2em -0.5em auto auto;
    width: 0.7em;
    height: 0.7em;
    border: 1px solid #fff;
    border-radius: 50%;
    background: linear-gradient(#fff 0 0) center / 64% 20% no-repeat #c0263a;
  }
  @container card (height >= 78px) and (aspect-ratio < 4 / 5) {
    .discard {
      font-size: 1.1em;
    }
    :global(.card .pieces .stronghold) {
      flex-direction: column;
    }
    :global(.card .pieces .stronghold .tower + .tower) {
      margin: -0.6em 0 0;
    }
  }
</style>
