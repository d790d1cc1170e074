/** What lists say of a table, and keeping them current. */
import { untrack } from 'svelte';
import type { Summary } from './types';

const REFRESH_MS = 10_000;

/** Whether the table waits for this player: to move, or to accept an invitation. */
export const isMyTurn = ({ my_seats: mine = [], seats, to_move: mover }: Summary) =>
  mine.some(
    (seat) =>
      seats[seat].status === 'invited' || (seat === mover && seats[seat].status === 'present'),
  );

/** Runs now, every so often, and whenever the tab comes back, until what it returns is called. */
export function keepFresh(refresh: () => unknown, everyMs = REFRESH_MS): () => void {
  const ifInSight = () => document.hidden || refresh();
  const timer = setInterval(ifInSight, everyMs);
  document.addEventListener('visibilitychange', ifInSight);
  untrack(refresh);
  return () => {
    clearInterval(timer);
    document.removeEventListener('visibilitychange', ifInSight);
  };
}
