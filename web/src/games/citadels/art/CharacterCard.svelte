<script lang="ts">
  import { n } from '../../../lib/i18n.svelte';
  import { fitsOnCard, type CardSize } from '../fit.svelte';
  import { characterName, characterOf } from '../pieces';
  import { RANK_SHADES, SHADES } from './palette';
  import Portrait from './Portrait.svelte';

  type Props = { edition: string; character: string; size?: CardSize; spot?: string };
  let { edition, character, size, spot }: Props = $props();

  const { colour, rank } = $derived(characterOf(edition, character));
  const { sky, deep } = $derived(RANK_SHADES[rank - 1]);
  /** A card that is much wider than it is high has the name beside the face. */
  const isLying = $derived(size !== undefined && size.width > 1.7 * size.height);
  const room = $derived(
    size && isLying
      ? { ...size, form: 'card' as const, width: size.width - size.height * 0.8 }
      : size,
  );
  const isNamed = $derived(
    !room || ((isLying || room.height > 56) && fitsOnCard(characterName(character), room)),
  );
</script>

<span
  class={['card-face', { isLying }]}
  style:--sky={sky}
  style:--deep={deep}
  data-spot={spot}
  aria-hidden="true"
>
  <svg class="art" viewBox="7 0 50 60" preserveAspectRatio="xMidYMax meet">
    <circle cx="30" cy="27" r="21" fill="#fff" fill-opacity="0.4" />
    <Portrait {character} />
  </svg>
  <b class="corner rank">{n(rank)}</b>
  {#if colour && !isLying}
    <svg class="emblem" viewBox="0 0 12 12"><path d={SHADES[colour].emblem} /></svg>
  {/if}
  {#if isNamed}<span class="name">{characterName(character)}</span>{/if}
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
  .isLying .name {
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
