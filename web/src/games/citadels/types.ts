import type { Refusal } from '../../lib/types';

export const COLOURS = ['yellow', 'blue', 'green', 'red', 'purple'] as const;
export type Colour = (typeof COLOURS)[number];

export interface Edition {
  characters: Record<string, { rank: number; colour: Colour | null }>;
  districts: Record<string, { colour: Colour; cost: number | null; copies: number }>;
  presets: string[];
}

export interface Catalog {
  editions: Record<string, Edition>;
}

export type Setup = {
  edition: string;
  characters: string[];
  purple: string[];
  city_size: number;
  gather_first: boolean;
  spare_own_city: boolean;
};

export interface Player {
  coins: number;
  city: string[];
  /** The cards that the viewer knows to be there. */
  hand: string[];
  hand_size: number;
  characters: string[];
  suspects: string[];
  size: number;
  score: number;
  points: { districts: number; colours: number; completion: number; purple: number };
}

export interface Markers {
  on: string[];
  real: string | null;
}

export interface Task {
  step: string;
  seat: number;
  target: number;
  count?: number;
  card?: string;
}

export interface View {
  options: Setup;
  seat: number | null;
  to_move: number | null;
  round: number;
  crown: number;
  players: Player[];
  size_to_complete: number;
  deck_size: number;
  tax_pot: number;
  completed: number[];
  shielded: number | null;
  face_up: string[];
  called: number;
  shown: string[];
  killed: string | null;
  robbed: string | null;
  bewitched: string | null;
  warrants: Markers | null;
  threats: Markers | null;
  site: string | null;
  aside: string[];
  museum_size: number;
  turn: { seat: number; gathered: boolean };
  agenda: Task[];
  /** What each legal move costs or brings. */
  amounts: Record<string, number>;
  result: { winners: number[]; reason: string; tie_break: boolean } | null;
}

export interface Built {
  card: string;
  /** Its name in a move, where only the beautified one of two that differ says so. */
  piece: string;
  is_beautified: boolean;
  value: number;
  bonus: number;
}

export interface Aids {
  cities: { districts: Built[]; in_hand: Record<string, number> }[];
  /** What each card of the viewer's hand would cost to build. */
  prices: Record<string, number>;
  turn: {
    has_gathered: boolean;
    builds: number;
    build_limit: number;
    income: number | null;
    has_taken_income: boolean;
    has_used_power: boolean;
    may_use_power: boolean;
  } | null;
  tie_break: { by: string; seats: number[]; figures: number[] } | null;
  yields: Record<string, { coins: number; cards: number; kept: number }>;
  /** The moves that are collected by themselves before a last act. */
  gains: string[];
  /** For each last act, a move of each kind that it would rule out. */
  forfeits: Record<string, string[]>;
  cautions: Record<string, string>;
  /** For each verb that is played on several pieces, how many. */
  several: Record<string, { least: number; most: number; coins_due?: number }>;
  refusals: Record<string, Refusal>;
}

export interface CitadelsEvent {
  type: string;
  version: number;
  seat?: number;
  target?: number;
  count?: number;
  colour?: Colour;
  card?: string | null;
  cards?: string[] | null;
  character?: string | null;
  characters?: string[] | null;
}
