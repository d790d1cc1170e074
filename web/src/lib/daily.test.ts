import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { firstAttempt, noteChallenge, soloBests, streakOf, today, todaysDeal } from './daily';
import { switchGuest } from './guest';
import type { Result } from './types';

const RESULT = {} as Result;
const outcomeIn = (rounds: number) => ({ place: 1, score: 15, rival_score: 9, rounds });

function daily(id: string, date: string, isOver: boolean, isFirst = false) {
  const outcome = isOver ? outcomeIn(25) : null;
  const challenge = { kind: 'daily' as const, date, is_helped: false, outcome };
  noteChallenge({ id, game: 'splendor', result: isOver ? RESULT : null, challenge }, isFirst);
}

beforeEach(() => {
  localStorage.clear();
  vi.useFakeTimers({ now: new Date(2027, 2, 1, 23, 59) });
});
afterEach(() => void vi.useRealTimers());

test('a day is the date on the player’s own clock', () => {
  expect([today(), today(new Date(2027, 2, 2, 0, 1))]).toEqual(['2027-03-01', '2027-03-02']);
});

test('only the first table of a day is kept, unless a server knows an earlier one', () => {
  expect(todaysDeal('splendor')).toBe('new');
  daily('first', '2027-03-01', false);
  daily('second', '2027-03-01', true);
  expect(todaysDeal('splendor')).toBe('begun');
  daily('first', '2027-03-01', true);
  expect([todaysDeal('splendor'), todaysDeal('citadels')]).toEqual(['done', 'new']);
  daily('elsewhere', '2027-03-01', true, true);
  expect(firstAttempt('splendor', '2027-03-01')?.table).toBe('elsewhere');
});

test('another player on this device has made no attempt', () => {
  switchGuest({ id: 'dana', token: 'one', name: null });
  daily('first', '2027-03-01', true);
  switchGuest({ id: 'dana', token: 'two', name: null });
  expect(todaysDeal('splendor')).toBe('done');
  switchGuest({ id: 'omid', token: 'three', name: null });
  expect(todaysDeal('splendor')).toBe('new');
});

test('a streak crosses a month’s end, waits for today, and stops at a gap', () => {
  for (const date of ['2027-02-25', '2027-02-27', '2027-02-28']) daily(date, date, true);
  expect(streakOf('splendor')).toBe(2);
  daily('today', '2027-03-01', true);
  expect(streakOf('splendor')).toBe(3);
});

test('a solo challenge keeps the fewest turns that reached its target', () => {
  for (const [rounds, stars] of [
    [12, 1],
    [9, 2],
    [11, 2],
    [4, 0],
  ]) {
    const challenge = { kind: 'solo' as const, number: 2, is_helped: false, stars };
    const outcome = outcomeIn(rounds);
    noteChallenge({
      id: 'a',
      game: 'splendor',
      result: RESULT,
      challenge: { ...challenge, outcome },
    });
  }
  expect(soloBests('splendor')).toEqual({ 2: { turns: 9, stars: 2 } });
});
