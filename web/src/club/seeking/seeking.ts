/** Keeps the player among those who are looking for someone to play. */
import { asPlayer, asVisitor } from '../../lib/guest';
import type { SeekState } from '../../lib/openapi';
import { go, route } from '../../lib/router.svelte';
import { seating } from '../../lib/seek';
import { keysOf } from '../../lib/storage';
import { sitDown } from '../../lib/tables';

const RENEW_MS = 2000;
const ROUTE = '/api/me/seeks/{game}';

export interface Seeker {
  isReady(): boolean;
  hear(state: SeekState): void;
  fail(error: unknown): void;
}

/** The requests go one after another, so that a seek's end never overtakes the next seek. */
let latest: Promise<unknown> = Promise.resolve();
const inTurn = (request: () => Promise<unknown>) => (latest = latest.then(request).catch(() => {}));

/**
 * Seeks until what it returns is called, and opens the table as soon as there is one. That function
 * tells whether a table was opened, which can still happen while the seek is ending.
 */
export function keepSeeking(game: string, seeker: Seeker): () => Promise<boolean> {
  const path = { game };
  let [isOver, isOpened] = [false, false];
  /** The table at which the player has tried to sit down. */
  let found: string | null = null;
  let timer: ReturnType<typeof setTimeout> | undefined;

  async function renew() {
    if (isOver) return;
    try {
      const state = await asPlayer.put(ROUTE, { path, body: { ready: seeker.isReady() } });
      if (isOver) return;
      seeker.hear(state);
      found = state.table;
      if (found) isOpened = await open(found);
    } catch (error) {
      if (!isOver) seeker.fail(error);
    }
    if (!isOver && !isOpened) timer = setTimeout(() => inTurn(renew), RENEW_MS);
  }

  async function end() {
    // The server may have seated the player though its answer was lost, and then keeps the table.
    if (found && !isOpened) isOpened = await open(found);
    // Another tab may have taken the seek over. If none has, it lapses by itself.
    if (!document.hidden) await asVisitor.delete(ROUTE, { path });
  }

  void inTurn(renew);
  return async () => {
    clearTimeout(timer);
    if (!isOver) void inTurn(end);
    isOver = true;
    await latest;
    return isOpened;
  };
}

/** The player sits down first, since ending the seek would otherwise close the table. */
async function open(table: string): Promise<boolean> {
  await sitDown(table);
  if (!keysOf(table).tokens.length) return false;
  // Going back from the game must not start another search.
  go(`t/${table}`, { replace: route.path.startsWith('find/') });
  seating.visit = route.visit;
  return true;
}
