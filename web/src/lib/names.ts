import { hasMessage, t } from './i18n.svelte';
import type { Player } from './openapi';
import { Person, type Form } from './person';
import type { ClockTerms, SeatInfo } from './types';

const levelOf = (bot: string) => Number(bot.match(/^level-(\d+)$/)?.[1]);

export const isBotName = (name: string) => Boolean(levelOf(name)) || hasMessage(`bot-${name}`);

export const botName = (bot: string) =>
  levelOf(bot) ? t('level-bot', { level: levelOf(bot) }) : t(`bot-${bot}`);

/** The word for a bot is masculine in Hebrew. */
export const botForm: (bot: string) => Form = () => 'masculine';

/** The start of a player's id tells two with one name apart. */
export const tagOf = (id: string) => `#${id.slice(0, 4)}`;

export const tagged = ({ id, name }: Player) =>
  t('name-tagged', { name: name ?? t('nameless'), tag: tagOf(id) });

/** Seats go by letters, since a number beside a name would read as an amount. */
export const seatLetter = (seat: number) => t('seat-letters').split(' ')[seat];

/** Someone with no name. The reader is labelled "You", and anyone else by their seat's letter. */
export function nameless(seat: number, isYou = false, form?: Form): Person {
  const name = t('seat-player', { letter: seatLetter(seat) });
  return new Person(name, form, isYou, isYou ? t('you') : name);
}

type Occupant = Partial<Pick<SeatInfo, 'name' | 'bot' | 'status'>>;

/** Who is in each seat, as the player in `own` reads it. Equal names get their seat's letter. */
export function seatNames(seats: Occupant[], own?: number): Person[] {
  const people = seats.map(({ name, bot, status }, seat) => {
    if (status === 'free') return new Person(t('seat-free'));
    if (bot) return new Person(botName(bot), botForm(bot));
    return name ? new Person(name, undefined, seat === own) : nameless(seat, seat === own);
  });
  return people.map((person, seat) => {
    const { name, form, isYou } = person;
    const isShared = people.some((other) => other !== person && other.name === name);
    return isShared && seats[seat].status !== 'free'
      ? new Person(t('seat-told-apart', { name, letter: seatLetter(seat) }), form, isYou)
      : person;
  });
}

export function clockName(terms: ClockTerms | null): string {
  if (!terms) return t('clock-none');
  if (terms.days) return t('clock-days', { days: terms.days });
  return t('clock-live', { minutes: (terms.seconds ?? 0) / 60, seconds: terms.increment ?? 0 });
}
