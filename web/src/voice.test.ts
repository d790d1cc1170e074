/// <reference types="node" />
/** The pages speak to the reader in the second person, and in the reader's form of address. */

import { execFileSync } from 'node:child_process';
import { parse, type Message } from '@fluent/syntax';
import { afterEach, beforeAll, describe, expect, test, vi } from 'vitest';
import * as citadels from './games/citadels/events';
import { useCatalog as useCitadels } from './games/citadels/pieces';
import { ending as citadelsEnding } from './games/citadels/scoring';
import { tidings } from './games/citadels/tidings';
import * as duel from './games/duel/events';
import { useCatalog as useDuel } from './games/duel/pieces';
import { ending as duelEnding } from './games/duel/scoring';
import * as splendor from './games/splendor/events';
import { useCatalog as useSplendor } from './games/splendor/pieces';
import { ending as splendorEnding } from './games/splendor/scoring';
import { addressAs, chosenForm, LANGUAGES, loadMessages, t, useLanguage } from './lib/i18n.svelte';
import { several, type Language } from './lib/i18n.svelte';
import { seatNames } from './lib/names';
import { FORMS, Person, seenBy } from './lib/person';
import { winnersText } from './lib/results';
import type { GameUi, Scene } from './table/contract';
import { linesOf } from './table/story';
import { withoutMarks } from './testing';

const files = import.meta.glob<string>('../locales/*/*.ftl', {
  query: '?raw',
  import: 'default',
  eager: true,
});
const languages = Object.keys(LANGUAGES) as Language[];
const pathsOf = (language: string) =>
  Object.keys(files).filter((path) => path.includes(`/${language}/`));
const sourceOf = (language: string) =>
  pathsOf(language)
    .map((path) => files[path])
    .join('\n');
const messagesOf = (language: string) =>
  parse(sourceOf(language), {}).body.filter((entry): entry is Message => entry.type === 'Message');
const attributesOf = ({ attributes }: Message) => attributes.map(({ id }) => id.name);
const wordsIn = (text: string) => text.split(/[^\p{L}\u200c]+/u);

const READER = 'Zelda';
const reader = new Person(READER, 'neutral', true);
const errors = vi.spyOn(console, 'error');

beforeAll(async () => {
  for (const path of pathsOf('en')) await loadMessages(path.match(/([\w-]+)\.ftl$/)![1]);
});
afterEach(() => {
  chosenForm.remove();
  expect(errors.mock.calls.splice(0)).toEqual([]);
});

// A message may take its variables through another that it refers to, so all are given to each.
const numbers = Object.fromEntries(
  [
    ...languages
      .map(sourceOf)
      .join()
      .matchAll(/\$(\w+)/g),
  ].map(([, name]) => [name, 2]),
);

/** The message with a number for each variable, but for those that are given. */
const sample = (message: Message, given: Record<string, Person> = {}) =>
  t(message.id.name, { ...numbers, ...given });

describe.each(languages)('%s', (language) => {
  const messages = messagesOf(language);
  beforeAll(() => useLanguage(language));

  test('has no slash between two letters of its own script', () => {
    expect(sourceOf(language).match(/.*[א-תآ-ی]\/[א-תآ-ی].*|.*\b(s?he\/|his\/).*/g)).toBeNull();
  });

  test('has only attributes that are ever chosen, with "he" and "she" for the same cases', () => {
    const KNOWN = /^(you|s?he|(s?he-)?at-you|definite)$/;
    const odd = messages.filter((message) => {
      const keys = attributesOf(message);
      const lacksShe = keys.some((key) => key.startsWith('he') && !keys.includes(`s${key}`));
      return lacksShe || !keys.every((key) => KNOWN.test(key));
    });
    expect(odd.map(({ id }) => id.name)).toEqual([]);
  });

  test('formats every message for every form of address and every gender', () => {
    for (const form of FORMS) {
      chosenForm.write(form);
      const other = new Person('Ann', form);
      for (const message of messages) {
        sample(message, { name: other, target: other });
        if (!message.attributes.length) continue;
        sample(message, { name: reader, target: other });
        sample(message, { name: other, target: reader });
      }
    }
  });

  test('speaks to the reader wherever English does', () => {
    const own = new Map(messages.map((message) => [message.id.name, message]));
    const texts = messagesOf('en').flatMap((english) =>
      FORMS.flatMap((form) => {
        const [message, other] = [own.get(english.id.name)!, new Person('Ann', form)];
        const people: Record<string, Record<string, Person>> = {
          you: { name: reader, target: other },
          'at-you': { name: other, target: reader },
        };
        return attributesOf(english).map((key) => sample(message, people[key]));
      }),
    );
    expect(texts.length).toBeGreaterThan(400);
    expect(texts.filter((text) => text.includes(READER))).toEqual([]);
  });
});

describe('Hebrew', () => {
  beforeAll(() => useLanguage('he'));
  const messages = messagesOf('he');
  const MASCULINE = /^ו?(אתה|הקש|קח|נסה|הזן|תוכל|תצטרך)$/;
  const FEMININE = /^ו?(בחרי|הקישי|קחי|נסי|הזיני|תוכלי|תצטרכי)$/;
  const PLURAL =
    /^ו?((של|ל|את|אלי|אצל|עבור|עצמ|תור|יד|ב|מ)כם|אתם|בחרו|הקישו|קחו|נסו|הזינו|שחקו|תוכלו|(ניצח|ראי|בחר|שיחק)תם)$/;

  test('addresses one reader, in the form that they chose', () => {
    for (const form of FORMS) {
      chosenForm.write(form);
      const words = [...new Set(messages.flatMap((message) => wordsIn(sample(message))))];
      const found = (pattern: RegExp) => words.filter((word) => pattern.test(word));
      expect(found(PLURAL)).toEqual([]);
      expect(found(MASCULINE).length > 0, form).toBe(form === 'masculine');
      expect(found(FEMININE).length > 0, form).toBe(form === 'feminine');
    }
  });

  test('leaves the owner’s form aside while the device is shared', () => {
    chosenForm.write('feminine');
    const giveBack = addressAs('neutral');
    expect(t('ci-ask-keep')).toBe('איזה קלף לשמור?');
    giveBack();
    expect(t('ci-ask-keep')).toBe('בחרי קלף לשמור.');
  });

  test('makes a verb agree with who acts, and puts the article where it belongs', () => {
    const built = (name: Person) =>
      withoutMarks(t('ci-log-build', { name, card: t('ci-district-watchtower') }));
    expect([reader, ...FORMS.map((form) => new Person('טל', form))].map(built)).toEqual(
      ['בנית', 'טל בונה', 'טל בנה', 'טל בנתה'].map((start) => `${start} את מגדל השמירה`),
    );
  });

  test('joins a preposition to a title, to a name and to a name in another script', () => {
    const people = seatNames([{ bot: 'level-1' }, { name: 'הילה' }, { name: 'Dana' }]);
    const told = (id: string) => people.map((name) => withoutMarks(t(id, { name })));
    expect(told('ci-log-crown')).toEqual(
      ['לשוליה', 'להילה', 'ל־Dana'].map((name) => `הכתר עובר ${name}`),
    );
    expect(withoutMarks(t('sp-end-city', { round: 9, ...several(people) }))).toContain(
      'רק לשוליה, הילה',
    );
    expect(told('ci-ask-take-tribute')).toEqual(
      ['מהשוליה', 'מהילה', 'מ־Dana'].map((name) => `מה לקחת ${name}?`),
    );
  });

  test('tells of a nameless player in the gender of the word for them', () => {
    const passed = (name: Person) => withoutMarks(t('log-table-resign', { name }));
    expect(seatNames([{}, { form: 'feminine' }]).map(passed)).toEqual([
      'שחקן א׳ פרש',
      'שחקנית ב׳ פרשה',
    ]);
  });

  test('gives no orders in the language of an official form', () => {
    expect(sourceOf('he').match(/יש ל(בחור|הקיש|קחת|קנות|בנות|הזין|הוציא).*/g)).toBeNull();
  });
});

test('English gives a rival its article in a sentence, and leaves a person’s name alone', async () => {
  await useLanguage('en');
  const [weaver, miner, dude] = seatNames([
    { bot: 'level-2' },
    { bot: 'level-3' },
    { name: 'the dude' },
  ]);
  const texts = [
    t('ci-log-swap', { name: weaver, target: miner }),
    t('ci-log-swap', { name: dude, target: weaver }),
    winnersText([weaver, miner]),
    t('ci-then-spy', { name: miner }).split('.')[1],
    `${weaver}`,
  ];
  expect(texts.map(withoutMarks)).toEqual([
    'The Weaver swapped hands with the Miner',
    'the dude swapped hands with the Weaver',
    'The Weaver and the Miner share the win',
    'Each such card that the Miner holds brings you one of their gold and a card',
    'Weaver',
  ]);
});

test('English has one word for what a card of Splendor takes off later prices', () => {
  expect(sourceOf('en').match(/.*discount.*/gi)).toBeNull();
});

test('a nameless reader is "You", but on a shared device each seat keeps its letter', async () => {
  await useLanguage('en');
  const labels = (people: Person[]) => people.map(({ label }) => withoutMarks(label));
  expect(labels(seatNames([{}, {}], 1))).toEqual(['Player A', 'You']);
  const shared = seenBy(seatNames([{}, {}]), 1);
  expect(labels(shared)).toEqual(['Player A', 'Player B']);
  expect(withoutMarks(winnersText(shared))).toBe('You share the win with Player A');
});

describe('whole games', () => {
  const UIS = {
    splendor: { tell: splendor.tell, ending: splendorEnding, useCatalog: useSplendor },
    'splendor-duel': { tell: duel.tell, ending: duelEnding, useCatalog: useDuel },
    citadels: { tell: citadels.tell, ending: citadelsEnding, useCatalog: useCitadels, tidings },
  } as unknown as Record<string, GameUi>;
  let played: [GameUi, Scene][];

  beforeAll(() => {
    const options = { cwd: '..', encoding: 'utf8', maxBuffer: 2 ** 26 } as const;
    const games = JSON.parse(
      execFileSync('.venv/bin/python', ['-m', 'tests.support.told_games'], options),
    );
    played = Object.entries(UIS).flatMap(([game, ui]) => {
      ui.useCatalog(games[game].catalog);
      return games[game].scenes.map((scene: Scene) => [ui, scene]);
    });
  }, 60_000);

  /** All that is told of the games, with the reader in seat 0 or watching. */
  const told = (isSeated: boolean) =>
    played.flatMap(([ui, scene], game) => {
      const names = scene.view.players.map(
        (_, seat) =>
          new Person(seat ? `P${seat}` : READER, FORMS[(seat + game) % 3], isSeated && !seat),
      );
      // A tie-break lists each seat's figure under its label, as a table would.
      const ending = ui.ending(scene, names).filter((line) => !/Zelda\W*:/.test(line));
      const news = isSeated ? (ui.tidings?.(scene, names) ?? []) : [];
      return [...[...linesOf(scene.log, ui, names), ...news].map(({ text }) => text), ...ending];
    });

  test.each(languages)(
    'in %s never name the reader in the third person',
    async (language) => {
      await useLanguage(language);
      const lines = told(true);
      expect(lines.length).toBeGreaterThan(5000);
      expect(lines.filter((line) => line.includes(READER))).toEqual([]);
    },
    30_000,
  );

  test('never end a line with an empty list, nor chain two lists', async () => {
    await useLanguage('en');
    const lines = told(true).map(withoutMarks);
    expect(lines.filter((line) => /: none$| for \d.* and .* and /.test(line))).toEqual([]);
  }, 30_000);

  test('never say "you" to someone who has no seat', async () => {
    await useLanguage('en');
    const lines = told(false);
    expect(lines.filter((line) => line.includes(READER)).length).toBeGreaterThan(1000);
    expect(lines.filter((line) => /\byour?\b/i.test(line))).toEqual([]);
  }, 30_000);
});
