import { language } from './i18n.svelte';

export const dateOf = (moment: number) =>
  new Intl.DateTimeFormat(language(), { dateStyle: 'medium' }).format(moment);

export const timeOf = (moment: number) =>
  new Intl.DateTimeFormat(language(), { dateStyle: 'medium', timeStyle: 'short' }).format(moment);

const UNITS = [
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
] as const;

/** Such as "in 3 minutes", in the largest unit of which there are at least two. */
export function fromNow(milliseconds: number): string {
  const seconds = Math.max(1, Math.ceil(milliseconds / 1000));
  const [unit, length] = UNITS.find(([, length]) => seconds >= 2 * length) ?? ['second', 1];
  return new Intl.RelativeTimeFormat(language()).format(Math.floor(seconds / length), unit);
}
