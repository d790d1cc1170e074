<!-- A game at a glance, for the home page: three cards in a fan, and what lies around them. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    /** Where the fan starts, and how far apart its cards are, in percent of the width. */
    start: number;
    step: number;
    card: Snippet<[place: number]>;
    /** What lies under the fan. Like the `children`, it places itself. */
    under?: Snippet;
    children: Snippet;
  }
  let { start, step, card, under, children }: Props = $props();
</script>

<div class="cover" aria-hidden="true">
  {@render under?.()}
  {#each { length: 3 }, place (place)}
    <span class="fanned" style:left="{start + place * step}%" style:rotate="{7 * place - 7}deg">
      {@render card(place)}
    </span>
  {/each}
  {@render children()}
</div>

<style>
  .cover {
    container-type: inline-size;
    position: relative;
    aspect-ratio: 5 / 2;
    direction: ltr;
  }
  .cover > :global(span) {
    position: absolute;
  }
  .fanned {
    top: 15%;
    width: 20cqw;
    height: 28cqw;
  }
</style>
