import { tally } from '../../../jewels/counts';
import type { Token } from '../../../jewels/types';
import { countsText, gemName } from '../../../jewels/words';
import { t } from '../../../lib/i18n.svelte';
import { cardName, costText, labelOf } from '../labels';
import { cardOf, piecesOf } from '../pieces';

export const withCost = (card: string) =>
  t('sp-card-cost', { card: cardName(Number(card)), cost: costText(cardOf(Number(card))) });

export const dealt = (move: string) => {
  const words = move.split(' ');
  return `${words.length > 2 ? words[1] : 'card'}:${words.at(-1)}`;
};

export function describeMove(move: string): string {
  const [verb, ...words] = move.split(' ');
  const last = words.at(-1);
  if (!last) return t(`sp-${verb}`);
  if (verb === 'deal')
    return last === '?' ? t('move-deal-unseen') : t('move-deal', { piece: labelOf(dealt(move)) });
  if (words[0] === 'deck' || words[0] === 'orient')
    return t(`sp-move-reserve-${words[0]}`, { level: Number(last) });
  switch (verb) {
    case 'take':
    case 'gem':
    case 'return': {
      const tokens = countsText(tally(words as Token[]));
      return t(verb === 'return' ? 'sp-move-return' : 'sp-move-take', { tokens });
    }
    case 'keep':
      return t('sp-keep', { gem: gemName(last as Token) });
    case 'copy':
      return t('sp-move-copy', { gem: gemName(last as Token) });
    case 'spend':
      return t('sp-spend-gold-card');
    case 'noble':
    case 'claim':
    case 'city':
      return labelOf(piecesOf(move)[0]);
    case 'move':
      return t('sp-move-move', { origin: cardName(Number(words[0])), card: withCost(last) });
    default:
      return t(`sp-move-${verb}`, { card: withCost(last) });
  }
}

export function sketchMove(move: string): { text: string; pieces: string[] } {
  const [verb, ...words] = move.split(' ');
  if (verb === 'deal' && words[0] !== '?') return { text: t('move-dealt'), pieces: [dealt(move)] };
  if (verb === 'take') return { text: '', pieces: piecesOf(move) };
  if (verb === 'return') return { text: t('sp-return'), pieces: [`token:${words[0]}`] };
  if (['buy', 'reserve', 'place', 'remove'].includes(verb))
    return {
      text: t(`sp-${verb}`),
      pieces: piecesOf(move).map((piece) => piece.replace('deck', 'back')),
    };
  if (['noble', 'city', 'claim', 'gem'].includes(verb)) return { text: '', pieces: piecesOf(move) };
  return { text: describeMove(move), pieces: [] };
}
