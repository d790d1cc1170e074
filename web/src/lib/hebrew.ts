/** The functions with which Hebrew messages join an article or a preposition to a name. */
import type { FluentFunction, FluentResource } from '@fluent/bundle';

const STARTS_IN_HEBREW = /^\p{Cf}*\p{Script=Hebrew}/u;
// In a list, each name stands between marks of direction.
const FIRST_NAME = /\P{Cf}+/u;

/** A prefix joins a Hebrew word directly, and any other with a hyphen. */
const joined = (prefix: string, name: string) =>
  `${prefix}${STARTS_IN_HEBREW.test(name) ? '' : '־'}\u2068${name}\u2069`;

export function hebrewFunctions(resources: FluentResource[]): Record<string, FluentFunction> {
  const messages = resources.flatMap(({ body }) => body);
  const definite = new Map<unknown, unknown>(
    messages.map(({ value, attributes }) => [value, attributes.definite]),
  );
  const titles = messages.flatMap(({ id, value }) => (id.startsWith('rival-') ? [value] : []));
  return {
    // The article can stand inside a name, so it is looked up in the name's `.definite`.
    THE: ([name]) => (definite.get(name) as string | undefined) ?? name,
    FROM: ([name]) => joined('מ', `${name.valueOf()}`),
    // This prefix takes the place of a title's article. A person's name keeps its first letter.
    TO([name]) {
      const text = `${name.valueOf()}`;
      const isTitle = titles.includes(text.match(FIRST_NAME)?.[0] ?? '');
      return joined('ל', isTitle ? text.replace('ה', '') : text);
    },
  };
}
