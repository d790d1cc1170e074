<script lang="ts">
  import '../../jewels/art/new.css';
  import Shortfall from '../../jewels/Shortfall.svelte';
  import { t } from '../../lib/i18n.svelte';
  import { seatLetter } from '../../lib/names';
  import { preferences } from '../../lib/preferences.svelte';
  import CardFace from './art/CardFace.svelte';
  import Stronghold from './art/Stronghold.svelte';
  import type { Composer } from './composer.svelte';
  import { cardLabel, priceText } from './labels';
  import { cardOf, garrison } from './pieces';

  /** With a `rival`, the mark tells how near that seat is, and not the viewer. */
  type Props = { card: number; composer: Composer; rival?: number; isNew?: boolean };
  let { card, composer, rival, isNew = false }: Props = $props();

  const { view, aids } = $derived(composer);
  const piece = $derived(`card:${card}`);
  const held = $derived(garrison(view, card));
  const priceFor = (seat: number | null) => aids.prices[seat ?? -1]?.[card];
  const price = $derived(priceFor(view.seat));
  const marked = $derived(rival === undefined ? price : priceFor(rival));
  const hasNobles = $derived(view.nobles.length > 0);

  // Each part is worded again only when its own facts change.
  const printedLabel = $derived(cardLabel(card, { hasNobles }));
  const priceLabel = $derived(price ? priceText(card, price) : '');
  const heldLabel = $derived(
    held ? t('sp-garrison', { name: seatLetter(held.seat), count: held.count }) : '',
  );
  const isBesieged = $derived(held && held.count > 1);
  const isTarget = $derived(composer.isTarget(piece));
</script>

{#snippet mark()}<Shortfall short={marked!.short} seat={rival} />{/snippet}
{#snippet towers()}<Stronghold {...held!} spot="stronghold-{card}" />{/snippet}

<button
  class={[
    'piece',
    { target: isTarget, pointed: composer.isPointed(piece), new: isNew },
    { isBesieged },
  ]}
  data-chance={composer.chanceAt(piece)}
  data-piece={piece}
  aria-pressed={composer.focus === piece || composer.destination === card}
  onclick={(event) => composer.tap(event.currentTarget)}
>
  <span class="unseen">{isNew ? t('sp-new') : ''} {printedLabel} {heldLabel} {priceLabel}</span>
  <CardFace
    card={cardOf(card)}
    due={preferences.myPrices && rival === undefined && !price?.barred ? price?.due : undefined}
    mark={marked && !marked.barred ? mark : undefined}
    pieces={held && towers}
  />
</button>

<style>
  button {
    width: 100%;
    height: 100%;
  }
  /* Where several towers stand in the top of a small card, they take the place of its mark. */
  @container card (width < 70px) and (height < 61px) {
    .isBesieged :global(.hasDue .mark) {
      display: none;
    }
  }
  @container card (width < 70px) and (height < 46px) {
    .isBesieged :global(.card .mark) {
      display: none;
    }
  }
</style>
