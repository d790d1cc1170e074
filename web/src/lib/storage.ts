/** What this browser remembers. Where storage is blocked, it lasts until the tab closes. */

import { BASE } from './base';

// Two servers may share a site, each under its own path.
const PREFIX = `regalia.${BASE.slice(1)}`;
const fallback = new Map<string, unknown>();

export function recall<T>(key: string): T | undefined {
  try {
    const text = localStorage.getItem(PREFIX + key);
    if (text !== null) return JSON.parse(text) ?? undefined;
  } catch {
    // Fall through to memory.
  }
  return fallback.get(key) as T | undefined;
}

export function remember(key: string, value: unknown): void {
  fallback.set(key, value);
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value ?? null));
  } catch {
    // Memory has it.
  }
}

export function forgetTables(): void {
  const keys = [...fallback.keys()];
  try {
    const own = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    keys.push(...own.map((key) => key.slice(PREFIX.length)));
  } catch {
    // Only memory has them.
  }
  for (const key of keys.filter((key) => key.startsWith('table.'))) {
    // An invite that brought the player to sign in is still good.
    const { invite, tokens } = recall<Keys>(key) ?? {};
    remember(key, tokens?.length || !invite ? null : { tokens: [], invite });
  }
}

/** The secrets that this device holds for one table. */
export interface Keys {
  tokens: string[];
  host?: string;
  invite?: string;
  /** The number of the last chat message that was read here. */
  chatRead?: number;
}

export function keysOf(table: string): Keys {
  return recall<Keys>(`table.${table}`) ?? { tokens: [] };
}

export function updateKeys(table: string, change: Partial<Keys>): void {
  remember(`table.${table}`, { ...keysOf(table), ...change });
}

export function addToken(table: string, token: string): void {
  updateKeys(table, { tokens: [...new Set([...keysOf(table).tokens, token])] });
}

/** The secrets of a table work at its rematch too. True if that gave this device a seat. */
export function inheritKeys(rematch: string, table: string): boolean {
  if (recall(`table.${rematch}`) || !keysOf(table).tokens.length) return false;
  updateKeys(rematch, { ...keysOf(table), chatRead: undefined });
  return true;
}
