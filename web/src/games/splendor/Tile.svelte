<script lang="ts">
  import CityTile from './art/CityTile.svelte';
  import NobleTile from './art/NobleTile.svelte';
  import PostTile from './art/PostTile.svelte';
  import { cityOf, nobleOf, parts, postOf } from './pieces';

  let { piece }: { piece: string } = $props();

  const { kind, id } = $derived(parts(piece));
</script>

{#if kind === 'noble'}<NobleTile noble={nobleOf(id)} />
{:else if kind === 'city'}<CityTile city={cityOf(id)} />
{:else}<PostTile post={postOf(id)} />{/if}
