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

export function priceText({ short, lacking, due }: Price): string {
  if (short)
    return t('sp-price-short', { lacking: countsText(lacking), gold: total(lacking) - short });
  return total(due)
    ? t('sp-price-due', { due: countsText(due), gold: total(lacking) })
    : t('sp-price-free');
}

export const cardLabel = (id: number) =>
  t('sp-card-label', {
    level: cardOf(id).level,
    gem: gemName(cardOf(id).bonus),
    points: cardOf(id).points,
    cost: countsText(cardOf(id).cost),
  });

export const nobleLabel = (id: number) =>
  t('sp-noble', { points: nobleOf(id).points, needs: countsText(nobleOf(id).needs) });

/** For a card, a noble or a card's back. */
export function labelOf(piece: string): string {
  const [kind, id] = [piece.split(':')[0], Number(piece.split(':')[1])];
  if (kind === 'card') return cardLabel(id);
  return kind === 'noble' ? nobleLabel(id) : t('sp-hidden-card', { level: id });
}

export const byGem = (cards: number[]) =>
  cards.toSorted(
    (a, b) => TOKENS.indexOf(cardOf(a).bonus) - TOKENS.indexOf(cardOf(b).bonus) || a - b,
  );

/** The pieces that a move is about. */
export function piecesOf(move: string): string[] {
  const [verb, ...words] = move.split(' ');
  if (verb === 'take') return words.map((gem) => `token:${gem}`);
  const kind = words[0] === 'deck' ? 'deck' : verb === 'noble' ? 'noble' : 'card';
  return [`${kind}:${words.at(-1)}`];
}
