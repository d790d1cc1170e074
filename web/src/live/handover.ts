/** Whose view a shared device shows, so that nobody sees another's secrets. */
import type { TableState } from '../lib/types';

export interface Handover {
  /** The seat whose view is on the screen. A spectator's is safe for all. */
  viewer: number | null;
  /** The seat at this device whose turn it is, if they have yet to pick it up. */
  awaited: number | null;
}

/**
 * Chooses the view to show. `holder` is the seat that last picked the device up, or played on it.
 */
export function handOver(
  states: TableState[],
  holder: number | null,
  hasSecrets: (view: unknown) => boolean,
): Handover {
  const { to_move: mover, seats, status } = states[0];
  const viewOf = (seat: number | null) =>
    seat !== null && status === 'playing' && seats[seat].status === 'present'
      ? states.find((state) => state.seat === seat)?.view
      : undefined;
  const [held, due] = [viewOf(holder), viewOf(mover)];
  if (!due || mover === holder) return { viewer: held ? holder : null, awaited: null };
  // The last player may first want to look at what their move brought.
  if (held && hasSecrets(held)) return { viewer: holder, awaited: mover };
  return hasSecrets(due) ? { viewer: null, awaited: mover } : { viewer: mover, awaited: null };
}
