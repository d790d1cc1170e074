<script lang="ts">
  import { n } from '../../lib/i18n.svelte';
  import Bonus from './art/Bonus.svelte';
  import CardBack from './art/CardBack.svelte';
  import CardFace from './art/CardFace.svelte';
  import CardGift from './art/CardGift.svelte';
  import Chip from './art/Chip.svelte';
  import Power from './art/Power.svelte';
  import Stronghold from './art/Stronghold.svelte';
  import { labelOf } from './labels';
  import { cardOf, cityOf, copiedBy, nobleOf, parts, postOf } from './pieces';
  import Tile from './Tile.svelte';
  import type { Gem, Owners, Token } from './types';

  type Props = { piece: string; view?: Owners; isSmall?: boolean };
  let { piece, view, isSmall = false }: Props = $props();

  const { kind, name, id, deck } = $derived(parts(piece));
  const copied = $derived(view && copiedBy(view, piece));
</script>

{#if kind === 'token'}
  <span class="inline-piece token"><Chip token={name as Token} /></span>
{:else if kind === 'bonus'}
  <span class="inline-piece token"><Bonus gem={name as Gem} count={1} /></span>
{:else if kind === 'stronghold'}
  <span class="inline-piece token"><Stronghold seat={id} /></span>
{:else if !isSmall}
  <span class={['large', kind]} data-piece={piece} role="img" aria-label={labelOf(piece, view)}>
    {#if kind === 'card'}<CardFace card={cardOf(id)} {copied} />
    {:else if kind === 'back'}<CardBack {deck} />
    {:else}<Tile {piece} />{/if}
  </span>
{:else}
  <span class={['inline-piece small', kind]} data-piece={piece} aria-hidden="true">
    {#if kind === 'card'}
      {cardOf(id).points ? n(cardOf(id).points) : ''}<CardGift card={cardOf(id)} {copied} />
    {:else if kind === 'noble'}{n(nobleOf(id).points)}
    {:else if kind === 'city'}<span class="figure">{n(cityOf(id).points)}+</span>
    {:else if kind === 'post'}<Power power={postOf(id).power} />
    {:else}<CardBack {deck} />{/if}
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
  .large.city,
  .large.post {
    width: clamp(92px, 1.5 * var(--picture-width, 66px), 11em);
    aspect-ratio: 3 / 2;
  }
  .large.post {
    aspect-ratio: 5 / 2;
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
  .small.card,
  .small.city,
  .small.post {
    padding: 0 0.1em;
  }
  .small.noble {
    width: 1.7em;
    background: #e8cb85;
  }
</style>
