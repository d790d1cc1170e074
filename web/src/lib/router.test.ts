import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { go, linkPart, showAddress } from './router.svelte';

const SAFARIS_LIMIT = 100;

function drag(moves: number) {
  for (let move = 1; move <= moves; move++) {
    showAddress(`/replay/abc#move=${move}`);
    vi.advanceTimersByTime(16);
  }
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test('a long drag ends at the right address, with no more changes than a browser allows', () => {
  const changes = vi.spyOn(history, 'replaceState');
  drag(1);
  expect(linkPart('move')).toBe('1');
  drag(400);
  vi.runAllTimers();
  expect(linkPart('move')).toBe('400');
  expect(changes.mock.calls.length).toBeLessThan(SAFARIS_LIMIT);
});

test("a late change does not replace the next page's address", () => {
  vi.stubGlobal('scrollTo', () => {});
  drag(400);
  go('/games');
  vi.runAllTimers();
  expect(location.pathname + location.hash).toBe('/games');
});
