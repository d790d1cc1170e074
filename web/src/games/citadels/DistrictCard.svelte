<script lang="ts">
  import Scene from './art/Scene.svelte';
  import CardFrame from './CardFrame.svelte';
  import { districtName, districtOf } from './pieces';

  interface Props {
    edition: string;
    card: string;
    isBeautified?: boolean;
    spot?: string;
  }
  let { edition, card, isBeautified = false, spot }: Props = $props();

  const { colour, cost } = $derived(districtOf(edition, card));
</script>

<CardFrame
  name={districtName(card)}
  {colour}
  figure={cost && cost + Number(isBeautified)}
  kind={isBeautified ? 'beautified' : 'cost'}
  {spot}
>
  <Scene {card} {colour} />
</CardFrame>
