<script lang="ts">
  import type { Figure } from './types';

  let { figure, format }: { figure?: Figure; format: (value: number) => string } = $props();
</script>

<td>
  {#if figure}
    <span class="figure">{format(figure.value)}</span>
    <span class="figure soft">{figure.interval.map(format).join(' … ')}</span>
  {/if}
</td>

<style>
  span {
    display: block;
  }
  .soft {
    font-size: 12px;
    white-space: normal;
  }
</style>
