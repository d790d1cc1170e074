/** Splendor's entries as they are typed: `wbg` takes three gems, and `r2b1g` is a card. */
import { entries } from '../../../jewels/counts';
import type { Counts } from '../../../jewels/types';
import {
  complete,
  plain,
  type Choice,
  type Dialect,
  type Word,
} from '../../../study/companion/completion';
import type { Following } from '../../../study/companion/entries';
import { discardsOf } from '../labels';
import { cardOf, cityOf, nobleOf } from '../pieces';

const LETTERS: Record<string, string> = { w: 'white', b: 'blue', g: 'green', r: 'red', k: 'black' };

const DIALECT: Dialect = {
  // A count stays with the word after it.
  split: (text) =>
    [...plain(text).matchAll(/(\d*) ?(\p{L}+)|\d+/gu)].flatMap(([whole, count, word]) => {
      if (!word) return [whole];
      const colours = /^[wbgrk]{1,5}$/.test(word) && [...word].map((letter) => LETTERS[letter]);
      const [first, ...others] = colours || [word];
      return [count + first, ...others];
    }),
  silentVerbs: ['take', 'buy'],
};

const spell = (counts: Counts) =>
  entries(counts)
    .map(([gem, count]) => `${count} ${gem}`)
    .join(' ');

function cardName(id: string): { spelled: string; words: Word[] } {
  const card = cardOf(Number(id));
  const cost = { ...card.cost, ...discardsOf(card) };
  const bonus = card.bonus === 'none' ? 'gold' : card.bonus;
  const counted = entries(cost).map(([gem, count]) => [count + gem]);
  return { spelled: `${bonus} for ${spell(cost)}`, words: [[bonus], ...counted] };
}

function choiceOf(entry: string): Choice {
  const [verb, ...rest] = entry.split(' ');
  const id = rest.at(-1) ?? '';
  const kind = /noble|city/.exec(entry)?.[0];
  if (kind) {
    const { needs, points } = kind === 'city' ? cityOf(Number(id)) : nobleOf(Number(id));
    const words = entries(needs).map(([gem, count]) => [count + gem, gem]);
    if (kind === 'city')
      return {
        entry,
        spelled: entry,
        words: [...words, [`${points}points`]],
        extras: [[kind], [id]],
      };
    const spelled = entry.replace(id, spell(needs));
    return { entry, spelled, words, extras: [[kind], ['for'], [id]] };
  }
  if (!/^\d+$/.test(rest[0])) return { entry, spelled: entry, words: rest.map((word) => [word]) };
  const cards = rest.map(cardName);
  return {
    entry,
    spelled: `${verb} ${cards.map(({ spelled }) => spelled).join(' to ')}`,
    words: cards.flatMap(({ words }) => words),
    extras: [...rest.flatMap((card) => [[card], ['for']]), ['to'], ['double']],
  };
}

export const completions: Following['completions'] = (text, table, describe) =>
  complete(text, table.legal_moves.map(choiceOf), DIALECT, describe);
