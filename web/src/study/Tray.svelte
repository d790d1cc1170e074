<!-- Lies over the foot of a board, and asks for a card or another entry. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  /** `action` stands beside the title. */
  type Props = { title: string; action?: Snippet; children: Snippet };
  let { title, action, children }: Props = $props();
</script>

<section class="dealing panel stack" aria-labelledby="dealing">
  <div class="row">
    <h2 id="dealing" class="grow" aria-live="polite">{title}</h2>
    {@render action?.()}
  </div>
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
