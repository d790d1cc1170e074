<!-- A board that is no live table, with controls under it and a panel beside or below. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Header from '../ui/Header.svelte';

  type Props = { title: string; board: Snippet; controls: Snippet; children?: Snippet };
  let { title, board, controls, children }: Props = $props();
</script>

<svelte:head><title>{title}</title></svelte:head>

<Header><h1 class="grow clip">{title}</h1></Header>
<main class="study">
  <div class="board">{@render board()}</div>
  <div class="controls">{@render controls()}</div>
  <div class="side stack">{@render children?.()}</div>
</main>

<style>
  h1 {
    font: inherit;
    text-align: center;
  }
  main {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 4px 14px;
    max-width: 110rem;
    margin: 0 auto;
    padding: 0 4px 8px;
  }
  .board {
    position: relative;
    height: max(580px, 100dvh - 100px);
  }
  .controls {
    position: sticky;
    z-index: 4;
    bottom: 0;
    background: var(--page);
  }
  @media (width >= 1180px) {
    main {
      grid-template-columns: minmax(0, 1fr) clamp(19rem, 25vw, 25rem);
      padding-inline: 14px;
    }
    .controls {
      grid-row: 2;
      background: none;
    }
    .side {
      position: relative;
      grid-area: 1 / 2 / 3;
      max-height: calc(100dvh - 52px);
      overflow-y: auto;
    }
  }
</style>
