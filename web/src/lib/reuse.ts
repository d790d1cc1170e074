/** `next`, with every part that has not changed taken from `before`, so that Svelte skips it. */
export function reuse<T>(before: unknown, next: T): T {
  if (!isBranch(before) || !isBranch(next)) return next;
  if (Array.isArray(before) !== Array.isArray(next)) return next;
  const parts = Object.entries(next).map(([key, part]) => [key, reuse(before[key], part)] as const);
  const isSame =
    parts.length === Object.keys(before).length &&
    parts.every(([key, part]) => key in before && before[key] === part);
  if (isSame) return before as T;
  return (Array.isArray(next) ? parts.map(([, part]) => part) : Object.fromEntries(parts)) as T;
}

const isBranch = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;
