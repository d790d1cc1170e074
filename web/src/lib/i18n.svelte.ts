import { FluentBundle, FluentResource, type FluentVariable } from '@fluent/bundle';
import { hebrewFunctions } from './hebrew';
import { Person, wordingsFor, type Form } from './person';
import { Slot } from './store';

export const LANGUAGES = {
  en: { name: 'English', direction: 'ltr' },
  fa: { name: 'فارسی', direction: 'rtl' },
  he: { name: 'עברית', direction: 'rtl' },
} as const;
export type Language = keyof typeof LANGUAGES;

export const chosenLanguage = new Slot<Language>('language');
export const chosenForm = new Slot<Form>('form-of-address');

const files = import.meta.glob<string>('../../locales/*/*.ftl', {
  query: '?raw',
  import: 'default',
});
const FIRST_STRONG_ISOLATE = String.fromCharCode(0x2068);
const END_OF_ISOLATE = String.fromCharCode(0x2069);
const RIGHT_TO_LEFT_MARK = String.fromCharCode(0x200f);
// "the Weaver" where a sentence starts. The title's own isolate tells it from a person's name.
const ARTICLE_AT_START = /((?:^|[.!?] )\u2068+)the(?= \u2068)/g;

// Every page may name any game, so each game's listing is loaded with the shell.
const listings = Object.keys(files).flatMap(
  (path) => /\/en\/(.+-listing)\.ftl$/.exec(path)?.[1] ?? [],
);
const areas = ['shell', 'rivals', 'home', ...listings];
let bundle = $state.raw(new FluentBundle('en'));
let wanted: Language = 'en';
let borrowedForm = $state<Form>();
const numbers = $derived(new Intl.NumberFormat(bundle.locales, { useGrouping: false }));

const lists: Record<string, Intl.ListFormat> = {};

export const language = () => bundle.locales[0] as Language;

/** The reader's form of address. A message asks for it with `FORM()`. */
const readersForm = () => borrowedForm ?? chosenForm.current ?? 'neutral';

/** Addresses someone other than the device's owner, until the function that it returns is called. */
export function addressAs(form: Form): () => void {
  borrowedForm = form;
  return () => (borrowedForm = undefined);
}

export function startingLanguage(): Language {
  const asked = navigator.languages.map((tag) => tag.split('-')[0].replace(/^iw$/, 'he'));
  const known = [chosenLanguage.read(), ...asked].find((tag) => tag && tag in LANGUAGES);
  return (known ?? 'en') as Language;
}

function bundleOf(tag: Language, texts: string[]): FluentBundle {
  const resources = texts.map((text) => new FluentResource(text));
  const functions = { FORM: readersForm, ...hebrewFunctions(resources) };
  const made = new FluentBundle(tag, { functions });
  for (const resource of resources) made.addResource(resource);
  return made;
}

export async function useLanguage(next: Language): Promise<void> {
  wanted = next;
  const texts = await Promise.all(
    areas.map((area) => files[`../../locales/${next}/${area}.ftl`]()),
  );
  // Another call has overtaken this one.
  if (wanted !== next || texts.length < areas.length) return useLanguage(wanted);
  bundle = bundleOf(next, texts);
  document.documentElement.lang = next;
  document.documentElement.dir = LANGUAGES[next].direction;
}

/** Switches to the language that the player chose, and remembers it. */
export function chooseLanguage(next: Language): Promise<void> {
  chosenLanguage.write(next);
  return useLanguage(next);
}

/** Adds the messages of these files. */
export function loadMessages(...more: string[]): Promise<void> {
  areas.push(...more.filter((area) => !areas.includes(area)));
  return useLanguage(wanted);
}

export const hasMessage = (id: string) => bundle.hasMessage(id);

/**
 * Translates a message. Fluent isolates each variable, so that a name cannot reorder the words
 * around it. Where `name` is a person, the message's attribute that suits them and `target` is used
 * in place of its value, if it has one.
 */
export function t(id: string, facts?: Record<string, FluentVariable | Person>): string {
  const message = bundle.getMessage(id);
  const wording = wordingsFor(facts?.name, facts?.target).find((key) => message?.attributes[key]);
  const pattern = wording ? message!.attributes[wording] : message?.value;
  const variables: Record<string, FluentVariable> = {};
  for (const [key, fact] of Object.entries(facts ?? {}))
    variables[key] = fact instanceof Person ? fact.name : fact;
  const faults: Error[] = [];
  const text = pattern ? bundle.formatPattern(pattern, variables, faults) : id;
  if (!pattern || faults.length) console.error(`bad message: ${id}`, ...faults);
  return directed(text.replace(ARTICLE_AT_START, '$1The'));
}

/**
 * An isolate takes its direction from its first letter outside other isolates. A text such as
 * "{ $name } { $number }" has none, so inside another it would run left to right. A mark settles that.
 */
function directed(text: string): string {
  const isRightToLeft = LANGUAGES[language()].direction === 'rtl';
  return isRightToLeft && text.startsWith(FIRST_STRONG_ISOLATE) ? RIGHT_TO_LEFT_MARK + text : text;
}

export const n = (value: number) => numbers.format(value);

/** A count out of a whole, for an element with the classes `figure` and `ratio`. */
export const outOf = (count: number, whole: number) => n(count) + t('out-of') + n(whole);

export const signed = (value: number) => (value < 0 ? '−' : '+') + n(Math.abs(value));

/**
 * Joins items into a list in the reader's language. Persian sets no comma before "and", whatever
 * the browser's data say, and Hebrew joins "and" to an isolated Hebrew name with no hyphen.
 */
export const listOf = (items: string[], type: Intl.ListFormatType = 'conjunction') =>
  directed(
    (lists[`${language()} ${type}`] ??= new Intl.ListFormat(language(), { type }))
      .format(items)
      .replace('، و ', ' و ')
      .replace(/ ו-(?=\p{Cf}*\p{Script=Hebrew})/u, ' ו'),
  );

/** Keeps a user's text from mixing with its neighbours in a list. */
export const isolated = (text: string | Person) =>
  `${FIRST_STRONG_ISOLATE}${text}${END_OF_ISOLATE}`;

/** Several people as a sentence tells of them. */
export const namesIn = (people: Person[], type?: Intl.ListFormatType) =>
  listOf(
    people.map(({ name }) => isolated(name)),
    type,
  );

/**
 * The facts for a message about several people. `names` lists all but the reader. If the reader is
 * one of them, the message's `.you` is used.
 */
export function several(people: Person[], type?: Intl.ListFormatType) {
  const others = people.filter(({ isYou }) => !isYou);
  const name = people.find(({ isYou }) => isYou) ?? (people.length === 1 ? people[0] : '');
  return { name, names: namesIn(others, type), count: others.length };
}
