import { expect, test } from 'vitest';
import { hits, rounds } from './events';
import type { DuelEvent, View } from './types';

/** Events written as a type and a seat, such as "take 0". */
const logOf = (text: string) =>
  text.split(', ').map((event) => {
    const [type, seat, source] = event.split(' ');
    return { type, seat: seat && Number(seat), source } as DuelEvent;
  });

const seatsByRound = (text: string, turn: number, phase = 'act') =>
  rounds(logOf(text), { turn, phase } as View).map(({ number, turns }) => [
    number,
    turns.map(({ seat }) => seat),
  ]);

test('privileges and replenishing belong to the turn whose action follows them', () => {
  const log = 'deal, take 0, privilege 1, replenish 1, gain-privilege 0, fill, gold 1, reserve 1';
  expect(seatsByRound(log, 3)).toEqual([[1, [0, 1]]]);
  expect(seatsByRound(`${log}, privilege 0`, 3).at(-1)).toEqual([2, [0]]);
});

test('an extra turn is a turn of its own, and turns are counted back from the view’s', () => {
  const log = 'buy 0, extra-turn 0, take 0, buy 1';
  const grouped = [
    [6, [0, 0]],
    [7, [1]],
  ];
  expect(seatsByRound(log, 13, 'royal')).toEqual(grouped);
  expect(seatsByRound(log, 14, 'pay')).toEqual(grouped);
});

test('a theft and a privilege taken away hit the other seat, and never a spectator', () => {
  const log = logOf('steal 1, gain-privilege 1 rival, gain-privilege 1 supply, steal 0');
  expect([hits(log, 0), hits(log, null)]).toEqual([log.slice(0, 2), []]);
});
