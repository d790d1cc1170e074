import { beforeEach, expect, test, vi } from 'vitest';
import { stateOf } from '../testing';
import { Playback } from './playback.svelte';

const PAUSE_MS = 1000;
let playback: Playback;

const shown = () => playback.views[0];
const arrive = (...versions: number[]) =>
  versions.forEach((version) => playback.add([stateOf(version, 0)]));

beforeEach(() => {
  vi.useFakeTimers();
  playback = new Playback();
  playback.pause = () => PAUSE_MS;
  playback.jumpTo([stateOf(1, 0, { reset: true })]);
});

test('moves are shown one at a time, each with its own news', () => {
  arrive(2, 3, 4);
  expect([shown().state.version, playback.isBehind]).toEqual([2, true]);
  vi.advanceTimersByTime(PAUSE_MS);
  expect(shown().news).toEqual([{ type: 'take', version: 3 }]);
  vi.advanceTimersByTime(PAUSE_MS);
  expect([shown().log.length, playback.isBehind]).toEqual([4, false]);
});

test('skipping shows the present, and loses no event', () => {
  arrive(2, 3, 4);
  playback.skip();
  expect(shown().news.map((event) => event.version)).toEqual([3, 4]);
  expect([shown().log.length, playback.isBehind]).toEqual([4, false]);
});

test.each([
  [0, 4],
  [1, 2],
])('with the clock of seat %i running, seat 0 sees version %i', (running, version) => {
  arrive(2, 3);
  playback.add([stateOf(4, 0, { clock: { remaining: [], running } })]);
  expect(shown().state.version).toBe(version);
});

test('the opening deal is not paced', () => {
  playback.jumpTo([stateOf(1, 0, { view: null, reset: true })]);
  arrive(2, 3);
  expect(shown().state.version).toBe(3);
});

test('a take-back replaces the log, and moves nothing', () => {
  arrive(2, 3);
  playback.jumpTo([stateOf(4, 0, { reset: true })]);
  expect([shown().log.length, shown().news]).toEqual([1, []]);
});

test('each view keeps a log of its own', () => {
  const secret = { events: [{ type: 'draw', version: 2 }] };
  playback.jumpTo([stateOf(1, 0, { reset: true }), stateOf(1, null, { reset: true })]);
  playback.add([stateOf(2, 0, secret), stateOf(2, null)]);
  const kinds = (seat: number | null) => playback.viewOf(seat)!.log.map((event) => event.type);
  expect([kinds(0), kinds(null)]).toEqual([
    ['take', 'draw'],
    ['take', 'take'],
  ]);
});
