<script lang="ts">
  import type { Snippet } from 'svelte';

  let { label, count, children }: { label: string; count: number; children: Snippet } = $props();
  let box: HTMLElement;
  let height = $state(0);
  let isAtEnd = true;

  /** Follows new lines, unless the reader has scrolled back. */
  $effect(() => {
    if (count && height && isAtEnd) requestAnimationFrame(() => box?.scrollTo(0, box.scrollHeight));
  });
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (keyboards must be able to scroll it) -->
<div
  bind:this={box}
  bind:clientHeight={height}
  role="group"
  aria-label={label}
  tabindex="0"
  onscroll={() => (isAtEnd = box.scrollHeight - box.scrollTop - box.clientHeight < 40)}
>
  {@render children()}
</div>

<style>
  div {
    flex: 1;
    min-height: 0;
    max-height: var(--scroll-height, 60dvh);
    overflow-y: auto;
    font-size: max(13px, 0.9em);
    overflow-wrap: break-word;
  }
</style>
