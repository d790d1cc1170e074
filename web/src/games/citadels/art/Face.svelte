<!-- A character's head in a ring of its rank's colour, one em across. -->
<script lang="ts">
  import { characterOf } from '../pieces';
  import { RANK_SHADES } from './palette';
  import Portrait from './Portrait.svelte';

  let { edition, character }: { edition: string; character: string } = $props();

  const { sky, deep } = $derived(RANK_SHADES[characterOf(edition, character).rank - 1]);
</script>

<svg viewBox="10 5 40 40" style:background={sky} style:border-color={deep} aria-hidden="true">
  <Portrait {character} />
</svg>

<style>
  svg {
    flex: none;
    width: 1em;
    height: 1em;
    border: 1px solid;
    border-radius: 50%;
  }
</style>
