<script lang="ts">
  import { n } from '../../lib/i18n.svelte';
  import CardBack from './art/CardBack.svelte';
  import CardFace from './art/CardFace.svelte';
  import Chip from './art/Chip.svelte';
  import GemIcon from './art/GemIcon.svelte';
  import NobleTile from './art/NobleTile.svelte';
  import { cardOf, labelOf, nobleOf } from './pieces';
  import type { Token } from './types';

  let { piece, isSmall = false }: { piece: string; isSmall?: boolean } = $props();

  const [kind, name] = $derived(piece.split(':'));
  const id = $derived(Number(name));
</script>

{#if kind === 'token'}
  <span class="inline-piece token"><Chip token={name as Token} /></span>
{:else if !isSmall}
  <span class={['large', kind]} data-piece={piece} role="img" aria-label={labelOf(piece)}>
    {#if kind === 'card'}<CardFace card={cardOf(id)} />
    {:else if kind === 'noble'}<NobleTile noble={nobleOf(id)} />
    {:else}<CardBack level={id} />{/if}
  </span>
{:else}
  <span class={['inline-piece small', kind]} data-piece={piece} aria-hidden="true">
    {#if kind === 'card'}
      {cardOf(id).points ? n(cardOf(id).points) : ''}<GemIcon gem={cardOf(id).bonus} />
    {:else if kind === 'noble'}{n(nobleOf(id).points)}
    {:else}<CardBack level={id} />{/if}
  </span>
{/if}

<style>
  .token {
    font-size: 1.45em;
  }
  .large {
    display: block;
    flex: none;
    width: var(--picture-width, 66px);
    aspect-ratio: 5 / 7;
  }
  .large.noble {
    aspect-ratio: 1;
  }
  .small {
    align-items: center;
    justify-content: center;
    min-width: 1.4em;
    height: 1.7em;
    border: 1px solid #8b7f6a;
    border-radius: 0.22em;
    background: #fffaee;
    color: #2a2033;
    font-weight: 700;
  }
  .small.card {
    padding: 0 0.1em;
  }
  .small.noble {
    width: 1.7em;
    background: #e8cb85;
  }
</style>
