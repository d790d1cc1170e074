<!-- The hand, or whatever is on offer: cards, characters or players. -->
<script lang="ts">
  import CharacterCard from './CharacterCard.svelte';
  import type { Composer } from './composer.svelte';
  import DistrictCard from './DistrictCard.svelte';
  import PieceButton from './PieceButton.svelte';
  import { aboutPlace } from './standing';
  import type { View } from './types';

  interface Props {
    places: string[];
    label: string;
    view: View;
    composer: Composer;
    names: string[];
  }
  let { places, label, view, composer, names }: Props = $props();

  const { edition } = $derived(view.options);
</script>

<div class={{ seats: places[0]?.startsWith('seat') }} role="group" aria-label={label}>
  {#each places as place, index (index)}
    {const [area, name] = $derived(place.split(':'))}
    <PieceButton {place} label={aboutPlace(view, place, names)} {view} {composer}>
      {#if area === 'seat'}<bdi class="clip" aria-hidden="true">{names[Number(name)]}</bdi>
      {:else if area === 'role'}<CharacterCard {edition} character={name} />
      {:else}<DistrictCard {edition} card={name} />{/if}
    </PieceButton>
  {/each}
</div>

<style>
  div {
    display: flex;
    flex-wrap: var(--row-wrap, nowrap);
    justify-content: safe center;
    gap: 6px;
    padding: 5px;
    overflow: auto;
  }
  .seats {
    --piece-width: auto;
    --piece-height: 40px;
  }
  bdi {
    display: block;
    max-width: 9.5rem;
    padding: 0 0.7rem;
    font-size: 0.9rem;
  }
</style>
