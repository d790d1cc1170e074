import { expect, test } from 'vitest';
import { unreadTips } from './tips';

const relevant = ['goal', 'pair?', 'take', 'help?'].map((id) => ({
  id,
  text: id,
  isAside: id.endsWith('?'),
}));
const shown = (read: string[], readHere: string[]) =>
  unreadTips(relevant, read, readHere).map(({ id }) => id);

test('what a decision needs comes first, and is shown once', () => {
  expect(shown([], [])).toEqual(['goal', 'take']);
  expect(shown(['goal'], ['goal'])).toEqual(['take']);
});

test('asides come one at a time, each at a decision of its own', () => {
  expect(shown(['goal', 'take'], ['take'])).toEqual([]);
  expect(shown(['goal', 'take'], [])).toEqual(['pair?']);
  expect(shown(['goal', 'take', 'pair?'], ['pair?'])).toEqual([]);
});
