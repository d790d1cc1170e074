/** Citadels' entries as they are typed: the first letters of their words, such as `2 ki`. */
import type { Question } from '../../../lib/openapi';
import {
  complete,
  wordsOf,
  type Choice,
  type Completions,
  type Dialect,
} from '../../../study/companion/completion';
import type { Following } from '../../../study/companion/entries';
import { pieceName } from './moves';

const DIALECT: Dialect = { split: wordsOf, silentVerbs: ['build', 'gather'] };

function choiceOf(entry: string): Choice {
  const words = wordsOf(entry).slice(1);
  const extras = words.filter((word) => ['up', 'down', '?'].includes(word));
  return {
    entry,
    spelled: entry,
    words: words.flatMap((word) =>
      extras.includes(word) ? [] : [word === 'coins' ? [word, 'gold'] : [word]],
    ),
    extras: extras.map((word) => [word]),
  };
}

/** Each word of a list names one card. The choices are those for its last word. */
function completeList(text: string, { kind, options, count }: Question): Completions {
  const typed = text.trimStart().split(/[\s,،]+/);
  if (typed[0].toLowerCase() === kind) typed.shift();
  if (typed.length > count && !typed.at(-1)) typed.pop();
  const chosen: string[] = [];
  let last: Completions = { choices: [], isSure: false };
  for (const [at, word] of typed.entries()) {
    if (at >= count || (at && !last.isSure)) return { choices: [], isSure: false };
    if (at) chosen.push(nameIn(last.choices[0].entry));
    const left = options.filter((name) => kind === 'hand' || !chosen.includes(name));
    // The dash stands for the verb, which no typed word is to match.
    const choices = left.map((name) => ({ ...choiceOf(`${kind} ${name}`), entry: `- ${name}` }));
    last = complete(word, choices, DIALECT, (entry) => pieceName(nameIn(entry)));
  }
  const choices = last.choices.map((choice) => {
    const entry = [kind, ...chosen, nameIn(choice.entry)].join(' ');
    return { entry, spelled: entry, words: [], isPartial: chosen.length + 1 < count };
  });
  return { choices, isSure: last.isSure };
}

const nameIn = (entry: string) => entry.split(' ').at(-1)!;

export const completions: Following['completions'] = (text, table, describe) => {
  const { question, legal_moves } = table;
  if (question && ['pack', 'characters', 'hand'].includes(question.kind))
    return completeList(text, question);
  return complete(text, (question?.options ?? legal_moves).map(choiceOf), DIALECT, describe);
};
