<script lang="ts">
  import '../../jewels/art/new.css';
  import Shortfall from '../../jewels/Shortfall.svelte';
  import { dueText } from '../../jewels/words';
  import { t } from '../../lib/i18n.svelte';
  import { preferences } from '../../lib/preferences.svelte';
  import CardFace from './art/CardFace.svelte';
  import type { Composer } from './composer.svelte';
  import { cardLabel, sentences } from './labels';
  import PieceButton from './PieceButton.svelte';
  import { cardOf } from './pieces';

  /** With a `rival`, the mark tells how near that seat is, and not the viewer. */
  type Props = { card: number; composer: Composer; rival?: number; isNew?: boolean };
  let { card, composer, rival, isNew = false }: Props = $props();

  const price = $derived(composer.aids.prices[rival ?? composer.view.seat ?? -1]?.[card]);
  const isPriced = $derived(price && !price.barred);
  const printed = $derived(cardLabel(card));
  const label = $derived(sentences(isNew && t('sp-new'), printed, price && dueText(price)));
</script>

{#snippet mark()}<Shortfall short={price.short} seat={rival} />{/snippet}

<PieceButton piece="card:{card}" {label} {composer} class={{ new: isNew }}>
  <CardFace
    card={cardOf(card)}
    due={preferences.myPrices && isPriced && rival === undefined ? price.due : undefined}
    mark={isPriced ? mark : undefined}
  />
</PieceButton>
