/** Pieces and prices in words. */

import { entries, total } from '../../jewels/counts';
import type { Counts, Deck, Gem } from '../../jewels/types';
import { countParts, countsText, dueText, gemName } from '../../jewels/words';
import { listOf, t } from '../../lib/i18n.svelte';
import { cardOf, cityOf, copiedBy, nobleOf, parts, postOf } from './pieces';
import type { Card, Distance, Owners, Price } from './types';

const hyphenated = (name: string) => name.replaceAll('_', '-');

/** Bought cards by their bonuses, such as "3 ruby cards and 1 onyx card". */
export const cardsText = (bonuses: Counts) =>
  listOf(entries(bonuses).map(([gem, count]) => t('sp-cards-of', { gem: gemName(gem), count })));

/** `cards` is how many gold cards go with the tokens. */
export function paymentText(tokens: Counts, cards = 0): string {
  if (!cards) return countsText(tokens);
  return listOf([...countParts(tokens), t('sp-gold-cards', { count: cards })]);
}

function bonusName(card: Card): string {
  if (card.bonus === 'copy') return t('sp-bonus-copy');
  const gem = gemName(card.bonus === 'none' ? 'gold' : card.bonus);
  return 'kind' in card && card.bonus_count > 1 ? t('sp-bonus-double', { gem }) : gem;
}

export const discardsOf = (card: Card): Counts => ('kind' in card ? card.discard : {});

export const costText = (card: Card) =>
  total(discardsOf(card)) ? cardsText(discardsOf(card)) : countsText(card.cost);

export function cardName(id: number): string {
  const card = cardOf(id);
  return t('sp-card', { level: card.level, gem: bonusName(card), points: card.points });
}

/** What a piece's words depend on at one table. Without it, they are those of the printed piece. */
export interface Setting {
  hasNobles?: boolean;
  /** The colour that the card has been given, if it is a copy card. */
  copied?: Gem;
}

export const settingOf = (piece: string, table?: Owners): Setting => ({
  hasNobles: table?.nobles && table.nobles.length > 0,
  copied: table && copiedBy(table, piece),
});

/** What an Orient card does. Empty for any other. */
export function effectText(card: Card, { hasNobles = true, copied }: Setting = {}): string {
  if (!('kind' in card)) return '';
  if (copied) return t('sp-copied', { gem: gemName(copied) });
  const isVoid = card.kind === 'reserve_noble' && !hasNobles;
  return t(isVoid ? 'sp-effect-no-noble' : `sp-effect-${hyphenated(card.kind)}`);
}

export function cardLabel(id: number, setting?: Setting): string {
  const card = cardOf(id);
  const facts = { level: card.level, gem: bonusName(card), points: card.points };
  return `${t('sp-card-label', { ...facts, cost: costText(card) })} ${effectText(card, setting)}`.trim();
}

export function priceText(card: number, price: Price): string {
  const isPaidInCards = !price.barred && !price.short && total(discardsOf(cardOf(card)));
  return isPaidInCards
    ? t('sp-price-due', { due: costText(cardOf(card)), gold: 0 })
    : dueText(price);
}

export function distanceText({ bonuses, any_one_colour, points, nobles }: Distance): string {
  return listOf([
    ...(points ? [t('points', { points })] : []),
    ...(total(bonuses) ? [cardsText(bonuses)] : []),
    ...(any_one_colour ? [t('sp-need-alike', { count: any_one_colour })] : []),
    ...(nobles ? [t('sp-need-noble')] : []),
  ]);
}

export const nobleLabel = (id: number) =>
  t('sp-noble', { points: nobleOf(id).points, needs: cardsText(nobleOf(id).needs) });

export const powerText = (post: number) => t(`sp-power-${hyphenated(postOf(post).power)}`);

/** All that a noble, a city or a post asks for. */
export function needsOf(piece: string): Distance {
  const { kind, id } = parts(piece);
  const nothing = { any_one_colour: 0, points: 0, nobles: 0 };
  if (kind === 'noble') return { ...nothing, bonuses: nobleOf(id).needs };
  const { needs, ...rest } = kind === 'city' ? cityOf(id) : postOf(id);
  return { ...nothing, ...rest, bonuses: needs };
}

export const deckLabel = ({ level, orient }: Deck, count: number) =>
  t(orient ? 'sp-orient-deck' : 'sp-deck', { level, count });

/** A piece's description in words. It does not handle tokens or decks. */
export function labelOf(piece: string, table?: Owners): string {
  const { kind, id, deck } = parts(piece);
  if (kind === 'card') return cardLabel(id, settingOf(piece, table));
  if (kind === 'noble') return nobleLabel(id);
  if (kind === 'back') return t(deck.orient ? 'sp-hidden-orient' : 'sp-hidden-card', { level: id });
  const needs = distanceText(needsOf(piece));
  return kind === 'city' ? t('sp-city', { needs }) : t('sp-post', { needs, power: powerText(id) });
}
