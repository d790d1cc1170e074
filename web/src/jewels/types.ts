/** What Splendor and Splendor Duel have in common. This folder holds all that their tables share. */

export const GEMS = ['white', 'blue', 'green', 'red', 'black'] as const;
/** Every kind of token. Only Duel has pearls. */
export const KINDS = [...GEMS, 'pearl', 'gold'] as const;
export type Gem = (typeof GEMS)[number];
export type Token = (typeof KINDS)[number];
export type Counts = Partial<Record<Token, number>>;

export type Deck = { level: number; orient?: boolean };

/** What a card costs one player. */
export interface Price {
  due: Counts;
  lacking: Counts;
  short: number;
  barred?: string;
}
