<!--
  A piece outside the board: `isSmall` within a line of text, and otherwise as a card. Tokens and
  bonuses are drawn here, and any other piece by the game.
-->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Bonus from './art/Bonus.svelte';
  import Chip from './art/Chip.svelte';
  import type { Gem, Token } from './types';

  type Props = { piece: string; isSmall: boolean; label: () => string; children: Snippet };
  let { piece, isSmall, label, children }: Props = $props();

  const [kind, name] = $derived(piece.split(':'));
</script>

{#if kind === 'token'}
  <span class="inline-piece token"><Chip token={name as Token} /></span>
{:else if kind === 'bonus'}
  <span class="inline-piece token"><Bonus gem={name as Gem} count={1} /></span>
{:else if isSmall}
  <span class={['inline-piece framed small', kind]} data-piece={piece} aria-hidden="true">
    {@render children()}
  </span>
{:else}
  <span class={['framed large', kind]} data-piece={piece} role="img" aria-label={label()}>
    {@render children()}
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
  .small:not(.back) {
    padding: 0 0.1em;
  }
</style>
