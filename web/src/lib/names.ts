import { t } from './i18n.svelte';
import type { Player } from './openapi';
import { Person, type Form, type Rival } from './person';
import { rivalName, rivalOf, rivalsAt } from './rivals';
import type { ClockTerms, SeatInfo } from './types';

export const botName = (bot: string) => rivalName(rivalOf(bot));

export function personOf(rival: Rival): Person {
  const title = rivalName(rival);
  const form = rival.gender === 'female' ? 'feminine' : 'masculine';
  return new Person(t('rival-in-sentence', { title }), form, false, title, rival);
}

/** The start of a player's id tells two with one name apart. */
export const tagOf = (id: string) => `#${id.slice(0, 4)}`;

export const tagged = ({ id, name }: Player) =>
  t('name-tagged', { name: name ?? t('nameless'), tag: tagOf(id) });

/** Seats go by letters, since a number beside a name would read as an amount. */
export const seatLetter = (seat: number) => t('seat-letters').split(' ')[seat];

/**
 * Someone with no name. The reader is labelled "You", and anyone else by their seat's letter.
 * Sentences agree with the word for "player", which is masculine unless they asked otherwise.
 */
export function nameless(seat: number, isYou = false, chosen?: Form): Person {
  const form = chosen === 'feminine' ? chosen : 'masculine';
  const name = t('seat-player', { letter: seatLetter(seat), name: new Person('', form) });
  return new Person(name, form, isYou, isYou ? t('you') : name);
}

const bareName = ({ name, label, rival }: Person) => (rival ? label : name);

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
    const { form, isYou, rival } = person;
    const name = bareName(person);
    const isShared = people.some((other) => other !== person && bareName(other) === name);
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
