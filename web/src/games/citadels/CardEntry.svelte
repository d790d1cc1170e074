<!-- A card beside its rule. -->
<script lang="ts">
  import Picture from './Picture.svelte';
  import { labelOf, ruleOf } from './pieces';

  let { edition, piece }: { edition: string; piece: string } = $props();
</script>

<span class="row grow">
  <span aria-hidden="true"><Picture {piece} view={{ options: { edition } }} /></span>
  <span class="grow">
    {labelOf(edition, piece)}
    <span class="soft">{ruleOf(edition, piece)}</span>
  </span>
</span>

<style>
  .row {
    gap: 0.7rem;
  }
  .soft {
    display: block;
  }
</style>
