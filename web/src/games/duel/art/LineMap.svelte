<!-- The board in little, with some cells lit. It stands for a move in a line of text. -->
<script lang="ts">
  import { CELLS, placeOf } from '../pieces';

  let { cells }: { cells: string[] } = $props();
</script>

<svg class="inline-piece" viewBox="-0.8 -0.8 5.6 5.6" aria-hidden="true">
  <rect x="-0.8" y="-0.8" width="5.6" height="5.6" rx="0.7" fill="#2c1828" />
  {#each CELLS as cell (cell)}
    {const [cx, cy] = $derived(placeOf(cell))}
    {const isLit = $derived(cells.includes(cell))}
    <circle {cx} {cy} r={isLit ? 0.55 : 0.17} fill={isLit ? '#ffd966' : '#ffffff80'} />
  {/each}
</svg>

<style>
  svg {
    width: 1.9em;
    height: 1.9em;
  }
</style>
