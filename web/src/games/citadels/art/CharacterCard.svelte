<script lang="ts">
  import { n } from '../../../lib/i18n.svelte';
  import { letter, type CardSize } from '../fit.svelte';
  import { characterName, characterOf } from '../pieces';
  import { emblemImage, portraitImage } from './images';
  import Name from './Name.svelte';
  import { RANK_SHADES } from './palette';

  type Props = {
    edition: string;
    character: string;
    size?: CardSize;
    spot?: string;
    isFaceOnly?: boolean;
  };
  let { edition, character, size, spot, isFaceOnly = false }: Props = $props();

  const { colour, rank } = $derived(characterOf(edition, character));
  const { sky, deep } = $derived(RANK_SHADES[rank - 1]);
  /** A card that is much wider than it is high has the name beside the face. */
  const isLying = $derived(size !== undefined && size.width > 1.7 * size.height);
  const room = $derived(
    size && isLying
      ? { ...size, form: 'card' as const, width: size.width - size.height * 0.8 }
      : size,
  );
  const lettering = $derived(isFaceOnly ? undefined : letter(characterName(character), room));
</script>

<span
  class={['card-face', { isLying }]}
  style:--sky={sky}
  style:--deep={deep}
  data-spot={spot}
  aria-hidden="true"
>
  <span class="art" style:background-image={portraitImage(character)}></span>
  <b class="corner rank" data-fact>{n(rank)}</b>
  {#if colour && !isLying}
    <span class="emblem" style:background-image={emblemImage(colour, deep)}></span>
  {/if}
  {#if lettering}<Name {lettering} />{/if}
</span>

<style>
  .isLying {
    flex-direction: row;
  }
  .isLying .art {
    flex: none;
    width: auto;
    aspect-ratio: 0.8;
  }
  .isLying > :global(.name) {
    flex: 1;
  }
  .isLying .rank {
    top: auto;
    bottom: 0;
    inset-inline-start: 0;
    width: 0.9em;
    height: 1em;
  }
  .rank {
    border-radius: 0.25em;
    background: var(--deep);
    color: #fff;
  }
</style>
