<!-- The viewer's hand, or what is on offer: cards or characters. -->
<script lang="ts">
  import CharacterCard from './art/CharacterCard.svelte';
  import DistrictCard from './art/DistrictCard.svelte';
  import CardRow from './CardRow.svelte';
  import type { Composer } from './composer.svelte';
  import PieceButton from './PieceButton.svelte';
  import { labelOf, withCopies } from './pieces';

  type Props = { places: string[]; label: string; composer: Composer; hasKeys: boolean };
  let { places, label, composer, hasKeys }: Props = $props();

  const { edition } = $derived(composer.view.options);
</script>

<CardRow items={withCopies(places)} keyOf={(place) => place} {label}>
  {#snippet children(place, size, index)}
    {const [area, name] = $derived(place.split(/[:#]/))}
    {const piece = $derived(`${area === 'role' ? 'character' : 'district'}:${name}`)}
    <PieceButton
      {place}
      {piece}
      label={labelOf(edition, piece)}
      {composer}
      key={hasKeys ? index + 1 : undefined}
    >
      {#if area === 'role'}<CharacterCard {edition} character={name} {size} />
      {:else}<DistrictCard {edition} card={name} {size} />{/if}
    </PieceButton>
  {/snippet}
</CardRow>
