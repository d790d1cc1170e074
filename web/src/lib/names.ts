import { t } from './i18n.svelte';
import type { Player } from './openapi';
import { Person, type Form, type Rival } from './person';
import { rivalName, rivalOf, rivalsAt } from './rivals';
import type { ClockTerms, SeatInfo } from './types';

export const botName = (bot: string) => rivalName(rivalOf(bot));

export function personOf(rival: Rival): Person {
  const name = rivalName(rival);
  return new Person(name, rival.gender === 'female' ? 'feminine' : 'masculine', false, name, rival);
}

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

type Occupant = Partial<Pick<SeatInfo, 'name' | 'form' | 'bot' | 'status'>>;

/** Who is in each seat, as the player in `own` reads it. Equal names get their seat's letter. */
export function seatNames(seats: Occupant[], own?: number): Person[] {
  const rivals = rivalsAt(seats.map(({ bot }) => bot));
  const people = seats.map(({ name, form, status }, seat) => {
    if (status === 'free') return new Person(t('seat-free'));
    if (rivals[seat]) return personOf(rivals[seat]);
    return name ? new Person(name, form, seat === own) : nameless(seat, seat === own, form);
  });
  return people.map((person, seat) => {
    const { name, form, isYou, rival } = person;
    const isShared = people.some((other) => other !== person && other.name === name);
    if (!isShared || seats[seat].status === 'free') return person;
    const lettered = t('seat-told-apart', { name, letter: seatLetter(seat) });
    return new Person(lettered, form, isYou, lettered, rival);
  });
}

export function clockName(terms: ClockTerms | null): string {
  if (!terms) return t('clock-none');
  if (terms.days) return t('clock-days', { days: terms.days });
  return t('clock-live', { minutes: (terms.seconds ?? 0) / 60, seconds: terms.increment ?? 0 });
}
