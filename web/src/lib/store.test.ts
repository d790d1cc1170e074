import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { hasUnwritten, Slot, Slots } from './store';

/** A browser's storage that holds `room` characters of values. */
let disk: Record<string, string>;
let room: number;

beforeEach(() => {
  vi.useFakeTimers();
  room = Infinity;
  disk = Object.create({
    getItem: (key: string) => disk[key] ?? null,
    removeItem: (key: string) => delete disk[key],
    setItem(key: string, text: string) {
      if (Object.values({ ...disk, [key]: text }).join('').length > room) throw new Error('full');
      disk[key] = text;
    },
  });
  vi.stubGlobal('localStorage', disk);
});
afterEach(() => {
  room = Infinity;
  vi.runAllTimers();
});

function writeInOtherTab(key: string, value: unknown) {
  disk[`regalia.${key}`] = JSON.stringify(value);
  dispatchEvent(new StorageEvent('storage', { key: `regalia.${key}` }));
}

test('a write that fails is read from memory, reported, and tried until it works', () => {
  const note = new Slot<string>('note');
  note.write('old');
  room = 8;
  expect(note.write('much longer')).toBe(false);
  vi.advanceTimersByTime(60_000);
  expect([note.read(), disk['regalia.note'], hasUnwritten()]).toEqual([
    'much longer',
    '"old"',
    true,
  ]);
  room = Infinity;
  vi.advanceTimersByTime(5000);
  expect([disk['regalia.note'], hasUnwritten()]).toEqual(['"much longer"', false]);
});

test('only expendable values make room, and no more of them than needed', () => {
  const boards = new Slots<string>('boards', (text) => text === 'blank');
  for (const [id, text] of Object.entries({ a: 'notes', b: 'blank', c: 'blank' })) {
    boards.at(id).write(text);
  }
  room = 21;
  expect(boards.at('d').write('ideas')).toBe(true);
  expect(Object.keys(disk)).toHaveLength(3);
  expect(boards.at('e').write('far too long to fit')).toBe(false);
  expect(boards.entries().toSorted()).toEqual([
    ['a', 'notes'],
    ['d', 'ideas'],
    ['e', 'far too long to fit'],
  ]);
});

test('what two tabs add to one value is all kept, even while one of them cannot write', () => {
  const solved = new Slot<number[]>('solved');
  const heard = vi.fn();
  solved.onChangeInOtherTab(heard);
  writeInOtherTab('solved', [1]);
  room = 0;
  solved.update((ids = []) => [...ids, 2]);
  writeInOtherTab('solved', [1, 3]);
  room = Infinity;
  vi.runAllTimers();
  expect(disk['regalia.solved']).toBe('[1,3,2]');
  expect(heard.mock.calls).toEqual([[[1]], [[1, 3, 2]]]);
});

test('a null of the released pages, and text that is no JSON, are no value', () => {
  Object.assign(disk, { 'regalia.seat.a': 'null', 'regalia.seat.b': '{', 'regalia.seat.c': '0' });
  expect(new Slots('seat').entries()).toEqual([['c', 0]]);
});
