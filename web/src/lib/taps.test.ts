import { beforeAll, beforeEach, expect, test, vi } from 'vitest';
import { ignoreEchoes, noteNewButtons } from './taps';

let [now, clicks] = [0, 0];

function tap(afterMs: number, clientX = 0) {
  now += afterMs;
  for (const type of ['pointerdown', 'click']) {
    const event = new MouseEvent(type, { clientX, bubbles: true });
    Object.defineProperty(event, 'timeStamp', { value: now });
    document.body.dispatchEvent(event);
  }
}

beforeAll(() => {
  ignoreEchoes();
  vi.spyOn(performance, 'now').mockImplementation(() => now);
  document.body.addEventListener('click', () => (clicks += 1));
});
beforeEach(() => {
  tap(10_000);
  clicks = 0;
});

test.each([
  ['soon after on the same spot', 200, 5, 0],
  ['soon after elsewhere', 50, 60, 1],
  ['later on the same spot', 500, 0, 1],
])('a second tap %s', (_, afterMs, x, counted) => {
  tap(afterMs, x);
  expect(clicks).toBe(counted);
});

test('a button that a slow answer puts under the finger waits a moment', () => {
  now += 700;
  noteNewButtons();
  tap(100);
  tap(300);
  expect(clicks).toBe(1);
});
