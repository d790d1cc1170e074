<script lang="ts">
  import type { Snippet } from 'svelte';

  let { label, count, children }: { label: string; count: number; children: Snippet } = $props();
  let box: HTMLElement;
  let height = $state(0);
  let isAtEnd = true;
  /** New lines have come, and the box has not been scrolled to them yet. */
  let isBehind = false;

  /** Follows new lines, unless the reader has scrolled back. */
  $effect(() => {
    if (!count || !height || !isAtEnd) return;
    isBehind = true;
    requestAnimationFrame(() => {
      box?.scrollTo(0, box.scrollHeight);
      isBehind = false;
    });
  });

  function onscroll() {
    // While it is behind, the box is short of its end though the reader has not scrolled.
    if (!isBehind) isAtEnd = box.scrollHeight - box.scrollTop - box.clientHeight < 40;
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (keyboards must be able to scroll it) -->
<div
  bind:this={box}
  bind:clientHeight={height}
  role="group"
  aria-label={label}
  tabindex="0"
  {onscroll}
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
