<!-- A rival's face, in a circle of 1em. The title is always near it, so it is only decoration. -->
<script lang="ts">
  import type { Rival } from '../lib/person';
  import { lookOf } from './rivalLooks';

  let { rival }: { rival: Rival } = $props();

  const id = $derived(rival.id);
</script>

<svg viewBox="1 1 46 46" aria-hidden="true" data-rival={id}>
  {#each lookOf(id) as { path, colour, width }, index (index)}
    <path
      d={path}
      fill={width ? 'none' : colour}
      stroke={width ? colour : undefined}
      stroke-width={width}
    />
  {/each}
</svg>

<style>
  svg {
    flex: none;
    width: 1em;
    height: 1em;
    overflow: hidden;
    border-radius: 50%;
    stroke-linecap: round;
    vertical-align: middle;
  }
</style>
