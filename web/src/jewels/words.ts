/** Tokens and prices in words. */
import { listOf, t } from '../lib/i18n.svelte';
import type { Refusal } from '../lib/types';
import { entries, total } from './counts';
import type { Counts, Price, Token } from './types';

export const gemName = (token: Token) => t(`sp-gem-${token}`);

export const countParts = (counts: Counts) =>
  entries(counts).map(([token, count]) => t(`sp-count-${token}`, { count }));

export const countsText = (counts: Counts) =>
  total(counts) ? listOf(countParts(counts)) : t('sp-nothing');

/** What stands between a player and a card, or else what they would pay. */
export function dueText({ short, lacking, due, barred }: Price): string {
  if (barred) return t(`sp-barred-${barred}`);
  if (short)
    return t('sp-price-short', { lacking: countsText(lacking), gold: total(lacking) - short });
  return total(due)
    ? t('sp-price-due', { due: countsText(due), gold: total(lacking) })
    : t('sp-price-free');
}

/** The refusal, with the token among its details put in words. */
export const withGemNamed = ({ details, ...rest }: Refusal): Refusal => ({
  ...rest,
  details: details?.gem ? { ...details, gem: gemName(details.gem as Token) } : details,
});
