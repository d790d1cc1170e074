import { beforeAll, beforeEach, expect, test, vi } from 'vitest';
import { ignoreEchoes, noteNewButtons } from './taps';

let [now, clicks] = [0, 0];

document.body.innerHTML = `<button></button> <button></button>
  <button data-piece="card"></button> <button data-piece="gem" data-counts></button>`;
const [buy, endTurn, card, gem] = document.querySelectorAll('button');

function use(control: Element, afterMs: number, press: Event) {
  now += afterMs;
  for (const event of [press, new MouseEvent('click', { bubbles: true })]) {
    Object.defineProperty(event, 'timeStamp', { value: now });
    if (!control.dispatchEvent(event)) return;
  }
}

const tap = (afterMs: number, clientX = 0, control = buy) =>
  use(control, afterMs, new MouseEvent('pointerdown', { clientX, bubbles: true }));
const enter = (afterMs: number, control: Element, repeat = false) =>
  use(
    control,
    afterMs,
    new KeyboardEvent('keydown', { key: 'Enter', repeat, bubbles: true, cancelable: true }),
  );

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

test.each([
  ['a gem', 280, gem, 3],
  ['a gem', 100, gem, 1],
  ['a button', 210, buy, 1],
])('three taps on %s, %i ms apart', (_, apartMs, control, counted) => {
  for (const afterMs of [1000, apartMs, apartMs]) {
    tap(afterMs, 0, control);
    noteNewButtons();
  }
  expect(clicks).toBe(counted);
});

test.each([
  ['on Buy after Enter on a card', card, buy, false, 2],
  ['held from a card to Buy', card, buy, true, 1],
  ['on End turn, which took the place of Buy', buy, endTurn, false, 1],
  ['on Buy again', buy, buy, false, 1],
])('a quick Enter %s', (_, first, second, isHeld, counted) => {
  enter(1000, first);
  noteNewButtons();
  enter(80, second, isHeld);
  expect(clicks).toBe(counted);
});
