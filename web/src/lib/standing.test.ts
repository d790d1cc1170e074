import { expect, test, vi } from 'vitest';
import { preferences } from './preferences.svelte';
import { readResults } from './standing';

const finished = vi.hoisted(() => [] as object[]);
vi.mock('./api', () => ({ serverInfo: async () => ({ games: [] }) }));
vi.mock('./guest', () => ({
  knownGuest: () => ({ id: 'dana' }),
  asVisitor: { get: async () => ({ tables: finished }) },
}));
vi.mock('./preferences.svelte', () => ({ preferences: { bots: {} } }));

const finish = (id: string, at: number) =>
  finished.unshift({ id, game: 'splendor', updated_at: at });

test('a chosen rival outlasts a deleted game, and holds until the next result', async () => {
  finish('first', 1000);
  finish('second', 2000);
  await readResults();
  preferences.bots.splendor = 'level-9';

  finished.shift();
  await readResults();
  expect(preferences.bots).toEqual({ splendor: 'level-9' });

  finish('third', 3000);
  await readResults();
  expect(preferences.bots).toEqual({});
});
