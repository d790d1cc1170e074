import { expect, test } from 'vitest';
import { matchedLevel } from './levels';
import type { Summary } from './types';

const levels = Array.from({ length: 15 }, (_, at) => `level-${at + 1}`);
const ratings = Object.fromEntries(levels.map((level, at) => [level, 700 + 100 * at]));
const game = { name: 'splendor', levels, bot_ratings: ratings };

const played = (bot: string, isWon: boolean, more: object = {}) =>
  ({
    game: 'splendor',
    seats: [{ bot: null }, { bot }],
    my_seats: [0],
    result: { places: isWon ? [1, 2] : [2, 1], scores: [9, 9], reason: 'finished' },
    ...more,
  }) as Summary;
const matched = (games: Summary[]) => ratings[matchedLevel(game, games).level];

test('a win raises the level and a loss lowers it', () => {
  expect(matchedLevel(game, [])).toEqual({ level: 'level-5', isGuess: true });
  expect(matched([played('level-5', true)])).toBeGreaterThan(1100);
  expect(matched([played('level-5', false)])).toBeLessThan(1100);
});

test('a win with help, another game and an early resignation say nothing', () => {
  const early = { result: { places: [2, 1], scores: [0, 0], reason: 'resigned' } };
  const games = [{ practice: true }, { game: 'citadels' }, early].map((more) =>
    played('level-9', true, more),
  );
  expect(matchedLevel(game, games).isGuess).toBe(true);
});

test.each([800, 1400, 1900])('following its advice settles near a player of %d', (strength) => {
  const games: Summary[] = [];
  for (let number = 0; number < 25; number++) {
    const { level } = matchedLevel(game, games);
    const chance = 1 / (1 + 10 ** ((ratings[level] - strength) / 400));
    // Multiples of the golden ratio spread evenly, as luck does in the long run.
    games.unshift(played(level, (number * 0.618) % 1 < chance));
  }
  expect(Math.abs(matched(games) - strength)).toBeLessThanOrEqual(200);
});
