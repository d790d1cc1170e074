import { language, t } from '../../lib/i18n.svelte';

/** The address of a chapter within its guide. */
export const addressOf = (game: string, chapter: string) => `strategy/${game}#chapter=${chapter}`;

/** Each line of a message is a paragraph. */
export const paragraphs = (id: string) => t(id).split('\n');

export const habitName = (game: string, habit: string) =>
  t(habit === 'free' ? 'strategy-free' : `habit-${game}-${habit}`);

/** A share of the wins, as wins in 100 games. */
export const inHundred = (share: number, digits = 0) =>
  new Intl.NumberFormat(language(), {
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  }).format(100 * share);

/** A difference between two shares, with its sign. */
export const gapText = (gap: number, digits = 0) =>
  (gap < 0 ? '−' : '+') + inHundred(Math.abs(gap), digits);
