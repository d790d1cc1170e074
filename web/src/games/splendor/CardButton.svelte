<script lang="ts">
  import { t } from '../../lib/i18n.svelte';
  import { seatLetter } from '../../lib/names';
  import { preferences } from '../../lib/preferences.svelte';
  import CardFace from './art/CardFace.svelte';
  import Stronghold from './art/Stronghold.svelte';
  import type { Composer } from './composer.svelte';
  import { cardLabel, priceText } from './labels';
  import { cardOf, garrison } from './pieces';
  import Shortfall from './Shortfall.svelte';
  import type { Price } from './types';

  type Props = { card: number; composer: Composer; price?: Price; isNew?: boolean };
  let { card, composer, price, isNew = false }: Props = $props();

  const piece = $derived(`card:${card}`);
  const held = $derived(garrison(composer.view, card));
  const label = $derived(
    [
      isNew ? t('sp-new') : '',
      cardLabel(card),
      held ? t('sp-garrison', { name: seatLetter(held.seat), count: held.count }) : '',
      price ? priceText(card, price) : '',
    ].join(' '),
  );
</script>

<button
  class={['piece', { target: composer.isTarget(piece), pointed: composer.isPointed(piece) }]}
  data-chance={composer.chanceAt(piece)}
  data-piece={piece}
  aria-pressed={composer.focus === piece || composer.destination === card}
  onclick={(event) => composer.tap(event.currentTarget)}
>
  <span class="unseen">{label}</span>
  <CardFace card={cardOf(card)} due={preferences.myPrices ? price?.due : undefined}>
    {#if held}<span class="tower"><Stronghold {...held} spot="stronghold-{card}" /></span>{/if}
    {#if price && !price.barred}
      <span class={['mark', { held, wide: price.short > 9 }]}>
        <Shortfall short={price.short} />
      </span>
    {/if}
  </CardFace>
  {#if isNew}<span class="new"></span>{/if}
</button>

<style>
  button {
    width: 100%;
    height: 100%;
  }
  .mark {
    position: absolute;
    inset-block-end: 3cqh;
    inset-inline-end: 3cqw;
    display: flex;
    font-size: max(14px, 14cqw);
  }
  .tower {
    position: absolute;
    inset-block-start: max(18px, min(28cqh, 36cqw));
    inset-inline-end: 2cqw;
    font-size: max(15px, min(22cqh, 30cqw));
  }
  @container card (width < 66px) or (height < 64px) {
    .mark.held {
      display: none;
    }
  }
  @container card (width < 66px) {
    .mark {
      inset-block-start: max(19px, 26cqh);
      inset-block-end: auto;
      inset-inline-end: 1px;
    }
  }
  /* On a card both narrow and low, the cost takes two columns, and only a corner is left. */
  @container card (width < 56px) and (height < 71px) {
    .mark,
    .mark.held {
      inset-block: auto 1px;
      inset-inline-end: 0;
      display: flex;
    }
    .mark.wide {
      display: none;
    }
    .mark > :global(.shortfall) {
      min-width: 14px;
      padding: 0;
      border-radius: 3px;
      letter-spacing: -0.05em;
    }
  }
  @container card (height < 46px) or (width < 48px) {
    .mark,
    .mark.held {
      display: none;
    }
  }
  .new {
    position: absolute;
    top: -0.4em;
    left: calc(50% - 0.55em);
    width: 1.1em;
    height: 1.1em;
    background: #8b4fe8;
    clip-path: polygon(50% 0, 64% 36%, 100% 50%, 64% 64%, 50% 100%, 36% 64%, 0 50%, 36% 36%);
  }
</style>
