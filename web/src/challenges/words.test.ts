import { expect, test } from 'vitest';
import { loadMessages } from '../lib/i18n.svelte';
import type { Challenge } from '../lib/openapi';
import { resultLine } from './words';

test.each([
  [1, 20, 15, 'I won with 20 to 15, in round 30.'],
  [2, 15, 20, 'I finished in place 2, with 15 to 20, in round 30.'],
  [1, 12, 18, 'I won in round 30.'],
  [2, 18, 12, 'I finished in place 2, in round 30.'],
])('place %i with %i points to %i is shared as "%s"', async (place, score, rival, said) => {
  await loadMessages('challenges');
  const outcome = { place, score, rival_score: rival, rounds: 30 };
  const challenge = { date: '2027-01-04', outcome } as Challenge;
  expect(resultLine('splendor-duel', challenge, true)).toContain(said);
});
