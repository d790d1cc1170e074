/** Making tables and taking seats. */

import type { Player } from './openapi';
import { newKey, server } from './api';
import { asPlayer, asVisitor, knownGuest } from './guest';
import { preferences } from './preferences.svelte';
import { go } from './router.svelte';
import { addToken, inheritKeys, keysOf, updateKeys } from './storage';
import { Slots } from './store';
import { attempt } from './toasts.svelte';
import type { ClockTerms, Options } from './types';

/** `kind` is `here` for a person at this device, `friend` for one elsewhere, or a bot's name. */
export interface PlannedSeat {
  kind: string;
  name: string;
  /** The friend for whom the seat is kept. Without one, it is for whoever has the link. */
  player?: Player;
}

export const CLOCKS: ClockTerms[] = [
  { seconds: 300, increment: 5 },
  { seconds: 600, increment: 10 },
  { seconds: 1200, increment: 20 },
  { days: 1 },
  { days: 3 },
  { days: 7 },
];

export const isPerson = (seat: PlannedSeat) => seat.kind === 'here' || seat.kind === 'friend';
export const isByLink = (seat: PlannedSeat) => seat.kind === 'friend' && !seat.player;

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
  const body = {
    ...terms,
    seats: seats.map((seat) => (isPerson(seat) ? 'human' : seat.kind)),
    wait_for_host: seats.some(isByLink),
  };
  const made = await asPlayer.post('/api/tables', { body });
  updateKeys(made.id, {
    host: made.host_token,
    invite: made.invite,
  });
  for (const [index, seat] of seats.entries()) {
    if (seat.kind === 'here') await joinTable(made.id, seat.name, made.seats[index]);
  }
  for (const [index, { kind, player }] of seats.entries()) {
    // The table opens all the same, with that seat free.
    if (kind === 'friend' && player)
      await attempt(() => invite(made.id, player, made.seats[index]));
  }
  go(`t/${made.id}`);
}

export function invite(table: string, player: Player, seat?: number): Promise<unknown> {
  return asPlayer.post('/api/tables/{table_id}/invitations', {
    path: { table_id: table },
    body: { player: player.id, seat },
    token: keysOf(table).host,
  });
}

/** Fetches this device's tokens for a seat that the player holds. True if that gave it one. */
export async function sitDown(table: string): Promise<boolean> {
  if (keysOf(table).tokens.length || !knownGuest()) return false;
  const own = await asVisitor
    .post('/api/tables/{table_id}/sit', { path: { table_id: table } })
    .catch(() => undefined);
  if (own?.host_token) updateKeys(table, { host: own.host_token });
  if (own?.invite) updateKeys(table, { invite: own.invite });
  if (!own?.seats.length || keysOf(table).tokens.length) return false;
  updateKeys(table, { tokens: own.seats.map((seat) => seat.token) });
  return true;
}

/** By table. The key outlasts a reload, so that a lost answer never strands a seat. */
const seatingKeys = new Slots<string>('seating');

async function takeSeat(table: string, ask: (key: string) => Promise<{ token: string }>) {
  const key = seatingKeys.at(table).read() ?? newKey();
  seatingKeys.at(table).write(key);
  addToken(table, (await ask(key)).token);
  seatingKeys.at(table).remove();
}

/** The name is the seat's alone. A device's seats after its first are for other people. */
export async function joinTable(table: string, name: string, seat?: number): Promise<void> {
  const { invite, tokens } = keysOf(table);
  await takeSeat(table, (key) =>
    asPlayer.post('/api/tables/{table_id}/join', {
      path: { table_id: table },
      body: { name, invite, seat, key, for_other: tokens.length > 0 },
    }),
  );
}

export async function claimSeat(table: string, code: string): Promise<void> {
  await takeSeat(table, (key) =>
    asPlayer.post('/api/tables/{table_id}/claim', {
      path: { table_id: table },
      body: { code, key },
    }),
  );
}

export async function acceptRematch(table: string): Promise<void> {
  const keys = keysOf(table);
  const path = { table_id: table };
  let next = table;
  for (const token of keys.tokens) {
    next = (await server.post('/api/tables/{table_id}/rematch', { path, token })).id;
  }
  inheritKeys(next, table);
  go(`t/${next}`);
}

export async function declineRematch(table: string, rematch: string): Promise<void> {
  await server.post('/api/tables/{table_id}/decline', {
    path: { table_id: rematch },
    token: keysOf(table).tokens[0],
  });
}
