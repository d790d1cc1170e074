/** How a table's rematch stands. The finished table's state says only that there is one. */
import { hasCode, server } from '../lib/api';
import { knownGuest } from '../lib/guest';
import { keepFresh } from '../lib/summaries';
import type { Session } from './session.svelte';

/** It is `offered` while it waits for this device's answer, and `waiting` for the others'. */
type Stage = 'offered' | 'waiting' | 'playing' | 'over';

const REFRESH_MS = 3000;

/** Make it while a component is being set up. */
export class Rematch {
  /** There is none if no rematch has been offered, or if it has not been read yet. */
  stage = $state<Stage>();

  constructor(session: Session) {
    const id = $derived(session.table?.rematch);
    $effect(() => {
      this.stage = undefined;
      if (!id) return;
      let isCurrent = true;
      const stop = keepFresh(async () => {
        const stage = await stageOf(id, session.asSeat().token).catch(() => this.stage);
        if (isCurrent) this.stage = stage;
        if (stage === 'over') stop();
      }, REFRESH_MS);
      return () => {
        isCurrent = false;
        stop();
      };
    });
  }
}

async function stageOf(id: string, token?: string): Promise<Stage> {
  const path = { table_id: id };
  const next = await server.get('/api/tables/{table_id}', { path, token }).catch((error) => {
    // A token that this device got after the offer works there only once it has accepted.
    if (!hasCode(error, 'bad-token')) throw error;
    return server.get('/api/tables/{table_id}', { path });
  });
  if (next.result || next.status === 'closed') return 'over';
  if (next.status === 'playing') return 'playing';
  const isAsked = next.seats.some(
    ({ status, holder }, seat) =>
      status === 'invited' && (seat === next.seat || holder === knownGuest()?.id),
  );
  return isAsked ? 'offered' : 'waiting';
}
