// @vitest-environment node
/** Every message that the pages or the server can ask for exists in every language. */

import {
  parse,
  Visitor,
  type Message,
  type MessageReference,
  type VariableReference,
} from '@fluent/syntax';
import { describe, expect, test } from 'vitest';
import type { Strategy } from './lib/openapi';

const raw = (files: Record<string, unknown>) => files as Record<string, string>;
const locales = raw(
  import.meta.glob('../locales/*/*.ftl', { query: '?raw', import: 'default', eager: true }),
);
const pages = raw(
  import.meta.glob('./**/*.{ts,svelte}', { query: '?raw', import: 'default', eager: true }),
);
const python = raw(
  import.meta.glob('../../src/regalia/**/*.py', { query: '?raw', import: 'default', eager: true }),
);

const lessons = raw(
  import.meta.glob('../../src/regalia/**/*-lesson.txt', {
    query: '?raw',
    import: 'default',
    eager: true,
  }),
);

const guides = import.meta.glob<Strategy>('../../src/regalia/**/*-strategy.json', {
  import: 'default',
  eager: true,
});

class Variables extends Visitor {
  names = new Set<string>();
  constructor(private messages: Message[]) {
    super();
  }
  visitVariableReference(node: VariableReference) {
    this.names.add(node.id.name);
  }
  visitMessageReference(node: MessageReference) {
    this.visit(this.messages.find(({ id }) => id.name === node.id.name)!.value!);
  }
}

/** Each message's id with the variables that it uses. */
function messages(language: string): Record<string, string[]> {
  const texts = Object.keys(locales).filter((path) => path.includes(`/${language}/`));
  const entries = texts.flatMap((path) => parse(locales[path], {}).body);
  expect(entries.filter((entry) => entry.type === 'Junk')).toEqual([]);
  const found = entries.filter((entry): entry is Message => entry.type === 'Message');
  expect(new Set(found.map((message) => message.id.name)).size).toBe(found.length);
  return Object.fromEntries(
    found.map((message) => {
      const variables = new Variables(found);
      // Which attributes a message needs depends on the language's grammar.
      variables.visit(message.value!);
      return [message.id.name, [...variables.names].sort()];
    }),
  );
}

const matches = (files: Record<string, string>, pattern: RegExp) =>
  Object.values(files).flatMap((text) => [...text.matchAll(pattern)].map((match) => match[1]));

test('no English count stands before a plural unless it is always above one', () => {
  const ALWAYS_SEVERAL = `ci-city-size ci-city error-rank-9-needed player-range error-text-too-long
    error-too-large sp-noble sp-tokens-held sp-log-noble strategy-players strategy-method
    players-only du-end-points du-end-colour guide-du-goal rule-du-goal
    rule-sp-goal rule-sp-end ci-log-spy ci-move-spy ci-end-round-limit sp-end-round-limit
    rule-sp-take
    error-bad-value-noble-count error-study-too-long guide-sp-limit guide-sp-return guide-ci-goal`.split(
    /\s+/,
  );
  const english = Object.entries(locales).filter(([path]) => path.includes('/en/'));
  const nouns = 'card|token|point|district|game|player|gem|noble|move|character|day|round';
  const pattern = new RegExp(
    `^([\\w-]+) =.*\\{ \\$\\w+ \\} (?:extra |more )?(?:${nouns})s\\b`,
    'gm',
  );
  const found = matches(Object.fromEntries(english), pattern);
  expect(found).toContain('ci-city');
  expect(found.filter((id) => !ALWAYS_SEVERAL.includes(id))).toEqual([]);
});

const languages = [...new Set(Object.keys(locales).map((path) => path.split('/').at(-2)!))];

describe.each(languages)('%s', (language) => {
  const known = messages(language);

  test('has the same messages and variables as English', () => {
    expect(known).toEqual(messages('en'));
  });

  test('has every message that the pages name', () => {
    const used = matches(pages, /\bt\(\s*'([a-z-]+)'/g);
    expect(used.length).toBeGreaterThan(100);
    expect(used.filter((id) => !(id in known))).toEqual([]);
  });

  test('names, describes and credits each game in a file of its own', () => {
    const listings = Object.keys(pages).filter((path) => path.endsWith('/listing.ts'));
    expect(listings.length).toBeGreaterThan(2);
    for (const path of listings) {
      const [name] = matches({ listing: pages[path] }, /name: '([\w-]+)'/g);
      const own = locales[`../locales/${language}/${path.split('/').at(-2)}-listing.ftl`];
      for (const part of ['game', 'about', 'also', 'credit'])
        expect(own).toContain(`\n${part}-${name} =`);
    }
  });

  test('has the lessons’ tips, and the reasons that narrow a refusal down', () => {
    const tips = Object.entries(lessons).flatMap(([path, text]) => {
      const study = pages[`./games/${/regalia\/(\w+)\/study/.exec(path)![1]}/study/index.ts`];
      const [prefix] = matches({ study }, /tipPrefix: '(\w+)'/g);
      return matches({ text }, /^# tip: (\S+)/gm).map((tip) => `tip-${prefix}-${tip}`);
    });
    const [narrowing] = matches(python, /^_WHY = \{([^}]+)\}/gm);
    const reasons = matches({ narrowing }, /"([a-z-]+)":/g).map((why) => `error-not-now-${why}`);
    expect(Math.min(tips.length, reasons.length)).toBeGreaterThan(10);
    expect([...tips, ...reasons].filter((id) => !(id in known))).toEqual([]);
  });

  test('has the words of every strategy guide', () => {
    const wanted = Object.entries(guides).flatMap(([path, { chapters }]) => {
      const game = /([\w-]+)-strategy\.json$/.exec(path)![1];
      return chapters.flatMap(({ name, habits }) => [
        `strategy-${game}`,
        ...['', '-text', '-task', '-why'].map((part) => `strategy-${game}-${name}${part}`),
        ...habits.filter((habit) => habit !== 'free').map((habit) => `habit-${game}-${habit}`),
      ]);
    });
    expect(wanted.length).toBeGreaterThan(100);
    expect(wanted.filter((id) => !(id in known))).toEqual([]);
  });

  test('has a line for every event of Citadels', () => {
    const source = Object.fromEntries(
      Object.entries(python).filter(([path]) => path.includes('/citadels/')),
    );
    const told = matches(
      source,
      /(?:\.tell\(\s*|"type": |(?:\.gain|take_coins|hand_over|set_aside)\([^"\n]*)"([a-z-]+)"/g,
    );
    const kinds = [...new Set(told)];
    // The next line of the log says these already.
    const unspoken = ['pay', 'end', 'game-over'];
    expect(kinds.length).toBeGreaterThan(55);
    expect(kinds.filter((kind) => !(`ci-log-${kind}` in known)).sort()).toEqual(unspoken.sort());
  });

  test('has a line for every event of a table', () => {
    const kinds = matches(python, /^ {4}"(table-[a-z-]+)",$/gm);
    expect(kinds).toContain('table-resign');
    expect(kinds.filter((kind) => !(`log-${kind}` in known))).toEqual([]);
  });

  test('has every error of the engine and the server', () => {
    const raised = matches(python, /(?:IllegalMove|Bad[A-Z]\w+|Refusal|error)\(\s*"([a-z-]+)",/g);
    const codes = [...raised, ...matches(python, /^ {4}"([a-z-]+)": \(\s*[45]\d\d,/gm)];
    expect(new Set(codes).size).toBeGreaterThan(50);
    expect(codes.filter((code) => !(`error-${code}` in known))).toEqual([]);
  });
});
