/** The engine's cards and nobles, and their names in words. */

import { listOf, t } from '../../lib/i18n.svelte';
import { TOKENS, type Catalog, type Counts, type Price, type Token } from './types';

export let catalog: Catalog;

export function useCatalog(given: Catalog): void {
  catalog = given;
}

export const cardOf = (id: number) => catalog.cards[id - 1];
export const nobleOf = (id: number) => catalog.nobles[id - 1];

/** The counts that are not zero, in the usual order. */
export const entries = (counts: Counts) =>
  TOKENS.filter((token) => counts[token]).map((token) => [token, counts[token]!] as const);

export const total = (counts: Counts) => entries(counts).reduce((sum, [, count]) => sum + count, 0);

export const oneByOne = (counts: Counts) =>
  entries(counts).flatMap(([token, count]) => Array<Token>(count).fill(token));

export function tally(tokens: Token[]): Counts {
  return Object.fromEntries(
    TOKENS.map((token) => [token, tokens.filter((own) => own === token).length]),
  );
}

export const gemName = (token: Token) => t(`sp-gem-${token}`);

export function countsText(counts: Counts): string {
  const parts = entries(counts).map(([token, count]) => t(`sp-count-${token}`, { count }));
  return parts.length ? listOf(parts) : t('sp-nothing');
}

export function cardName(id: number): string {
  const { level, bonus, points } = cardOf(id);
  return t('sp-card', { level, gem: gemName(bonus), points });
}

export function priceText(price: Price): string {
  if (price.short)
    return t('sp-price-short', {
      lacking: countsText(price.lacking),
      gold: total(price.lacking) - price.short,
    });
  if (!total(price.due)) return t('sp-price-free');
  const gold = total(price.lacking);
  return t('sp-price-due', { due: countsText(price.due), gold });
}

export function cardLabel(id: number, price?: Price): string {
  const label = t('sp-card-cost', { card: cardName(id), cost: countsText(cardOf(id).cost) });
  return price ? `${label}. ${priceText(price)}` : label;
}

export const nobleLabel = (id: number) =>
  t('sp-noble', { points: nobleOf(id).points, needs: countsText(nobleOf(id).needs) });
