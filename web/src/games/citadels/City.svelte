<script lang="ts">
  import { t } from '../../lib/i18n.svelte';
  import DistrictCard from './art/DistrictCard.svelte';
  import CardRow from './CardRow.svelte';
  import type { Composer } from './composer.svelte';
  import { LEAST_DIGIT_HEIGHT } from './fit.svelte';
  import PieceButton from './PieceButton.svelte';
  import { labelOf, pieceOf, withCopies } from './pieces';
  import Price from './Price.svelte';

  /** `fresh` are the districts that have come since the viewer's last turn. */
  let {
    composer,
    seat,
    fresh = [],
  }: { composer: Composer; seat: number; fresh?: string[] } = $props();

  const { view, aids } = $derived(composer);
  const { edition } = $derived(view.options);
  const { size: built } = $derived(view.players[seat]);
  const { districts } = $derived(aids.cities[seat]);
  const lots = $derived(Math.max(0, view.size_to_complete - built));
  const places = $derived(withCopies(districts.map(({ piece }) => `city:${seat}:${piece}`)));
</script>

<CardRow
  items={places}
  keyOf={(place) => place}
  {lots}
  label={t('ci-city', { count: built, size: view.size_to_complete })}
>
  {#snippet children(place, size, index)}
    {const district = $derived(districts[index])}
    {const price = $derived(composer.priceAt(place))}
    {#snippet face()}
      <DistrictCard
        {edition}
        card={district.card}
        beautifiedTo={district.is_beautified ? district.value : undefined}
        {size}
        isPriced={price !== undefined}
        spot="city-{seat}-{district.card}"
      />
    {/snippet}
    {#if size.form === 'card'}
      <PieceButton
        {place}
        piece={pieceOf(district)}
        label={labelOf(edition, pieceOf(district))}
        {composer}
        isMinor
      >
        {@render face()}
        {#if fresh.includes(district.card)}<span class="new" title={t('new')}></span>{/if}
      </PieceButton>
    {:else}
      <!-- Too small to tap: the whole mat opens instead. -->
      <span
        class={[
          'piece summary',
          {
            target: composer.isTarget(place),
            chosen: composer.isChosen(place),
            pointed: composer.isPointed(place),
          },
        ]}
      >
        {@render face()}
        {#if price !== undefined && size.height >= LEAST_DIGIT_HEIGHT}<Price
            {price}
            isFlat={size.form === 'bar'}
          />{/if}
      </span>
    {/if}
  {/snippet}
</CardRow>

<style>
  .summary {
    pointer-events: none;
  }
  .chosen {
    z-index: 3;
    outline: 3px solid var(--gold);
    box-shadow: 0 0 0 5px var(--night);
  }
  .new {
    position: absolute;
    top: -0.4em;
    left: calc(50% - 0.5em);
    width: 1em;
    height: 1em;
    background: #8b4fe8;
    clip-path: polygon(50% 0, 64% 36%, 100% 50%, 64% 64%, 50% 100%, 36% 64%, 0 50%, 36% 36%);
  }
</style>
