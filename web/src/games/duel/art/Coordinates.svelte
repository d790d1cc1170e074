<!--
  The names of the board's columns and rows, in the corners that round tokens leave free. They are
  Latin in every language, as in a move.
-->
<script lang="ts">
  import { COLUMNS } from '../pieces';
</script>

<div class="coordinates" aria-hidden="true">
  {#each COLUMNS as column, index (column)}
    <span style:grid-row={index + 1}>{index + 1}</span>
    <span class="column" style:grid-column={index + 1}>{column}</span>
  {/each}
</div>

<style>
  .coordinates {
    position: absolute;
    inset: 0;
    display: grid;
    grid-template: repeat(5, 1fr) / repeat(5, 1fr);
    color: #d9c28c;
    font: 600 max(12px, 0.18em) / 1 var(--narrow);
    text-shadow: 0 0 2px #000;
    pointer-events: none;
  }
  span {
    grid-column: 1;
    place-self: start;
    padding: 0 0.12em;
  }
  .column {
    grid-row: 5;
    place-self: end;
  }
</style>
