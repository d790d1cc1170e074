import { expect, test } from 'vitest';
import { ApiError } from '../lib/api';
import { Session } from './session.svelte';
import type { Frame } from './types';

/** A step is its moves. The engine refuses `illegal`, and is out of reach while `isOffline`. */
function opened() {
  const world = { asked: [] as string[], kept: '', isOffline: false };
  const session = new Session<string[], Frame>({
    async ask(moves) {
      world.asked.push(moves.join());
      if (world.isOffline) throw new ApiError('offline');
      if (moves.includes('illegal')) throw new ApiError('not-now');
      return { events: moves } as unknown as Frame;
    },
    keep: (moves) => (world.kept = moves.join()),
    isSequel: () => true,
  });
  return { world, session };
}

test('a step is kept before it is answered, and sent again only when the player says so', async () => {
  const { world, session } = opened();
  await session.open(['a']);
  world.isOffline = true;
  await session.play(['a', 'b']);
  expect([world.kept, session.shown!.step, session.isBusy]).toEqual(['a,b', ['a'], true]);
  world.isOffline = false;
  await session.retry();
  expect([session.shown!.scene.news, session.failure]).toEqual([['b'], undefined]);
  expect(world.asked).toEqual(['a', 'a,b', 'a,b']);
});

test('a step that is cancelled or refused is taken back', async () => {
  const { world, session } = opened();
  await session.open(['illegal'], ['a']);
  await expect(session.play(['a', 'illegal'])).rejects.toMatchObject({ code: 'not-now' });
  expect([world.kept, session.isBusy]).toEqual(['a', false]);
  world.isOffline = true;
  await session.play(['a', 'b']);
  session.cancel();
  await session.retry();
  expect([world.kept, session.isBusy, world.asked.length]).toEqual(['a', false, 4]);
});

test('of the steps that come during a request only the last is sent, and no move', async () => {
  const { world, session } = opened();
  await Promise.all([session.go(['a']), session.go(['b']), session.go(['c']), session.play(['d'])]);
  expect([world.asked, session.shown!.step]).toEqual([['a', 'c'], ['c']]);
});
