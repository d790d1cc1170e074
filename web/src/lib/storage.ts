/** What this device holds of its player's tables: their secrets, and what the results add up to. */

import { Slot, Slots } from './store';
import type { Summary } from './types';

export interface Keys {
  tokens: string[];
  host?: string;
  invite?: string;
  /** The number of the last chat message that was read here. */
  chatRead?: number;
  /** The result has been announced here, and the game went on for practice. */
  knowsResult?: boolean;
}

/** What the ladder reads of a finished table. */
export type Played = Pick<Summary, 'id' | 'game' | 'rated' | 'practice' | 'result' | 'my_seats'> & {
  seats: { bot: string | null }[];
};

/** Where a player stands in one game. Each level is a bot's name. */
export interface GameStanding {
  matched: string;
  next: string;
  beaten: string[];
  /** The latest games against bots, newest first. */
  recent: Played[];
}

/** What `standing.ts` last read, kept so that a page can show it before any answer comes. */
export interface Standing {
  /** The tables that wait for the player. */
  due?: Summary[];
  /** The newest finished table. */
  newest?: { id: string; game: string; at: number };
  /** It has only the games that the player has finished against bots. */
  games?: Record<string, GameStanding>;
}

export const standing = new Slot<Standing>('standing');

const tableKeys = new Slots<Keys>('table');

export const keysOf = (table: string): Keys => tableKeys.at(table).read() ?? { tokens: [] };

export function updateKeys(table: string, change: Partial<Keys>): void {
  tableKeys.at(table).update((keys) => ({ tokens: [], ...keys, ...change }));
}

export function addToken(table: string, token: string): void {
  tableKeys
    .at(table)
    .update((keys) => ({ ...keys, tokens: [...new Set([...(keys?.tokens ?? []), token])] }));
}

/** A rematch shares its table's secrets and chat. True if that gave this device a seat. */
export function inheritKeys(rematch: string, table: string): boolean {
  if (tableKeys.at(rematch).read() || !keysOf(table).tokens.length) return false;
  updateKeys(rematch, { ...keysOf(table), knowsResult: undefined });
  return true;
}

/** The levels that were beaten at the table stay beaten. */
export function forgetTable(table: string): void {
  tableKeys.at(table).remove();
  standing.update((kept) => ({ ...kept, due: kept?.due?.filter(({ id }) => id !== table) }));
}

export function forgetTables(): void {
  standing.remove();
  for (const [table, { invite, tokens }] of tableKeys.entries()) {
    // An invite that brought the player to sign in is still good.
    if (invite && !tokens.length) tableKeys.at(table).write({ tokens: [], invite });
    else tableKeys.at(table).remove();
  }
}
