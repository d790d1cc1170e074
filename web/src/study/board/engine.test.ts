import { expect, test, vi } from 'vitest';
import { Engine } from './engine.svelte';

test('moving on hangs up on the analysis of the last position', async () => {
  const asked: Request[] = [];
  vi.stubGlobal('fetch', (request: Request) => {
    asked.push(request);
    return new Promise((_, fail) => request.signal.addEventListener('abort', fail));
  });
  const hungUp = () => asked.map(({ signal }) => signal.aborted);
  const engine = new Engine();
  for (const [at, move] of ['first', 'second'].entries()) {
    engine.consider({ key: {}, record: { start: '', moves: [move] } });
    await vi.waitFor(() => expect(asked).toHaveLength(at + 1), 10_000);
  }
  expect([hungUp(), engine.failure]).toEqual([[true, false], undefined]);
  engine.consider();
  expect(hungUp()).toEqual([true, true]);
});
