import { FluentBundle, FluentResource, type FluentVariable } from '@fluent/bundle';
import { Slot } from './store';

export const LANGUAGES = {
  en: { name: 'English', direction: 'ltr' },
  fa: { name: 'فارسی', direction: 'rtl' },
  he: { name: 'עברית', direction: 'rtl' },
} as const;
export type Language = keyof typeof LANGUAGES;

export const chosenLanguage = new Slot<Language>('language');

const files = import.meta.glob<string>('../../locales/*/*.ftl', {
  query: '?raw',
  import: 'default',
});
const FIRST_STRONG_ISOLATE = String.fromCharCode(0x2068);
const END_OF_ISOLATE = String.fromCharCode(0x2069);
const RIGHT_TO_LEFT_MARK = String.fromCharCode(0x200f);

const areas = ['shell'];
let bundle = $state.raw(new FluentBundle('en'));
let wanted: Language = 'en';
const numbers = $derived(new Intl.NumberFormat(bundle.locales, { useGrouping: false }));

const lists: Record<string, Intl.ListFormat> = {};

export const language = () => bundle.locales[0] as Language;

export function startingLanguage(): Language {
  const asked = navigator.languages.map((tag) => tag.split('-')[0].replace(/^iw$/, 'he'));
  const known = [chosenLanguage.read(), ...asked].find((tag) => tag && tag in LANGUAGES);
  return (known ?? 'en') as Language;
}

export async function useLanguage(next: Language): Promise<void> {
  wanted = next;
  const texts = await Promise.all(
    areas.map((area) => files[`../../locales/${next}/${area}.ftl`]()),
  );
  // Another call has overtaken this one.
  if (wanted !== next || texts.length < areas.length) return useLanguage(wanted);
  const loaded = new FluentBundle(next);
  for (const text of texts) loaded.addResource(new FluentResource(text));
  bundle = loaded;
  document.documentElement.lang = next;
  document.documentElement.dir = LANGUAGES[next].direction;
}

/** Adds a game's messages. */
export function loadMessages(area: string): Promise<void> {
  if (!areas.includes(area)) areas.push(area);
  return useLanguage(wanted);
}

export const hasMessage = (id: string) => bundle.hasMessage(id);

/**
 * Translates a message. Fluent isolates each variable, so that a name cannot reorder the words
 * around it.
 */
export function t(id: string, variables?: Record<string, FluentVariable>): string {
  const pattern = bundle.getMessage(id)?.value;
  const faults: Error[] = [];
  const text = pattern ? bundle.formatPattern(pattern, variables, faults) : id;
  if (!pattern || faults.length) console.error(`bad message: ${id}`, ...faults);
  return directed(text);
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

export const signed = (value: number) => (value < 0 ? '−' : '+') + n(Math.abs(value));

/**
 * Joins items into a list in the reader's language. Persian sets no comma before "and", whatever
 * the browser's data say.
 */
export const listOf = (items: string[], type: Intl.ListFormatType = 'conjunction') =>
  directed(
    (lists[`${language()} ${type}`] ??= new Intl.ListFormat(language(), { type }))
      .format(items)
      .replace('، و ', ' و '),
  );

/** Keeps a user's text from mixing with its neighbours in a list. */
export const isolated = (text: string) => FIRST_STRONG_ISOLATE + text + END_OF_ISOLATE;
