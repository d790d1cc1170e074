<!-- A district that fills its parent: a card, or with less height a strip, or only a bar of colour. -->
<script lang="ts">
  import { n } from '../../../lib/i18n.svelte';
  import { fitsOnCard, type CardSize } from '../fit.svelte';
  import { districtName, districtOf } from '../pieces';
  import Building from './Building.svelte';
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

  const { colour, cost } = $derived(districtOf(edition, card));
  const { sky, deep, emblem } = $derived(SHADES[colour]);
  const form = $derived(size?.form ?? 'card');
  const isNamed = $derived(!size || fitsOnCard(districtName(card), size));
  const hasEmblem = $derived(
    form === 'card' ||
      (form === 'strip' &&
        (!isNamed || fitsOnCard(districtName(card), { ...size!, width: size!.width - EMBLEM_PX }))),
  );
</script>

<span
  class={['card-face', form, { isNamed }]}
  style:--sky={sky}
  style:--deep={deep}
  data-spot={spot}
  aria-hidden="true"
>
  {#if form === 'card' || (form === 'strip' && !isNamed)}
    <svg class="art" viewBox="0 4 60 52" preserveAspectRatio="xMidYMax meet">
      <Building {card} {colour} />
    </svg>
  {/if}
  {#if form !== 'bar'}
    {#if cost}<b class={['corner cost', { beautifiedTo }]}>
        {isPriced ? '' : n(beautifiedTo ?? cost)}
      </b>{/if}
    {#if isNamed}<span class="name">{districtName(card)}</span>{/if}
  {/if}
  {#if hasEmblem}<svg class="emblem" viewBox="0 0 12 12"><path d={emblem} /></svg>{/if}
</span>

<style>
  .cost {
    border: 1px solid #8a6210;
    border-radius: 50%;
    background: radial-gradient(#ffe9a0, #f2c037);
    color: var(--on-gold);
  }
  .beautifiedTo {
    border-radius: 25%;
    border-color: #fff;
    background: #b5307a;
    color: #fff;
  }
  .bar {
    border-radius: 2px;
    background: var(--sky);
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
  .strip .emblem {
    position: static;
    flex: none;
    width: 9px;
    margin-inline-end: 1px;
  }
  .strip.isNamed .emblem {
    fill: var(--sky);
  }
  .strip .art {
    height: 100%;
    min-width: 0;
  }
  .strip .name {
    flex: 1;
    min-height: 0;
    padding: 0;
    font-size: 12px;
    white-space: nowrap;
  }
</style>
