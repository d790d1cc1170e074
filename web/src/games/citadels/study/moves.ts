/** Moves, deals and a companion's entries, in words. */
import { hasMessage, listOf, t } from '../../../lib/i18n.svelte';
import type { Person } from '../../../lib/person';
import { messageId, nameAt, readMove } from '../moves';
import { characterName, colourName, districtName } from '../pieces';

const isCharacter = (name: string) => hasMessage(`ci-character-${name}`);
export const pieceName = (name: string) => (isCharacter(name) ? characterName : districtName)(name);

/** The card or character that a move or an entry names last, if it names one. */
export function pieceIn(move: string): string | undefined {
  const name = move.replace(' beautified', '').split(' ').at(-1)!;
  if (isCharacter(name)) return `character:${name}`;
  return hasMessage(`ci-district-${name}`) ? `district:${name}` : undefined;
}

/** What a companion was told in answer to a question. */
function describeAnswer([kind, ...words]: string[], names: Person[]): string | undefined {
  if (['pack', 'characters', 'hand'].includes(kind))
    return t(`ci-entry-${kind}`, { list: listOf(words.map(pieceName)) });
  if (kind === 'call' && words[0] === 'none') return t('ci-entry-nobody');
  const name = names[Number(words[0])] ?? '';
  if (kind === 'call') return t('ci-log-show', { name, character: characterName(words[1]) });
  if (['drawn', 'crowned', 'gold', 'score'].includes(kind))
    return t(`ci-entry-${kind}`, { name, count: Number(words.at(-1)) });
}

/** A move in words. It needs no prices, so it also serves for a rival's move. */
export function describeMove(text: string, names: Person[]): string {
  const words = text.split(' ');
  if (words[0] === 'deal') {
    const id = ['up', 'down'].includes(words[1]) ? `ci-move-deal-${words[1]}` : 'move-deal';
    return t(id, { piece: pieceName(words.at(-1)!) });
  }
  if (words.at(-1) === '?') return t(`ci-unseen-${words.at(-2)}`);
  const answer = describeAnswer(words, names);
  if (answer) return answer;
  const { verb, area, place, number, colour } = readMove(text, 0);
  const hasSubject = area && area !== 'seat' && area !== 'bar';
  return t(`ci-move-${messageId(verb)}`, {
    subject: hasSubject ? pieceName(nameAt(place!)) : '',
    name: names[number ?? -1] ?? '',
    count: number ?? 0,
    colour: colour ? colourName(colour) : '',
  });
}

export function sketchMove(move: string, names: Person[]): { text: string; pieces: string[] } {
  const [verb, character] = move.split(' ');
  const isPick = verb === 'pick' && character !== '?';
  return { text: isPick ? characterName(character) : describeMove(move, names), pieces: [] };
}
