import { expect, test } from 'vitest';
import { beatenAt, matchedLevel, nextLevel, standingAfter, strengthOf } from './levels';
import type { Summary } from './types';

const levels = Array.from({ length: 15 }, (_, at) => `level-${at + 1}`);
const ratings = Object.fromEntries(levels.map((level, at) => [level, 700 + 100 * at]));
const game = { name: 'splendor', levels, bot_ratings: ratings };

const played = (bot: string, isWon: boolean, more: object = {}) =>
  ({
    game: 'splendor',
    seats: [{ bot: null }, { bot }],
    my_seats: [0],
    rated: true,
    result: {
      places: isWon ? [1, 2] : [2, 1],
      winners: [isWon ? 0 : 1],
      scores: [9, 9],
      reason: 'finished',
    },
    ...more,
  }) as Summary;
const matched = (games: Summary[]) => ratings[matchedLevel(game, games)];

const beatenIn = (games: Summary[]) => games.flatMap((table) => beatenAt(table, 0));

/** The next level's number after these results, the oldest first. A loss is a negative number. */
function nextAfter(...results: number[]): number {
  const games = results.map((level) => played(`level-${Math.abs(level)}`, level > 0)).reverse();
  return levels.indexOf(nextLevel(game, games, beatenIn(games))) + 1;
}

test.each([
  ['a newcomer starts at the foot', [], 1],
  ['a win leads one level up', [1], 2],
  ['one loss leads to another try', [1, 2, -3], 3],
  ['a loss at the foot stays there', [-1, -1], 1],
  ['a loss to a far stronger rival leads back', [1, -15], 3],
  ['the ladder ends at its top', [15], 15],
])('%s', (_, results, next) => expect(nextAfter(...results)).toBe(next));

test('a run of results skips levels, and an easy win loses no ground', () => {
  expect(nextAfter(1, 2, 3)).toBeGreaterThan(4);
  expect(nextAfter(1, 2, -3, -3, -3, -3, -3, -3)).toBeLessThan(3);
  expect(nextAfter(8, -9, 9, -10, 1)).toBeGreaterThan(6);
});

test('a standing is the same whether its tables were read at once or a few at a time', () => {
  const games = [9, 8, 8, 7].map((level, at) => played(`level-${level}`, at > 0, { id: `${at}` }));
  const whole = standingAfter(game, games);
  expect([whole.next, whole.beaten]).toEqual(['level-9', ['level-7', 'level-8']]);
  const earlier = standingAfter(game, games.slice(1));
  expect(standingAfter(game, games.slice(0, 2), earlier)).toEqual(whole);
  const withPeople = played('', true, { id: 'other', seats: [{ bot: null }, { bot: null }] });
  expect(standingAfter(game, [withPeople], whole)).toEqual(whole);
});

test('only winning a rated game alone beats a rival', () => {
  expect(beatenAt(played('level-2', true), 0)).toEqual(['level-2']);
  const others = [{ rated: false }, { result: { winners: [0, 1] } }, { result: null }];
  expect(others.flatMap((more) => beatenAt(played('level-2', true, more), 0))).toEqual([]);
  expect(beatenAt(played('level-2', false), 0)).toEqual([]);
});

test('the words for strength run from beginner to one champion', () => {
  const words = levels.map((level) => strengthOf(game, level));
  expect([words[0], ...words.slice(-2)]).toEqual(['beginner', 'expert', 'champion']);
});

test('a win raises the level and a loss lowers it', () => {
  expect(matchedLevel(game, [])).toBe('level-1');
  const win = played('level-5', true);
  expect(matched([win])).toBeGreaterThan(1000);
  expect(matched([played('level-5', false), win])).toBeLessThan(matched([win]));
});

test('a win with help, another game and an early resignation say nothing', () => {
  const early = { result: { places: [2, 1], scores: [0, 0], reason: 'resigned' } };
  const games = [{ practice: true }, { game: 'citadels' }, early].map((more) =>
    played('level-9', true, more),
  );
  expect(matchedLevel(game, games)).toBe('level-1');
});

test.each([800, 1400, 1900])('following its advice settles near a player of %d', (strength) => {
  const games: Summary[] = [];
  for (let number = 0; number < 25; number++) {
    const level = nextLevel(game, games, beatenIn(games));
    const chance = 1 / (1 + 10 ** ((ratings[level] - strength) / 400));
    // Multiples of the golden ratio spread evenly, as luck does in the long run.
    games.unshift(played(level, (number * 0.618) % 1 < chance));
  }
  expect(Math.abs(matched(games) - strength)).toBeLessThanOrEqual(200);
});
