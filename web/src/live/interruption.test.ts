import { beforeAll, expect, test } from 'vitest';
import { useLanguage } from '../lib/i18n.svelte';
import { Person } from '../lib/person';
import { stateOf } from '../testing';
import { absence } from './interruption';
import type { Session } from './session.svelte';

/** What a shared device says when one of its players has run out of time and cannot come back yet. */
function toldWith(clock: object) {
  const { seats, ...rest } = stateOf(1, null);
  const table = { ...rest, clock, seats: seats.with(0, { ...seats[0], status: 'timed-out' }) };
  return absence({
    table,
    seats: [0, 1],
    names: [new Person('Ann'), new Person('Bob')],
  } as Session)!.text;
}

beforeAll(() => useLanguage('en'));

test('a second time-out is not called final in a game by days, where it lasts one turn', () => {
  expect(toldWith({ seconds: 300 })).toContain('only once');
  expect(toldWith({ days: 1 })).toBe('A bot is standing in.');
});
