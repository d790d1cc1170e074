import { beforeAll, expect, test } from 'vitest';
import { withoutMarks } from '../testing';
import { useLanguage } from './i18n.svelte';
import type { Result } from './openapi';
import { Person } from './person';
import { forfeitLines } from './results';

const told = (...forfeits: Result['forfeits']) =>
  withoutMarks(forfeitLines({ forfeits }, [new Person('Ann'), new Person('Bob')]).join(' '));

beforeAll(() => useLanguage('en'));

test('a forfeit is said to cost the game only if somebody else has not forfeited', () => {
  expect(told(null, null)).toBe('');
  expect(told(null, 'resigned')).toBe('Bob resigned. That forfeits the game, whatever the points.');
  expect(told('time', 'time')).toBe('Ann ran out of time. Bob ran out of time.');
});
