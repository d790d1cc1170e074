<!-- The game at a glance, for the home page. -->
<script lang="ts">
  import Chip from '../../jewels/art/Chip.svelte';
  import Cover from '../../jewels/Cover.svelte';
  import CardFace from './art/CardFace.svelte';
  import NobleTile from './art/NobleTile.svelte';
  import { TOKENS, type Catalog } from './types';

  let { catalog }: { catalog: Catalog } = $props();

  const CARDS = [22, 59, 78];
</script>

<Cover start={26} step={16}>
  {#snippet under()}<span class="tile"><NobleTile noble={catalog.nobles[3]} /></span>{/snippet}
  {#snippet card(place)}<CardFace card={catalog.cards[CARDS[place] - 1]} />{/snippet}
  <span class="chips">
    {#each TOKENS as token (token)}<Chip {token} />{/each}
  </span>
</Cover>

<style>
  .tile {
    inset: 22% auto auto 4%;
    width: 21cqw;
    height: 21cqw;
    rotate: -6deg;
  }
  .chips {
    inset: 14% 2% auto auto;
    display: grid;
    grid-template-columns: auto auto;
    gap: 0.1em;
    font-size: 8.6cqw;
  }
</style>
