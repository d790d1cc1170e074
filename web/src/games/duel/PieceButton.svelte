<!-- A piece on the table. A tap chooses it, or else opens it large. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { ClassValue } from 'svelte/elements';
  import type { Composer } from './composer.svelte';

  interface Props {
    piece: string;
    label: string;
    composer: Composer;
    isChosen?: boolean;
    class?: ClassValue;
    children: Snippet;
  }
  let { piece, label, composer, isChosen, class: kind, children }: Props = $props();
</script>

<button
  class={['piece', kind, { target: composer.isTarget(piece), pointed: composer.isPointed(piece) }]}
  data-chance={composer.chanceAt(piece)}
  data-piece={piece}
  aria-pressed={isChosen || composer.focus === piece}
  onclick={(event) => composer.tap(event.currentTarget)}
>
  <span class="unseen">{label}</span>
  {@render children()}
</button>

<style>
  button {
    width: 100%;
    min-width: 0;
    height: 100%;
  }
</style>
