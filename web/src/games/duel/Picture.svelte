<script lang="ts">
  import CardBack from '../../jewels/art/CardBack.svelte';
  import PieceFrame from '../../jewels/PieceFrame.svelte';
  import { n } from '../../lib/i18n.svelte';
  import CardFace from './art/CardFace.svelte';
  import CardGift from './art/CardGift.svelte';
  import LineMap from './art/LineMap.svelte';
  import RoyalCard from './art/RoyalCard.svelte';
  import Sign from './art/Sign.svelte';
  import { labelOf } from './labels';
  import { cardOf, copiedBy, parts, royalOf } from './pieces';
  import type { Owners } from './types';

  type Props = { piece: string; view?: Owners; isSmall?: boolean };
  let { piece, view = {}, isSmall = false }: Props = $props();

  const { kind, name, id } = $derived(parts(piece));
</script>

{#if kind === 'privilege' || kind === 'bag'}
  <span class="inline-piece"><Sign name={kind === 'bag' ? 'bag' : 'scroll'} /></span>
{:else if kind === 'line'}
  <LineMap cells={name.split('-')} />
{:else}
  <PieceFrame {piece} {isSmall} label={() => labelOf(piece, view)}>
    {#if kind === 'card'}
      {const [card, copied] = $derived([cardOf(id), copiedBy(view, id)] as const)}
      {#if isSmall}{card.points ? n(card.points) : ''}<CardGift {card} {copied} />
      {:else}<CardFace {card} {copied} />{/if}
    {:else if kind === 'royal'}
      {const royal = $derived(royalOf(id))}
      {#if isSmall}{n(royal.points)}{#if royal.ability !== 'none'}<Sign name={royal.ability} />{/if}
      {:else}<RoyalCard {royal} />{/if}
    {:else}<CardBack deck={{ level: id }} />{/if}
  </PieceFrame>
{/if}

<style>
  .inline-piece {
    font-size: 1.45em;
  }
  :global(.framed.small.royal) {
    background: #e8cb85;
  }
</style>
