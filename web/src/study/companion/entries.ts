/** What was entered of a game at a real table, and how each game is followed. */
import type { FollowedTable, StartAndMoves } from '../../lib/openapi';
import type { Options } from '../../lib/types';
import type { Completions } from './completion';

export interface Entries {
  players: number;
  seat: number;
  expansions?: string[];
  options?: Options;
  names?: (string | null)[];
  moves: string[];
  /** Where each entry begins among the moves, so that a gesture is mended as one. */
  gestures?: number[];
}

/** How one game is followed. */
export interface Following {
  game: string;
  /** The key under which this browser keeps the entries. */
  key: string;
  /** Options that let in what people do at a real table, though the rulebook does not. */
  leniency?: Options;
  optionsOf(entries: Entries): Options;
  /** The entries hold only what the seat saw, and the engine asks for what it needs. */
  isObserved: boolean;
  /** Entries of one kind stand in for each other: a deal for a deal, a move for a move. */
  kindOf(move: string): string;
  /** The later entries, once an earlier one has been changed. */
  adapt?(later: string[][], was: string[], now: string[]): string[][];
  /** The entries that a typed text may stand for. `describe` puts one in the reader's language. */
  completions(text: string, table: FollowedTable, describe: (entry: string) => string): Completions;
  /** Lines that show how entries are typed. */
  examples: string[];
}

export const UNSEEN = 'deal ?';

/** Groups the moves into entries. Moves before the first noted gesture are an entry each. */
export function groupsOf({ moves, gestures = [] }: Entries): string[][] {
  const single = moves.slice(0, gestures[0]).flatMap((move, at) => (move === UNSEEN ? [] : [at]));
  const starts = [...single, ...gestures];
  return starts.map((start, at) => moves.slice(start, starts[at + 1]));
}

export function withGroups(entries: Entries, groups: string[][]): Entries {
  let start = 0;
  const gestures = groups.map((group) => (start += group.length) - group.length);
  return { ...entries, moves: groups.flat(), gestures };
}

/** The record of the first `count` entries, or of all of them. */
export function recordOf(how: Following, entries: Entries, count?: number): StartAndMoves {
  const options = { ...how.optionsOf(entries), ...how.leniency };
  const start = { game: how.game, players: entries.players, options };
  return { start, moves: groupsOf(entries).slice(0, count).flat() };
}
