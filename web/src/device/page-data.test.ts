import { beforeEach, expect, test } from 'vitest';
import { allValues, Slot } from '../lib/store';
import { exportedValues, mergeValues } from './page-data';

beforeEach(() => localStorage.clear());

/** What a slot that holds `ours` has once `theirs` is imported, which is done twice. */
function merged(key: string, ours: unknown, theirs: unknown) {
  const slot = new Slot(key);
  slot.write(ours);
  for (let time = 0; time < 2; time++) mergeValues({ [key]: JSON.stringify(theirs) });
  return slot.read();
}

test('progress that was made on two devices adds up', () => {
  expect(merged('solved.splendor', [1, 2], [2, 3])).toEqual([1, 2, 3]);
  expect(merged('tips.splendor', [], ['gems'])).toEqual(['gems']);
  expect(merged('shown.splendor', { 1: 5, 2: 5 }, { 2: 9, 3: 1 })).toEqual({ 1: 5, 2: 9, 3: 1 });
  const [quick, slow] = [{ turns: 9 }, { turns: 12 }];
  expect(merged('solo.splendor', { 1: quick, 2: slow }, { 1: slow, 2: quick, 3: slow })).toEqual({
    1: quick,
    2: quick,
    3: slow,
  });
});

test('a day keeps its first attempt, and learns that it was finished elsewhere', () => {
  const [begun, over] = [false, true].map((isOver) => ({ table: 'a', isOver }));
  const other = { table: 'b', isOver: true };
  expect(
    merged('daily.splendor', { mon: begun, tue: begun }, { mon: over, tue: other, wed: other }),
  ).toEqual({ mon: over, tue: begun, wed: other });
});

test('the puzzles that were tried elsewhere move the rating as they did there', () => {
  const tries = (...pairs: number[][]) => pairs.map(([id, rating]) => ({ id, rating }));
  expect(
    merged('puzzle-tries.splendor', tries([1, 1100]), tries([2, 950], [1, 1060], [3, 1090])),
  ).toEqual(tries([1, 1100], [2, 1050], [3, 1080]));
});

test('of a setting, and against a damaged value, this browser keeps its own', () => {
  expect(merged('language', 'fa', 'he')).toBe('fa');
  expect(merged('language', undefined, 'he')).toBe('he');
  expect(merged('solved.splendor', [1], 7)).toEqual([1]);
  expect(merged('solo.splendor', { 1: { turns: 9 } }, null)).toEqual({ 1: { turns: 9 } });
});

test('what is worked out from the games does not travel, and an import drops it', () => {
  for (const key of ['last-seen.a', 'standing', 'set-up', 'language']) new Slot(key).write('x');
  expect(Object.keys(exportedValues())).toEqual(['language']);
  mergeValues({ 'last-seen.b': '"x"' });
  expect(Object.keys(allValues()).toSorted()).toEqual(['language', 'set-up']);
});
