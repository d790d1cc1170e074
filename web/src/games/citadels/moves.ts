/** Reads a move's text, and says which piece on the page stands for it. */
import { t } from '../../lib/i18n.svelte';
import type { Person } from '../../lib/person';
import { colourName } from './pieces';
import type { Aids, Colour, View } from './types';

/** Where a verb's argument is chosen. `bar` is for those that need only a button each. */
const AREAS: Record<string, string[]> = {
  hand: [
    'build',
    'borrow',
    'use framework',
    'use laboratory',
    'use museum',
    'redraw',
    'give',
    'spend',
  ],
  city: ['destroy', 'seize', 'exchange', 'use armory', 'beautify', 'cede', 'use necropolis'],
  role: ['pick', 'discard', 'kill', 'rob', 'bewitch', 'warrant', 'threaten', 'sign', 'offer'],
  offer: ['keep', 'take'],
  seat: ['swap', 'look', 'spy', 'crown', 'tithe', 'use theater'],
  bar: ['income cards'],
};
const WHOLE_MOVES = ['give coin', 'take coin', 'take card'];

export interface Move {
  text: string;
  verb: string;
  /** Absent for a move that has no argument. */
  area?: string;
  /** The piece to tap, as `hand:temple`, `city:1:temple`, `role:king` or `seat:2`. */
  place?: string;
  /** The seat or the count that the move names. */
  number?: number;
  colour?: Colour;
}

export function readMove(text: string, mover: number | null): Move {
  const entries = WHOLE_MOVES.includes(text) ? [] : Object.entries(AREAS);
  for (const [area, verbs] of entries) {
    const verb = verbs.find((candidate) => text.startsWith(`${candidate} `));
    if (!verb) continue;
    const words = text.slice(verb.length + 1).split(' ');
    const number = /^\d/.test(words[0]) ? Number(words.shift()) : undefined;
    const move = { text, verb, area, number };
    if (area === 'bar') return move;
    if (area === 'seat') return { ...move, place: `seat:${number}`, colour: words[0] as Colour };
    const owner = area === 'city' ? `${number ?? mover}:` : '';
    return { ...move, place: `${area}:${owner}${words.join(' ')}` };
  }
  const places: Record<string, string> = {
    'use thieves-den': 'hand:thieves-den',
    'use smithy': `city:${mover}:smithy`,
  };
  return { text, verb: text, place: places[text] };
}

export const messageId = (verb: string) => verb.replaceAll(' ', '-');

/** The card or character that a place holds. */
export const nameAt = (place: string) => place.split(':').at(-1)!.split(/[ #]/)[0];

/** The text of the button that plays the move. */
export function moveLabel(move: Move, view: View, aids: Aids, names: Person[]): string {
  if (move.colour) return colourName(move.colour);
  const { coins = 0, cards = 0 } = aids.yields[move.text] ?? {};
  const price = move.verb === 'build' ? aids.prices[nameAt(move.place!)] : Math.abs(coins);
  const amount: number | undefined = view.amounts[move.text] ?? price;
  if (amount === undefined) return t('ci-chore-build');
  if (move.verb === 'income' && cards) return t('ci-do-income-in-cards', { cards });
  if (move.verb === 'done' && move.text in view.amounts) return t('ci-do-pay-rest', { amount });
  const name = names[move.number ?? view.agenda[0]?.target ?? 0] ?? '';
  return t(`ci-do-${messageId(move.verb)}`, { amount, cards, count: move.number ?? 0, name });
}
