<!-- A card of Duel as it is printed, filling its parent. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import CardFrame from '../../../jewels/art/CardFrame.svelte';
  import { landscape } from '../../../jewels/art/landscapes';
  import type { Gem } from '../../../jewels/types';
  import type { Card } from '../types';
  import CardGift from './CardGift.svelte';

  type Framing = Pick<ComponentProps<typeof CardFrame>, 'due' | 'isAbridged' | 'mark'>;
  /** `copied` is the colour that a joker has been given. */
  let { card, copied, ...framing }: { card: Card; copied?: Gem } & Framing = $props();

  const colour = $derived(copied ?? (card.bonus === 'joker' ? 'copy' : card.bonus));
</script>

<CardFrame {card} picture={landscape(card, colour)} kind="duel-card" {...framing}>
  <CardGift {card} {copied} />
</CardFrame>

<style>
  /* A low card has its mark in its top, where the crowns need the room. */
  @container card (height < 49px) {
    :global(.card.duel-card .top .mark > .shortfall) {
      min-width: 15px;
      height: 14px;
      padding: 0 2px 0 1px;
      border-radius: 5px;
      letter-spacing: -0.07em;
    }
  }
</style>
