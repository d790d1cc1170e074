<!-- The game at a glance, for the home page. -->
<script lang="ts">
  import Chip from '../../jewels/art/Chip.svelte';
  import Cover from '../../jewels/Cover.svelte';
  import type { Token } from '../../jewels/types';
  import CardFace from './art/CardFace.svelte';
  import RoyalCard from './art/RoyalCard.svelte';
  import type { Catalog } from './types';

  let { catalog }: { catalog: Catalog } = $props();

  const CARDS = [33, 61];
  const TOKENS = 'blue pearl green gold red white black pearl blue'.split(' ') as Token[];
</script>

<Cover start={6} step={17}>
  {#snippet card(place)}
    {#if place}<CardFace card={catalog.cards[CARDS[place - 1] - 1]} />
    {:else}<RoyalCard royal={catalog.royals[1]} />{/if}
  {/snippet}
  <span class="cells">
    {#each TOKENS as token, index (index)}<Chip {token} />{/each}
  </span>
</Cover>

<style>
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
