import { t } from '../../../lib/i18n.svelte';
import { cardLabel, countsText, gemName, nobleLabel, tally } from '../pieces';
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
  return words.length ? t(`sp-move-${verb}`, { card: cardLabel(number) }) : t(`sp-${verb}`);
}

export function piecesOf(move: string): string[] {
  const [verb, ...words] = move.split(' ');
  if (verb === 'take') return words.map((gem) => `[data-bank="${gem}"]`);
  if (verb === 'return') return [`[data-own="${words[0]}"]`];
  const kind = words[0] === 'deck' ? 'deck' : verb === 'noble' ? 'noble' : 'card';
  return [`[data-${kind}="${words.at(-1)}"]`];
}
