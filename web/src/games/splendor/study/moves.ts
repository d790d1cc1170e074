import { t } from '../../../lib/i18n.svelte';
import { cardName, costText, countsText, gemName, labelOf } from '../labels';
import { cardOf, piecesOf, tally } from '../pieces';
import type { Token } from '../types';

const withCost = (card: string) =>
  t('sp-card-cost', { card: cardName(Number(card)), cost: costText(cardOf(Number(card))) });

export function describeMove(move: string): string {
  const [verb, ...words] = move.split(' ');
  const last = words.at(-1);
  if (!last) return t(`sp-${verb}`);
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
