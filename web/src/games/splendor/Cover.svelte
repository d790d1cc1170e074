<!-- The game at a glance, for the home page. -->
<script lang="ts">
  import Chip from '../../jewels/art/Chip.svelte';
  import CardFace from './art/CardFace.svelte';
  import NobleTile from './art/NobleTile.svelte';
  import { TOKENS, type Catalog } from './types';

  let { catalog }: { catalog: Catalog } = $props();

  const CARDS = [22, 59, 78];
</script>

<div class="cover" aria-hidden="true">
  <span class="tile"><NobleTile noble={catalog.nobles[3]} /></span>
  {#each CARDS as id, index (id)}
    <span class="fanned" style:--place={index}><CardFace card={catalog.cards[id - 1]} /></span>
  {/each}
  <span class="chips">
    {#each TOKENS as token (token)}<Chip {token} />{/each}
  </span>
</div>

<style>
  .cover {
    container-type: inline-size;
    position: relative;
    aspect-ratio: 5 / 2;
    direction: ltr;
  }
  .cover > span {
    position: absolute;
  }
  .tile {
    inset: 22% auto auto 4%;
    width: 21cqw;
    height: 21cqw;
    rotate: -6deg;
  }
  .fanned {
    top: 15%;
    left: calc(26% + var(--place) * 16%);
    width: 20cqw;
    height: 28cqw;
    rotate: calc(var(--place) * 7deg - 7deg);
  }
  .chips {
    inset: 14% 2% auto auto;
    display: grid;
    grid-template-columns: auto auto;
    gap: 0.1em;
    font-size: 8.6cqw;
  }
</style>
