/** What lists say of a table, and keeping them current. */
import { untrack } from 'svelte';
import { isolated, listOf, t } from './i18n.svelte';
import { seatNames } from './names';
import { winnersText } from './results';
import type { Summary } from './types';

const REFRESH_MS = 10_000;

/** Whether the table waits for this player: to move, to accept a seat, or to act as its host. */
export const isMyTurn = (table: Summary) => Boolean(table.awaits_me);

/**
 * A table's status in words. `heldHere` counts this device's seats, of which an older table lists
 * only the first as mine.
 */
export function statusOf(table: Summary, heldHere = 0): string {
  const { my_seats: mine = [], seats, result, to_move: mover } = table;
  const names = seatNames(seats);
  const isShared = Math.max(mine.length, heldHere) > 1;
  // A solo challenge has no winner.
  if (result && seats.length === 1) return t('game-over');
  if (result && (isShared || !mine.length))
    return winnersText(result.winners.map((seat) => names[seat]));
  if (result) return t(result.winners.includes(mine[0]) ? 'list-won' : 'list-lost');
  if (mover === null) return waitingStatus(table);
  if (isShared || !mine.length) return t('turn-of', { name: names[mover] });
  if (seats[mine[0]].status !== 'present') return t(`status-${seats[mine[0]].status}`);
  return t(isMyTurn(table) ? 'your-turn' : 'list-playing');
}

function waitingStatus(table: Summary): string {
  const { my_seats: mine = [], seats, declined = [] } = table;
  if (!isMyTurn(table)) return t('list-waiting');
  if (mine.some((seat) => seats[seat].status === 'invited')) return t('list-invited');
  if (seats.every((seat) => seat.status === 'present')) return t('list-ready');
  const names = listOf(declined.map(({ name }) => isolated(name ?? t('nameless'))));
  return t('list-declined', { names, count: declined.length });
}

/** How long the player to move has left, in a game by days. */
export function timeLeft({ clock, deadline }: Summary, now: number): string | undefined {
  if (!clock?.days || !deadline) return;
  const minutes = Math.max(0, Math.floor((deadline - now) / 60_000));
  const hours = Math.floor(minutes / 60);
  const time =
    hours < 24
      ? t('time-hours', { hours, minutes: minutes % 60 })
      : t('time-days', { days: Math.floor(hours / 24), hours: hours % 24 });
  return t('time-left', { time });
}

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
