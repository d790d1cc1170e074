import { language, t } from '../lib/i18n.svelte';
import type { Challenge } from '../lib/openapi';

export const dayText = (date: string) =>
  new Intl.DateTimeFormat(language(), { dateStyle: 'long', timeZone: 'UTC' }).format(
    Date.parse(date),
  );

/** How a daily deal went, in one line that its player can send to others. */
export function resultLine(game: string, challenge: Challenge, isFirst: boolean): string {
  const { place, score, rival_score: rival, rounds } = challenge.outcome!;
  // A game that can be won without the most points would read "I won with 12 to 18".
  const pointsMislead = place === 1 ? score < rival : score > rival;
  const line = [
    t('daily-share', { game: t(`game-${game}`), date: dayText(challenge.date!) }),
    t(pointsMislead ? 'daily-share-place' : 'daily-share-result', { place, score, rival, rounds }),
    challenge.is_helped && t('daily-share-helped'),
    !isFirst && t('daily-share-again'),
  ]
    .filter(Boolean)
    .join(' ');
  // Some apps draw the marks that isolate a name, and text from left to right needs none.
  return document.dir === 'rtl' ? line : line.replace(/[\u2068\u2069]/g, '');
}
