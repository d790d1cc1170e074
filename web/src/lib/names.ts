import { hasMessage, t } from './i18n.svelte';
import type { Player } from './openapi';
import type { ClockTerms, SeatInfo } from './types';

const levelOf = (bot: string) => Number(bot.match(/^level-(\d+)$/)?.[1]);

export const isBotName = (name: string) => Boolean(levelOf(name)) || hasMessage(`bot-${name}`);

export const botName = (bot: string) =>
  levelOf(bot) ? t('level-bot', { level: levelOf(bot) }) : t(`bot-${bot}`);

/** The start of a player's id tells two with one name apart. */
export const tagOf = (id: string) => `#${id.slice(0, 4)}`;

export const tagged = ({ id, name }: Player) =>
  t('name-tagged', { name: name ?? t('nameless'), tag: tagOf(id) });

/** Seats go by letters, since a number beside a name would read as an amount. */
export const seatLetter = (seat: number) => t('seat-letters').split(' ')[seat];

/** What to call each seat. Equal names get their seat's letter, and `own` is marked if nameless. */
export function seatNames(seats: SeatInfo[], own?: number): string[] {
  const names = seats.map((seat, index) => {
    if (seat.status === 'free') return t('seat-free');
    if (seat.bot) return botName(seat.bot);
    const name = t('seat-player', { letter: seatLetter(index) });
    return seat.name ?? (index === own ? t('seat-yours', { name }) : name);
  });
  return names.map((name, index) => {
    const isShared = names.indexOf(name) !== names.lastIndexOf(name);
    return isShared && seats[index].status !== 'free'
      ? t('seat-told-apart', { name, letter: seatLetter(index) })
      : name;
  });
}

export function clockName(terms: ClockTerms | null): string {
  if (!terms) return t('clock-none');
  if (terms.days) return t('clock-days', { days: terms.days });
  return t('clock-live', { minutes: (terms.seconds ?? 0) / 60, seconds: terms.increment ?? 0 });
}
