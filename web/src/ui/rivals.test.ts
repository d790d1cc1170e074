import { expect, test } from 'vitest';
import { lookOf } from './rivalLooks';
import { LANGUAGES, useLanguage, type Language } from '../lib/i18n.svelte';
import { seatNames } from '../lib/names';
import { isBotName, rivalName, rivalOf, rivalsAt, styleText } from '../lib/rivals';

const LEVELS = Array.from({ length: 15 }, (_, index) => `level-${index + 1}`);
const BOTS = [...LEVELS, 'random', 'greedy', 'easy', 'medium', 'hard', 'expert'];
const companions = rivalsAt(Array(8).fill('easy')).slice(1);
const everyone = [...BOTS.map(rivalOf), ...companions.map((rival) => rival!)];

test.each(Object.keys(LANGUAGES))('every rival has a title of their own in %s', async (tongue) => {
  await useLanguage(tongue as Language);
  const titles = everyone.map(rivalName);
  expect(new Set(titles).size).toBe(BOTS.length + 7);
  expect(titles.filter((title) => title.startsWith('rival-'))).toEqual([]);
});

test('every rival has a face of their own', () => {
  const faces = everyone.map(({ id }) => JSON.stringify(lookOf(id).slice(1)));
  expect(new Set(faces).size).toBe(everyone.length);
});

test('the first bot of a level is its rival, and later ones are companions', () => {
  const seated = rivalsAt([null, 'level-10', 'master', 'level-10', 'level-15']);
  const ids = seated.map((rival) => rival?.id);
  expect(ids).toEqual([undefined, 'jeweller', 'grandmaster', 'minstrel', 'dancer']);
  expect(seated[1]!.gender).toBe('female');
});

test('a table names its bots by their titles, and letters only a namesake', async () => {
  await useLanguage('en');
  const seats = [{ name: 'Minstrel' }, { bot: 'level-2' }, { bot: 'level-2' }];
  const [, weaver, minstrel] = seatNames(seats);
  expect([weaver.label, weaver.form]).toEqual(['Weaver', 'feminine']);
  expect(minstrel.name).toMatch(/Minstrel.*C/);
  expect(minstrel.rival?.id).toBe('minstrel');
});

test('a name in a record is a bot’s only if there is such a bot', () => {
  const names = ['level-3', 'hard', 'level-16', 'constructor'];
  expect(names.map(isBotName)).toEqual([true, true, false, false]);
});

test('a style is told in the words of its game', async () => {
  await useLanguage('en');
  const bot_styles = { 'level-2': 'courtier' } as const;
  expect(styleText({ name: 'splendor', bot_styles }, 'level-2')).toBe('Hunts nobles');
  expect(styleText({ name: 'citadels', bot_styles }, 'level-2')).toBe('Chases the crown');
  expect(styleText({ name: 'citadels', bot_styles }, 'master')).toBe('Plays an all-round game');
});
