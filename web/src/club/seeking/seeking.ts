/** Keeps the player among those who are looking for someone to play. */
import { asPlayer, asVisitor } from '../../lib/guest';
import type { SeekState } from '../../lib/openapi';
import { go } from '../../lib/router.svelte';
import { keysOf, updateKeys } from '../../lib/storage';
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

/** Seeks until what it returns is called, and opens the table as soon as there is one. */
export function keepSeeking(game: string, seeker: Seeker): () => void {
  const path = { game };
  let isOver = false;
  let timer: ReturnType<typeof setTimeout> | undefined;

  async function renew() {
    if (isOver) return;
    try {
      const state = await asPlayer.put(ROUTE, { path, body: { ready: seeker.isReady() } });
      if (isOver) return;
      seeker.hear(state);
      if (state.table) await open(state.table);
    } catch (error) {
      if (!isOver) seeker.fail(error);
    }
    if (!isOver) timer = setTimeout(() => inTurn(renew), RENEW_MS);
  }

  void inTurn(renew);
  return () => {
    isOver = true;
    clearTimeout(timer);
    // Another tab may have taken the seek over. If none has, it lapses by itself.
    if (!document.hidden) void inTurn(() => asVisitor.delete(ROUTE, { path }));
  };
}

/** The player sits down first, since ending the seek would otherwise close the table. */
async function open(table: string): Promise<void> {
  await sitDown(table);
  if (!keysOf(table).tokens.length) return;
  updateKeys(table, { wasSought: true });
  go(`t/${table}`);
}
