<script lang="ts">
  import CardBack from '../../jewels/art/CardBack.svelte';
  import PieceFrame from '../../jewels/PieceFrame.svelte';
  import { n } from '../../lib/i18n.svelte';
  import CardFace from './art/CardFace.svelte';
  import CardGift from './art/CardGift.svelte';
  import Power from './art/Power.svelte';
  import Stronghold from './art/Stronghold.svelte';
  import { labelOf } from './labels';
  import { cardOf, cityOf, copiedBy, nobleOf, parts, postOf } from './pieces';
  import Tile from './Tile.svelte';
  import type { Owners } from './types';

  type Props = { piece: string; view?: Owners; isSmall?: boolean };
  let { piece, view, isSmall = false }: Props = $props();

  const { kind, id, deck } = $derived(parts(piece));
  const copied = $derived(view && copiedBy(view, piece));
</script>

{#if kind === 'stronghold'}
  <span class="inline-piece stronghold-piece"><Stronghold seat={id} /></span>
{:else}
  <PieceFrame {piece} {isSmall} label={() => labelOf(piece, view)}>
    {#if kind === 'back'}<CardBack {deck} />
    {:else if !isSmall}
      {#if kind === 'card'}<CardFace card={cardOf(id)} {copied} />{:else}<Tile {piece} />{/if}
    {:else if kind === 'card'}
      {cardOf(id).points ? n(cardOf(id).points) : ''}<CardGift card={cardOf(id)} {copied} />
    {:else if kind === 'noble'}{n(nobleOf(id).points)}
    {:else if kind === 'city'}<span class="figure">{n(cityOf(id).points)}+</span>
    {:else}<Power power={postOf(id).power} />{/if}
  </PieceFrame>
{/if}

<style>
  .stronghold-piece {
    font-size: 1.45em;
  }
  :global(.framed.large.noble) {
    aspect-ratio: 1;
  }
  :global(.framed.large.city),
  :global(.framed.large.post) {
    width: clamp(92px, 1.5 * var(--picture-width, 66px), 11em);
    aspect-ratio: 3 / 2;
  }
  :global(.framed.large.post) {
    aspect-ratio: 5 / 2;
  }
  :global(.framed.small.noble) {
    width: 1.7em;
    background: #e8cb85;
  }
</style>
