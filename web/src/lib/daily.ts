/** What this browser remembers of the daily deals and the solo challenges, by game. */
import type { Challenge } from './openapi';
import { Slots } from './store';
import type { TableInfo } from './types';

/** A player's first table of one daily deal. */
export interface Attempt {
  /** It is empty once the game has been deleted. */
  table: string;
  isOver: boolean;
  challenge: Challenge;
}

export interface SoloBest {
  turns: number;
  stars: number;
}

const attempts = new Slots<Record<string, Attempt>>('daily');
const bests = new Slots<Record<number, SoloBest>>('solo');

/** The date where the player is, such as 2027-01-31. */
export function today(now = new Date()): string {
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export const dayBefore = (date: string) =>
  new Date(Date.parse(date) - 86_400_000).toISOString().slice(0, 10);

export const firstAttempt = (game: string, date: string): Attempt | undefined =>
  attempts.at(game).current?.[date];

/** The attempts are at one player's tables, so they go when the device changes its player. */
export function forgetAttempts(): void {
  for (const [game] of attempts.entries()) attempts.at(game).remove();
}

/** A deleted game is still its day's first attempt, so its result and the streak stay. */
export function forgetAttemptAt(table: string): void {
  for (const [game, known] of attempts.entries()) {
    const date = Object.keys(known).find((day) => known[day].table === table);
    if (!date) continue;
    const ended = { ...known[date], table: '', isOver: true };
    attempts.at(game).update((days) => ({ ...days, [date]: ended }));
  }
}

export function todaysDeal(game: string): 'new' | 'begun' | 'done' {
  const attempt = firstAttempt(game, today());
  return !attempt ? 'new' : attempt.isOver ? 'done' : 'begun';
}

/** The days in a row whose deals were played to the end. Today's may still be to come. */
export function streakOf(game: string): number {
  const known = attempts.at(game).current ?? {};
  const isPlayed = (date: string) => Boolean(known[date]?.challenge.outcome);
  let [days, date] = [0, isPlayed(today()) ? today() : dayBefore(today())];
  for (; isPlayed(date); date = dayBefore(date)) days += 1;
  return days;
}

export const soloBests = (game: string) => bests.at(game).current ?? {};

type Seen = Pick<TableInfo, 'id' | 'game' | 'result' | 'challenge'>;

/**
 * Remembers how one of the player's own tables stands. `isFirst` says that a server knows it for
 * their first attempt, which they may have made on another device.
 */
export function noteChallenge({ id, game, result, challenge }: Seen, isFirst = false): void {
  if (!challenge) return;
  const { date, number, outcome, stars } = challenge;
  if (date) {
    const attempt = { table: id, isOver: result !== null, challenge };
    attempts.at(game).update((known = {}) => {
      const isLater = !isFirst && known[date] && known[date].table !== id;
      return isLater ? known : { ...known, [date]: attempt };
    });
  } else if (number && outcome && stars) {
    bests.at(game).update((known = {}) => {
      const isBetter = !known[number] || outcome.rounds < known[number].turns;
      return isBetter ? { ...known, [number]: { turns: outcome.rounds, stars } } : known;
    });
  }
}
