/** Making tables and taking seats. */

import type { MadeTable as Made } from './openapi';
import { api, newKey } from './api';
import { asGuest, knownGuest, renameGuest } from './guest';
import { preferences } from './preferences.svelte';
import { go } from './router.svelte';
import { addToken, inheritKeys, keysOf, recall, remember, updateKeys } from './storage';
import type { ClockTerms, Options } from './types';

/** `kind` is `here` for a person at this device, `friend` for one by link, or a bot's name. */
export interface PlannedSeat {
  kind: string;
  name: string;
}

export interface Plan {
  game: string;
  seats: PlannedSeat[];
  first: number | 'random';
  options?: Options;
  clock?: ClockTerms | null;
  listed?: boolean;
  rated?: boolean;
  origin?: { study: string; frame: number };
}

export function usualSeats(players: number, bot = preferences.bot): PlannedSeat[] {
  const bots = Array.from({ length: players - 1 }, () => ({ kind: bot, name: '' }));
  return [{ kind: 'here', name: knownGuest()?.name ?? '' }, ...bots];
}

let opening: Promise<void> | undefined;

/** Asking again while the server has not answered makes no second table. */
export function openTable(plan: Plan): Promise<void> {
  return (opening ??= makeTable(plan).finally(() => (opening = undefined)));
}

async function makeTable({ seats, ...terms }: Plan): Promise<void> {
  const isPerson = (seat: PlannedSeat) => seat.kind === 'here' || seat.kind === 'friend';
  const body = {
    ...terms,
    seats: seats.map((seat) => (isPerson(seat) ? 'human' : seat.kind)),
    wait_for_host: seats.some((seat) => seat.kind === 'friend'),
  };
  const made = await api<Made>('/tables', { body });
  updateKeys(made.id, {
    host: made.host_token,
    invite: made.invite,
  });
  for (const [index, seat] of seats.entries()) {
    if (seat.kind === 'here') await joinTable(made.id, seat.name, made.seats[index]);
  }
  go(`t/${made.id}`);
}

/** The key outlasts a reload, so that a lost answer never strands a seat. */
async function takeSeat(table: string, ask: (key: string) => Promise<{ token: string }>) {
  const key = recall<string>(`seating.${table}`) ?? newKey();
  remember(`seating.${table}`, key);
  addToken(table, (await ask(key)).token);
  remember(`seating.${table}`, null);
}

/** Only a device's first seat belongs to its guest. */
export async function joinTable(table: string, name: string, seat?: number): Promise<void> {
  const { invite, tokens } = keysOf(table);
  if (!tokens.length && name) await renameGuest(name);
  await takeSeat(table, (key) => {
    const join = (guest?: string) =>
      api<{ token: string }>(`/tables/${table}/join`, { body: { name, invite, seat, key }, guest });
    return tokens.length ? join() : asGuest(join);
  });
}

export async function claimSeat(table: string, code: string): Promise<void> {
  await takeSeat(table, (key) =>
    asGuest((guest) => api(`/tables/${table}/claim`, { body: { code, key }, guest })),
  );
}

export async function acceptRematch(table: string): Promise<void> {
  const keys = keysOf(table);
  let next = table;
  for (const token of keys.tokens) {
    next = (await api<{ id: string }>(`/tables/${table}/rematch`, { body: {}, token })).id;
  }
  inheritKeys(next, table);
  go(`t/${next}`);
}

export async function declineRematch(table: string, rematch: string): Promise<void> {
  await api(`/tables/${rematch}/decline`, { body: {}, token: keysOf(table).tokens[0] });
}
