import { expect, test } from 'vitest';
import { reuse } from './reuse';

test('unchanged parts are the earlier objects', () => {
  const before = { players: [{ coins: 2 }, { coins: 3 }], bank: { red: 4 } };
  const next = reuse(before, { players: [{ coins: 2 }, { coins: 5 }], bank: { red: 4 } });
  expect(next.bank).toBe(before.bank);
  expect(next.players[0]).toBe(before.players[0]);
  expect(next.players).toEqual([{ coins: 2 }, { coins: 5 }]);
});

test.each([
  [{ a: 1, b: 2 }, { a: 1 }],
  [{ a: 1 }, { a: 1, b: 2 }],
  [{ a: 1 }, { b: undefined }],
  [[1, 2], [1]],
  [[], {}],
  [{ a: [1] }, { a: null }],
])('nothing of %j remains in %j', (before, next) => {
  expect(reuse(before, next)).toStrictEqual(next);
});
