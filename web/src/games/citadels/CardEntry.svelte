<!-- A card beside its effect. -->
<script lang="ts">
  import CharacterCard from './CharacterCard.svelte';
  import DistrictCard from './DistrictCard.svelte';
  import { characterLabel, districtLabel, effectOf, powerOf } from './pieces';

  type Props = { edition: string; card?: string; character?: string; isBeautified?: boolean };
  let { edition, card, character, isBeautified }: Props = $props();
</script>

<span class="row grow">
  <span class="picture">
    {#if card}<DistrictCard {edition} {card} {isBeautified} />
    {:else if character}<CharacterCard {edition} {character} />{/if}
  </span>
  <span class="grow">
    {card ? districtLabel(edition, card, isBeautified) : characterLabel(edition, character!)}
    <span class="soft">{card ? effectOf(edition, card) : powerOf(edition, character!)}</span>
  </span>
</span>

<style>
  .picture {
    flex: none;
    width: 48px;
    height: 56px;
  }
  .soft {
    display: block;
  }
</style>
