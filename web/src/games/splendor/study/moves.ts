import { t } from '../../../lib/i18n.svelte';
import { cardName, cardOf, countsText, gemName, nobleLabel, tally } from '../pieces';
import type { Token } from '../types';

export function describeMove(move: string): string {
  const [verb, ...words] = move.split(' ');
  const number = Number(words.at(-1));
  if (verb === 'take' || verb === 'return') {
    return t(`sp-move-${verb}`, { tokens: countsText(tally(words as Token[])) });
  }
  if (words[0] === 'deck') return t('sp-move-reserve-deck', { level: number });
  if (verb === 'keep') return t('sp-keep', { gem: gemName(words[0] as Token) });
  if (verb === 'noble') return nobleLabel(number);
  if (!words.length) return t(`sp-${verb}`);
  const card = t('sp-card-cost', { card: cardName(number), cost: countsText(cardOf(number).cost) });
  return t(`sp-move-${verb}`, { card });
}
