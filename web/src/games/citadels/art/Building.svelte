<script lang="ts">
  import type { Colour } from '../types';
  import { drawPart } from './buildings';
  import { DISTRICT_ART } from './districts';
  import { INKS, SHADES } from './palette';

  type Props = { card: string; colour: Colour; hasGround?: boolean };
  let { card, colour, hasGround = true }: Props = $props();

  const inks = $derived({ ...INKS, roof: SHADES[colour].roof });
</script>

{#if hasGround}
  <path d="M-40 52q25-22 55-8t85-14v40H-40z" fill={inks.roof} fill-opacity="0.25" />
  <path d="M-40 52h140v60H-40z" fill={SHADES[colour].deep} />
{/if}
<g stroke="#2a2033" stroke-opacity="0.55" stroke-width="0.5" stroke-linejoin="round">
  {#each DISTRICT_ART[card].split(', ').flatMap(drawPart) as { ink, path }, index (index)}
    <path d={path} fill={inks[ink]} stroke={ink === 'shade' ? 'none' : undefined} />
  {/each}
</g>
