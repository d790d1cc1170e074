<!-- The game at a glance, for the home page. -->
<script lang="ts">
  import Chip from '../../jewels/art/Chip.svelte';
  import type { Token } from '../../jewels/types';
  import CardFace from './art/CardFace.svelte';
  import RoyalCard from './art/RoyalCard.svelte';
  import type { Catalog } from './types';

  let { catalog }: { catalog: Catalog } = $props();

  const CARDS = [33, 61];
  const TOKENS = 'blue pearl green gold red white black pearl blue'.split(' ') as Token[];
</script>

<div class="cover" aria-hidden="true">
  <span class="fanned" style:--place={0}><RoyalCard royal={catalog.royals[1]} /></span>
  {#each CARDS as id, index (id)}
    <span class="fanned" style:--place={index + 1}><CardFace card={catalog.cards[id - 1]} /></span>
  {/each}
  <span class="cells">
    {#each TOKENS as token, index (index)}<Chip {token} />{/each}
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
  .fanned {
    top: 15%;
    left: calc(6% + var(--place) * 17%);
    width: 20cqw;
    height: 28cqw;
    rotate: calc(var(--place) * 7deg - 7deg);
  }
  .cells {
    inset: 11% 4% auto auto;
    display: grid;
    grid-template-columns: repeat(3, auto);
    gap: 0.14em;
    padding: 0.18em;
    border-radius: 0.3em;
    background: linear-gradient(45deg, #0000 44%, var(--gold) 0 56%, #0000 0) #1c0f1acc;
    box-shadow: inset 0 0 0 1px #efc35c88;
    font-size: 8.6cqw;
  }
</style>
