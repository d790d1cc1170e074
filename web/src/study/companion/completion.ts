/** Finds the entries that a few typed letters may stand for, among those that the engine allows. */

/** One word of an entry, in each of its spellings. */
export type Word = string[];

export interface Choice {
  entry: string;
  /** The entry as a person would type it in full. */
  spelled: string;
  /** The words after its verb that tell it from others. They are typed in any order. */
  words: Word[];
  /** Further words that may be typed. */
  extras?: Word[];
  /** It is only the start of an entry. */
  isPartial?: boolean;
}

export interface Completions {
  /** The best come first. */
  choices: Choice[];
  /** Whether the first is the only one that can be meant. */
  isSure: boolean;
}

export interface Dialect {
  /** Splits typed text, and spells out its abbreviations. */
  split(text: string): string[];
  /** The verbs that go without saying, even where others are possible. */
  silentVerbs: string[];
}

/** Lower-case text with ASCII digits, and without marks that people type or leave out at will. */
export const plain = (text: string) =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[۰-۹٠-٩]/g, (digit) => String(digit.charCodeAt(0) % 16))
    .replace(/[\p{Cf}\p{Mn}'’]/gu, '')
    .replaceAll('ي', 'ی')
    .replaceAll('ك', 'ک');

export const wordsOf = (text: string): string[] => plain(text).match(/\d+|\p{L}+|\?/gu) ?? [];

/** A word may be cut short, but a number may not. */
const begins = (word: string, typed: string) =>
  word.startsWith(typed) && !/\d\d/.test(word.slice(typed.length - 1, typed.length + 1));

/** Every way to give each typed word a word of its own. */
function* pairings(typed: string[], words: Word[]): Generator<Word[]> {
  if (!typed.length) return yield [];
  for (const [at, word] of words.entries())
    if (word.some((spelling) => begins(spelling, typed[0])))
      for (const rest of pairings(typed.slice(1), words.toSpliced(at, 1))) yield [word, ...rest];
}

interface Match {
  choice: Choice;
  /** Lower is better: how many words are left out, and as a fraction how many are cut short. */
  gap: number;
  hasVerb: boolean;
}

const verbOf = ({ entry }: Choice) => entry.split(' ')[0];
const byGap = (one: Match, other: Match) => one.gap - other.gap;

function inNotation(typed: string[], choice: Choice, isVerbSilent: boolean): Match[] {
  const verb = [verbOf(choice)];
  const needed = isVerbSilent && choice.words.length ? choice.words : [verb, ...choice.words];
  const words = [verb, ...choice.words, ...(choice.extras ?? [])];
  if (typed.length > words.length) return [];
  const matches = [...pairings(typed, words)].map((paired) => {
    const cut = paired.filter((word, at) => !word.includes(typed[at])).length;
    const left = needed.filter((word) => !paired.includes(word)).length;
    return { choice, gap: left + cut / 100, hasVerb: isVerbSilent || paired.includes(verb) };
  });
  return matches.sort(byGap).slice(0, 1);
}

/** Hebrew joins small words to the next, so here a typed word may start anywhere in another. */
function inDescription(typed: string[], choice: Choice, words: string[], isVerbSilent: boolean) {
  const left = [...words];
  const has = (word: string, part: string) =>
    begins(word, part) || (/^\p{Script=Hebrew}/u.test(part) && word.includes(part));
  for (const part of typed) {
    const at = left.findIndex((word) => has(word, part));
    if (at < 0) return [];
    left.splice(at, 1);
  }
  const hasVerb = isVerbSilent || typed.some((part) => has(words[0], part));
  return [{ choice, gap: 1 + left.length, hasVerb }];
}

/**
 * Matches the text with the notation's words or, if none fits, with the words in which `describe`
 * tells each entry in the reader's language.
 */
export function complete(
  text: string,
  choices: Choice[],
  { split, silentVerbs }: Dialect,
  describe: (entry: string) => string,
): Completions {
  const typed = split(text);
  if (!typed.length) return { choices, isSure: false };
  const hasOneVerb = new Set(choices.map(verbOf)).size === 1;
  const isSilent = (choice: Choice) => hasOneVerb || silentVerbs.includes(verbOf(choice));
  let matches = choices.flatMap((choice) => inNotation(typed, choice, isSilent(choice)));
  if (!matches.length)
    matches = choices.flatMap((choice) =>
      inDescription(typed, choice, split(describe(choice.entry)), isSilent(choice)),
    );
  const [best, next] = matches.sort(byGap);
  const isSure = Boolean(best?.hasVerb && (!next || (best.gap < 1 && best.gap < next.gap)));
  return { choices: matches.map(({ choice }) => choice), isSure };
}
