<script lang="ts">
  import CharacterCard from './art/CharacterCard.svelte';
  import DistrictCard from './art/DistrictCard.svelte';
  import Face from './art/Face.svelte';
  import { districtImage } from './art/images';
  import { SHADES } from './art/palette';
  import Token, { type TokenName } from './art/Token.svelte';
  import { districtOf, labelOf } from './pieces';

  type Props = { piece: string; view: { options: { edition: string } }; isSmall?: boolean };
  let { piece, view, isSmall = false }: Props = $props();

  const [kind, name, value] = $derived(piece.split(':'));
  const { edition } = $derived(view.options);
</script>

{#if kind === 'token'}
  <span class="inline-piece"><Token name={name as TokenName} /></span>
{:else if !isSmall}
  <span class="large" data-piece={piece} role="img" aria-label={labelOf(edition, piece)}>
    {#if kind === 'character'}<CharacterCard {edition} character={name} />
    {:else}<DistrictCard {edition} card={name} beautifiedTo={Number(value) || undefined} />{/if}
  </span>
{:else if kind === 'character'}
  <span class="inline-piece small" data-piece={piece}><Face {edition} character={name} /></span>
{:else}
  {const { colour } = $derived(districtOf(edition, name))}
  <span class="inline-piece small" data-piece={piece}>
    <span
      class="building"
      style:background-color={SHADES[colour].sky}
      style:background-image={districtImage(name, colour)}
    ></span>
  </span>
{/if}

<style>
  .large {
    display: block;
    flex: none;
    width: var(--picture-width, 74px);
    height: calc(var(--picture-width, 74px) * 1.35);
    --name-size: max(12px, var(--picture-width, 74px) / 7);
  }
  .small {
    font-size: 1.55em;
  }
  .building {
    width: 1.1em;
    height: 1em;
    border-radius: 0.15em;
    background: center bottom / cover no-repeat;
  }
</style>
