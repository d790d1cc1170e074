/** The sums of a purchase, for the dock. */
import { total } from '../../jewels/counts';
import { t } from '../../lib/i18n.svelte';
import type { Composer } from './composer.svelte';
import { paymentText, priceText } from './labels';

/** What the move costs, and what it earns. */
export function purchaseText({ aids, view }: Composer, move: string, card: number): string {
  const { pays = {}, gold_cards, nobles, posts, cities } = aids.outcomes[move] ?? {};
  const sums =
    total(pays) || gold_cards
      ? t('sp-you-pay', { tokens: paymentText(pays, gold_cards) })
      : priceText(card, aids.prices[view.seat!][card]);
  const earned = [
    nobles?.length ? t('sp-noble-follows') : '',
    posts?.length ? t('sp-post-follows') : '',
    cities?.length ? t('sp-city-follows') : '',
  ];
  return [sums, ...earned.filter(Boolean)].join(' ');
}
