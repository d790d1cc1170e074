/** What this browser remembers. Where storage is blocked, it lasts until the tab closes. */

const fallback = new Map<string, unknown>();

export function recall<T>(key: string): T | undefined {
  try {
    const text = localStorage.getItem(`regalia.${key}`);
    if (text !== null) return JSON.parse(text) ?? undefined;
  } catch {
    // Fall through to memory.
  }
  return fallback.get(key) as T | undefined;
}

export function remember(key: string, value: unknown): void {
  fallback.set(key, value);
  try {
    localStorage.setItem(`regalia.${key}`, JSON.stringify(value ?? null));
  } catch {
    // Memory has it.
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
