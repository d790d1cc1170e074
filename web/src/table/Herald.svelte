<!-- Announces what nobody may miss, over the table's far edge. Taps go through it. -->
<script lang="ts">
  import type { GameUi, Line } from './contract';

  let { lines, ui, view }: { lines: Line[]; ui: GameUi; view: unknown } = $props();

  const SHOWN_MS = 2600;

  let shown = $state.raw<Line[]>([]);
  let timer: ReturnType<typeof setTimeout> | undefined;

  $effect(() => {
    if (!lines.length) return;
    shown = lines;
    clearTimeout(timer);
    timer = setTimeout(() => (shown = []), SHOWN_MS);
  });
</script>

{#if shown.length}
  <div class="herald" aria-hidden="true">
    {#each shown.slice(-2) as { text, pieces }, index (index)}
      <p class="row">
        {#if pieces?.length}<ui.Picture piece={pieces[0]} {view} />{/if}
        <span>{text}</span>
      </p>
    {/each}
  </div>
{/if}

<style>
  .herald {
    position: absolute;
    inset: 0.3em 0 auto;
    z-index: 20;
    display: grid;
    gap: 0.4em;
    width: fit-content;
    max-width: min(94%, 30em);
    margin: 0 auto;
    padding: 0.5em 1em;
    border: 2px solid var(--gold);
    border-radius: var(--radius);
    background: var(--night);
    color: #fff;
    box-shadow: 0 8px 30px #000a;
    font-size: 1.15em;
    font-weight: 600;
    pointer-events: none;
    animation: arrive 0.3s ease-out;
  }
  @keyframes arrive {
    from {
      opacity: 0;
      scale: 0.85;
    }
  }
</style>
