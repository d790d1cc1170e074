import type { Refusal } from '../../lib/types';

export const GEMS = ['white', 'blue', 'green', 'red', 'black'] as const;
export const TOKENS = [...GEMS, 'gold'] as const;
export type Gem = (typeof GEMS)[number];
export type Token = (typeof TOKENS)[number];
export type Counts = Partial<Record<Token, number>>;

export interface Card {
  id: number;
  level: number;
  bonus: Gem;
  points: number;
  cost: Counts;
}
export interface Noble {
  id: number;
  points: number;
  needs: Counts;
}

export interface Catalog {
  cards: Card[];
  nobles: Noble[];
  options: { target: number; short_takes: boolean; extra_nobles: boolean; strict_limit: boolean };
  limits: { tokens: number; reserved: number; target: number };
}

export interface Player {
  tokens: Record<Token, number>;
  bonuses: Record<Gem, number>;
  points: number;
  cards: number[];
  nobles: number[];
  reserved: { card: number | null; level: number; blind: boolean }[];
}

/** What a card costs one player, as the engine works it out. */
export interface Price {
  due: Counts;
  lacking: Counts;
  short: number;
}

export interface View {
  options: Catalog['options'];
  seat: number | null;
  round: number;
  to_move: number | null;
  phase: 'act' | 'pay' | 'return' | 'noble' | 'over';
  last_round: boolean;
  bank: Record<Token, number>;
  decks: number[];
  market: (number | null)[][];
  nobles: number[];
  players: Player[];
  purchase: { card: number; payment: Counts } | null;
  result: { winners: number[]; reason: string; tie_break: boolean } | null;
}

export interface Aids {
  /** By seat, and then by card. */
  prices: Record<string, Price>[];
  /** By seat, the bonuses still lacking for each noble. */
  nobles: Record<string, Counts>[];
  /** What follows from each legal action. */
  outcomes: Record<
    string,
    {
      pays: Counts;
      asks_how_to_pay: boolean;
      brings_gold: boolean;
      returns: number;
      nobles: number[];
    }
  >;
  refusals: Record<string, Refusal>;
}

export type SplendorEvent = { version: number } & (
  | { type: 'take' | 'return'; seat: number; tokens: Counts }
  | { type: 'reserve'; seat: number; card: number; gold: boolean }
  | { type: 'reserve-deck'; seat: number; level: number; gold: boolean }
  | { type: 'draw'; seat: number; level: number; card: number | null }
  | { type: 'buy'; seat: number; card: number; source: string; payment: Counts }
  | { type: 'deal' | 'refill'; card: number; level: number }
  | { type: 'noble'; seat: number; noble: number }
  | { type: 'pass' | 'last-round'; seat: number }
  | { type: 'deal-noble' | 'game-over' }
);
