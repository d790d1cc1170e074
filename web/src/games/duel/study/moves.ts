import { tally } from '../../../jewels/counts';
import type { Token } from '../../../jewels/types';
import { countsText, gemName } from '../../../jewels/words';
import { t } from '../../../lib/i18n.svelte';
import type { Person } from '../../../lib/person';
import { cardName, labelOf } from '../labels';
import { cardOf, piecesOf, royalOf, tokenAt } from '../pieces';
import type { View } from '../types';

export function withCost(id: string): string {
  const { crowns, cost } = cardOf(Number(id));
  const card = cardName(Number(id));
  const crowned = crowns ? t('du-move-crowned', { card, count: crowns }) : card;
  return t('sp-card-cost', { card: crowned, cost: countsText(cost) });
}

/** A line of cells, by its ends. */
export const lineName = (cells: string[]) => [...new Set([cells[0], cells.at(-1)])].join('–');

/** The piece that a deal names. */
export function dealt(move: string): string {
  const words = move.split(' ');
  const last = words.at(-1)!;
  return `${words.length > 2 ? words[1] : Number(last) ? 'card' : 'token'}:${last}`;
}

/** A move that takes from these cells. With the table before it, the tokens are named too. */
function taking(verb: string, cells: string[], view?: View): string {
  const facts = { cells: lineName(cells), count: cells.length };
  const tokens = cells.flatMap((cell) => (view && tokenAt(view, cell)) ?? []);
  if (verb === 'gold' || tokens.length < cells.length) return t(`du-move-${verb}`, facts);
  return t(`du-move-${verb}-seen`, { ...facts, tokens: countsText(tally(tokens)) });
}

const FROM_CELLS = ['take', 'privilege', 'gold', 'gem'];

export function describeMove(move: string, _?: Person[], view?: View): string {
  const [verb, ...words] = move.split(' ');
  const last = words.at(-1);
  if (!last) return t(verb === 'replenish' ? 'du-move-replenish' : `sp-${verb}`);
  if (FROM_CELLS.includes(verb)) return taking(verb, words, view);
  if (words[0] === 'deck') return t('sp-move-reserve-deck', { level: Number(last) });
  switch (verb) {
    case 'deal':
      return last === '?' ? t('move-deal-unseen') : t('move-deal', { piece: labelOf(dealt(move)) });
    case 'return':
      return t('sp-move-return', { tokens: countsText(tally([last as Token])) });
    case 'keep':
      return t('sp-keep', { gem: gemName(last as Token) });
    case 'copy':
    case 'steal':
      return t(`du-move-${verb}`, { gem: gemName(last as Token) });
    case 'royal': {
      const { points, ability } = royalOf(Number(last));
      return t('du-move-royal', { points, ability });
    }
    default:
      return t(`sp-move-${verb}`, { card: withCost(last) });
  }
}

const CAPTIONS: Record<string, string> = {
  buy: 'sp-buy',
  reserve: 'sp-reserve',
  return: 'sp-return',
  steal: 'du-pick-steal',
  replenish: 'du-replenish',
};

export function sketchMove(move: string): { text: string; pieces: string[] } {
  const [verb, ...words] = move.split(' ');
  if (verb === 'deal' && words[0] !== '?') return { text: t('move-dealt'), pieces: [dealt(move)] };
  if (FROM_CELLS.includes(verb)) {
    const means = { privilege: 'privilege', gold: 'token:gold' }[verb];
    return { text: '', pieces: [...(means ? [means] : []), `line:${words.join('-')}`] };
  }
  if (['deal', 'keep', 'pay', 'pass'].includes(verb))
    return { text: describeMove(move), pieces: [] };
  const pieces = piecesOf(move).map((piece) => piece.replace('deck', 'back'));
  return { text: verb in CAPTIONS ? t(CAPTIONS[verb]) : '', pieces };
}
