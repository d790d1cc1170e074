import { expect, test } from 'vitest';
import type { Pairing, Tournament } from '../../lib/openapi';
import { withChanges } from './changes';

test('changes add, alter, remove and reorder rows, and leave the rest as it was', () => {
  const game: Pairing = { round: 1, table: 't', players: ['a', 'b'], places: null, deadline: 9 };
  const bye: Pairing = { round: 1, table: null, players: ['c'], places: [1], deadline: null };
  const standings = ['a', 'b', 'c'].map((id, at) => ({ id, name: id, rank: 1, seed: at + 1 }));
  const before = { title: 'Cup', round: 1, now: 1, standings, pairings: [game, bye] };
  const decided = { ...game, places: [2, 1] };
  const next = { ...game, round: 2 };
  const after = withChanges(before as Tournament, {
    now: 2,
    fields: { round: 2 },
    rows: { a: { rank: 2, seed: 4 }, c: null, d: { id: 'd', name: 'd', rank: 2, seed: 3 } },
    pairings: { 0: decided, 2: next },
  });
  expect(after).toMatchObject({ title: 'Cup', round: 2, now: 2, pairings: [decided, bye, next] });
  expect(after.standings.map((row) => row.name)).toEqual(['b', 'd', 'a']);
  expect(after.standings[0]).toBe(standings[1]);
  expect(before.pairings).toEqual([game, bye]);
});
