<!-- Cards that are as large as their place allows, in as many rows as that takes. -->
<script lang="ts" generics="Item">
  import type { Snippet } from 'svelte';
  import { fitCards, GAP, type CardSize } from './fit.svelte';

  interface Props {
    items: Item[];
    keyOf: (item: Item) => string;
    label: string;
    /** Empty places after the cards. A row with none is centred. */
    lots?: number;
    children: Snippet<[Item, CardSize, number]>;
  }
  let { items, keyOf, label, lots, children }: Props = $props();

  // With less room than this, not even a bar of colour can be drawn.
  const LEAST_HEIGHT = 3;

  let box = $state<DOMRectReadOnly>();

  const count = $derived(items.length);
  const size = $derived(box && fitCards(count, lots ?? 0, box.width, box.height));
</script>

<div
  class={['cards', { centred: lots === undefined }]}
  role="group"
  aria-label={label}
  style:gap="{GAP}px"
  style:--card-width="{size?.width}px"
  style:--card-height="{size?.height}px"
  style:--name-size="{size?.nameSize}px"
  style:--lot-width="{size?.lotWidth}px"
  bind:contentRect={box}
>
  {#if size && size.height >= LEAST_HEIGHT}
    {#each items as item, index (keyOf(item))}{@render children(item, size, index)}{/each}
    {#each { length: lots ?? 0 }, lot (lot)}<span class="lot"></span>{/each}
  {/if}
</div>

<style>
  .cards {
    contain: size;
    display: flex;
    flex-wrap: wrap;
    align-content: center;
    width: 100%;
    height: 100%;
  }
  .centred {
    justify-content: center;
  }
  .cards > :global(*) {
    flex: none;
    width: var(--card-width);
    height: var(--card-height);
  }
  .cards > .lot {
    flex: 1 1 var(--lot-width);
    max-width: var(--card-width);
    border: 1px dashed var(--line);
    border-radius: min(6px, var(--card-height) / 4);
  }
</style>
