/** Made-up states for the unit tests. */
import type { SeatInfo, TableState } from './lib/types';

const person: SeatInfo = {
  name: 'P',
  bot: null,
  status: 'present',
  stand_in: null,
  guest: null,
  holder: null,
  conceded: null,
  may_return: false,
};

/** A running table's state, with one event that carries its version. */
export function stateOf(version: number, seat: number | null, rest: Partial<TableState> = {}) {
  return {
    version,
    seat,
    now: 0,
    status: 'playing',
    seats: [person, person],
    to_move: 0,
    view: {},
    clock: null,
    move_key: null,
    reset: false,
    events: [{ type: 'take', version }],
    ...rest,
  } as TableState;
}

export const elementOf = (piece: string) => ({ dataset: { piece } }) as unknown as HTMLElement;

export const withoutMarks = (text = '') => text.replace(/\p{Cf}/gu, '').trim();
