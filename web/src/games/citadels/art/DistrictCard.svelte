<!-- A district that fills its parent: a card, or with less height a strip, or only a bar of colour. -->
<script lang="ts">
  import { n } from '../../../lib/i18n.svelte';
  import { LEAST_DIGIT_HEIGHT, letter, type CardSize } from '../fit.svelte';
  import { districtName, districtOf } from '../pieces';
  import { districtImage, emblemImage } from './images';
  import Name from './Name.svelte';
  import { SHADES } from './palette';

  interface Props {
    edition: string;
    card: string;
    /** Its value in a city, where the Artist's coin has raised it. */
    beautifiedTo?: number;
    /** Without a size there is room for everything. */
    size?: CardSize;
    spot?: string;
    /** A price lies over its cost. */
    isPriced?: boolean;
  }
  let { edition, card, beautifiedTo, size, spot, isPriced = false }: Props = $props();

  const EMBLEM_PX = 11;
  // A narrower card has no room for a round coin beside its emblem.
  const ROOMY_PX = 33;

  const { colour, cost } = $derived(districtOf(edition, card));
  const { sky, deep } = $derived(SHADES[colour]);
  const form = $derived(size?.form ?? 'card');
  const name = $derived(districtName(card));
  /** A strip has its emblem only where the name needs none of that room. */
  const beside = $derived.by(() => {
    const narrower =
      form === 'strip' ? letter(name, { ...size!, width: size!.width - EMBLEM_PX }) : undefined;
    return narrower?.squeeze === 1 ? narrower : undefined;
  });
  const lettering = $derived(beside ?? letter(name, size));
  const isNamed = $derived(lettering !== undefined);
  const hasCost = $derived(Boolean(cost) && (!size || size.height >= LEAST_DIGIT_HEIGHT));
  const isNarrow = $derived(size?.form === 'card' && size.width < ROOMY_PX);
  const hasEmblem = $derived(
    form === 'bar' ? hasCost && size!.width > 2 * EMBLEM_PX : form === 'card' || !isNamed || beside,
  );
</script>

<span
  class={['card-face', form, { isNamed, isNarrow }]}
  style:--sky={sky}
  style:--deep={deep}
  data-spot={spot}
  aria-hidden="true"
>
  {#if form === 'card' || (form === 'strip' && !isNamed)}
    <span class="art" style:background-image={districtImage(card, colour)}></span>
  {/if}
  {#if hasCost}
    <b class={['corner cost', { beautifiedTo }]} data-fact>
      {isPriced ? '' : n(beautifiedTo ?? cost!)}
    </b>
  {/if}
  {#if lettering}<Name {lettering} />{/if}
  {#if hasEmblem}
    {const fill = $derived(form === 'strip' && isNamed ? sky : deep)}
    <span class="emblem" style:background-image={emblemImage(colour, fill)}></span>
  {/if}
</span>

<style>
  .cost {
    border: 1px solid #8a6210;
    border-radius: 50%;
    background: #f8d565;
    color: var(--on-gold);
  }
  .beautifiedTo {
    border-radius: 25%;
    border-color: #fff;
    background: #b5307a;
    color: #fff;
  }
  .isNarrow .cost {
    z-index: 1;
    inset-inline-start: 0;
    width: auto;
    min-width: 10px;
    border-radius: 5px;
  }
  .isNarrow .emblem {
    inset-inline-end: 1px;
    width: 8px;
  }
  .bar {
    flex-direction: row;
    align-items: center;
    justify-content: center;
    gap: 2px;
    border-width: 1px;
    border-radius: 2px;
    background: var(--sky);
    box-shadow: none;
  }
  .bar .cost {
    position: static;
    width: auto;
    height: auto;
    border: 0;
    background: none;
    color: var(--night);
    font-size: 12px;
  }
  .strip {
    flex-direction: row;
    align-items: center;
    border-radius: 4px;
  }
  .strip.isNamed {
    background: var(--deep);
  }
  .strip .cost {
    position: static;
    margin-inline-start: -1px;
    flex: none;
    order: -1;
    font-size: 12px;
  }
  .bar .emblem,
  .strip .emblem {
    position: static;
    flex: none;
    width: 9px;
    margin-inline-end: 1px;
  }
  .strip .art {
    height: 100%;
    min-width: 0;
  }
  .strip > :global(.name) {
    flex: 1;
    min-width: 0;
    min-height: 0;
    padding: 0;
    font-size: 12px;
  }
</style>
