import { beforeEach, expect, test } from 'vitest';
import type { ListedPuzzle } from '../../lib/openapi';
import { Slots } from '../../lib/store';
import * as puzzles from './puzzles';

const GAME = 'splendor';
const ALL: ListedPuzzle[] = Array.from({ length: 200 }, (_, id) => ({
  id,
  grade: 'easy',
  theme: id % 2 ? 'gems' : 'nobles',
  rating: 500 + 10 * id,
}));
const even = ALL[50];

beforeEach(() => localStorage.clear());

test('only a first try is rated, and seeing the solution fails it', () => {
  puzzles.markFailed(GAME, even);
  puzzles.markSolved(GAME, even);
  expect([puzzles.ratingIn(GAME), puzzles.ratingChange(GAME, even.id)]).toEqual([850, -150]);
  puzzles.markShown(GAME, ALL[40]);
  puzzles.markSolved(GAME, ALL[40]);
  expect(puzzles.ratingChange(GAME, 40)).toBe(-114);
  expect(puzzles.solvedIn(GAME)).toEqual([even.id]);
});

test('puzzles that a release stored as solved stay solved, unrated and not offered', () => {
  const first = puzzles.nextPuzzle(GAME, ALL)!;
  new Slots<number[]>('solved').at(GAME).write([first.id]);
  puzzles.markSolved(GAME, first);
  expect([puzzles.solvedIn(GAME), puzzles.ratingIn(GAME)]).toEqual([[first.id], 1000]);
  expect(puzzles.nextPuzzle(GAME, ALL)).not.toBe(first);
});

test.each([800, 1900])('the next puzzles come to suit a solver who manages up to %i', (skill) => {
  const met = Array.from({ length: 30 }, () => {
    const puzzle = puzzles.nextPuzzle(GAME, ALL)!;
    (puzzle.rating <= skill ? puzzles.markSolved : puzzles.markFailed)(GAME, puzzle);
    return puzzle;
  });
  expect(new Set(met).size).toBe(30);
  expect(Math.abs(met.at(-1)!.rating - skill)).toBeLessThan(300);
});

test('a failed puzzle comes back once no untried one is left', () => {
  puzzles.markFailed(GAME, ALL[0]);
  expect(puzzles.nextPuzzle(GAME, [ALL[0], ALL[199]])).toBe(ALL[199]);
  puzzles.markSolved(GAME, ALL[199]);
  expect(puzzles.nextPuzzle(GAME, [ALL[0], ALL[199]])).toBe(ALL[0]);
});
