<!-- A titled row of pieces in a player's dialog. Each opens large. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../lib/i18n.svelte';
  import Shortfall from './Shortfall.svelte';
  import type { Price } from './types';

  interface Props {
    title: string;
    pieces: string[];
    /** With these, each card shows how near the player is to it. */
    prices?: Record<string, Price>;
    picture: Snippet<[piece: string]>;
  }
  let { title, pieces, prices, picture }: Props = $props();
</script>

<h3>{title}</h3>
<ul class="row wrap">
  {#each pieces as piece, index (index)}
    {const price = $derived(piece.startsWith('card') && prices?.[piece.split(':')[1]])}
    <li>
      <button data-piece={piece} data-looks>{@render picture(piece)}</button>
      {#if price && !price.barred}<Shortfall short={price.short} />{/if}
    </li>
  {:else}<li class="soft">{t('sp-nothing')}</li>{/each}
</ul>

<style>
  ul {
    gap: 0.4rem;
    --picture-width: 56px;
  }
  li {
    display: grid;
    justify-items: center;
    gap: 2px;
  }
</style>
