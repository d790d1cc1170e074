/** Who a table is for, which is the set-up's first choice, and the seats that follow from it. */

import { isPerson, usualSeats, type PlannedSeat } from '../lib/tables';

/** Each but `rivals` is also the kind of the other seats. */
export type Company = 'rivals' | 'here' | 'friend';

export function companyOf(seats: PlannedSeat[]): Company {
  if (seats.some(({ kind }) => kind === 'friend')) return 'friend';
  return seats.filter(isPerson).length > 1 ? 'here' : 'rivals';
}

/** The bot of a table at which one person meets bots of a single level. */
export function soleRival([own, ...others]: PlannedSeat[]): string | undefined {
  const isUniform = others.every((seat) => !isPerson(seat) && seat.kind === others[0].kind);
  return own.kind === 'here' && isUniform ? others[0]?.kind : undefined;
}

/** The first seat is the player's, and the others are of this kind. Typed names are kept. */
export function withOthers(seats: PlannedSeat[], kind: string): PlannedSeat[] {
  const own = seats[0].kind === 'here' ? seats[0] : usualSeats(1)[0];
  return [own, ...seats.slice(1).map((seat) => ({ ...seat, kind }))];
}

/** Drops the last seats, or adds seats like the last. */
export function resized(seats: PlannedSeat[], count: number): PlannedSeat[] {
  const { kind } = seats.at(-1)!;
  return Array.from({ length: count }, (_, at) => seats[at] ?? { kind, name: '' });
}
