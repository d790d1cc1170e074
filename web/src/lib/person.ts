/** Whom a message tells of, with what its grammar depends on. */

export const FORMS = ['neutral', 'masculine', 'feminine'] as const;
/** A form of address. `neutral` asks for wording that needs no gender. */
export type Form = (typeof FORMS)[number];

/** The character of a bot. `rivals.ts` has them all. */
export interface Rival {
  id: string;
  gender: 'male' | 'female';
}

export class Person {
  constructor(
    /** What a sentence in the third person calls them. */
    readonly name: string,
    readonly form: Form = 'neutral',
    /** Whether this is the reader, who is spoken to in the second person. */
    readonly isYou = false,
    /** What stands for them outside a sentence, as on a mat or in a list. */
    readonly label = name,
    readonly rival?: Rival,
  ) {}

  toString(): string {
    return this.label;
  }
}

/** The same people under the same labels, as the one in `seat` reads of them. */
export const seenBy = (people: Person[], seat: number | null | undefined) =>
  people.map(
    ({ name, form, label, rival }, at) => new Person(name, form, at === seat, label, rival),
  );

const PRONOUNS = { masculine: 'he', feminine: 'she', neutral: 'they' };

/**
 * The attributes of a message that would suit these two people, the best first. `name` is who acts
 * or is told of, and `target` is whom it is done to.
 */
export function wordingsFor(name: unknown, target: unknown): string[] {
  if (!(name instanceof Person)) return [];
  if (name.isYou) return ['you'];
  const isAtYou = target instanceof Person && target.isYou;
  const pronoun = PRONOUNS[name.form];
  return isAtYou ? [`${pronoun}-at-you`, 'at-you', pronoun] : [pronoun];
}
