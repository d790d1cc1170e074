/** Tokens and bonuses, counted by kind. */
import { KINDS, type Counts, type Token } from './types';

/** The counts that are not zero, in the usual order. */
export const entries = (counts: Counts) =>
  KINDS.filter((token) => counts[token]).map((token) => [token, counts[token]!] as const);

export const total = (counts: Counts) => entries(counts).reduce((sum, [, count]) => sum + count, 0);

export const oneByOne = (counts: Counts) =>
  entries(counts).flatMap(([token, count]) => Array<Token>(count).fill(token));

export function tally(tokens: Token[]): Counts {
  return Object.fromEntries(
    KINDS.map((token) => [token, tokens.filter((listed) => listed === token).length]),
  );
}
