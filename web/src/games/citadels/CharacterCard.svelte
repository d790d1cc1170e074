<script lang="ts">
  import Portrait from './art/Portrait.svelte';
  import CardFrame from './CardFrame.svelte';
  import { characterName, characterOf } from './pieces';

  let { edition, character, spot }: { edition: string; character: string; spot?: string } =
    $props();

  const { colour, rank } = $derived(characterOf(edition, character));
</script>

<CardFrame name={characterName(character)} {colour} figure={rank} kind="rank" {spot}>
  <Portrait {character} />
</CardFrame>
