/** The secrets that this device holds for its tables. */

import { Slots } from './store';

export interface Keys {
  tokens: string[];
  host?: string;
  invite?: string;
  /** The number of the last chat message that was read here. */
  chatRead?: number;
  /** The result has been announced here, and the game went on for practice. */
  knowsResult?: boolean;
}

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

export function forgetTables(): void {
  for (const [table, { invite, tokens }] of tableKeys.entries()) {
    // An invite that brought the player to sign in is still good.
    if (invite && !tokens.length) tableKeys.at(table).write({ tokens: [], invite });
    else tableKeys.at(table).remove();
  }
}
