<!-- Lies over the foot of a board, and asks for a card or another entry. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { title, children }: { title: string; children: Snippet } = $props();
</script>

<section class="dealing panel stack" aria-labelledby="dealing">
  <h2 id="dealing" aria-live="polite">{title}</h2>
  {@render children()}
</section>

<style>
  .dealing {
    position: absolute;
    inset: auto 0 0;
    z-index: 10;
    gap: 0.5rem;
    max-width: 42rem;
    height: min(100%, 19.5rem);
    margin: 0 auto;
    padding: 0.6rem;
    overflow-y: auto;
    box-shadow: 0 0 40px #000c;
  }
  h2 {
    font: inherit;
    font-size: 1rem;
    font-weight: 600;
  }
</style>
