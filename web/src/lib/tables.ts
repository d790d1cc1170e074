/** Making tables and taking seats. */

import type { NewTable, Player } from './openapi';
import { newKey, server } from './api';
import { asPlayer, asVisitor, knownGuest, refreshName } from './guest';
import { preferences } from './preferences.svelte';
import { retracted } from './retracting';
import { go } from './router.svelte';
import { addToken, inheritKeys, keysOf, updateKeys } from './storage';
import { Slot, Slots } from './store';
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
  daily?: string;
  solo?: number;
}

export function usualSeats(players: number, bot = preferences.bot): PlannedSeat[] {
  const bots = Array.from({ length: players - 1 }, () => ({ kind: bot, name: '' }));
  return [{ kind: 'here', name: knownGuest()?.name ?? '' }, ...bots];
}

/** Starts a rated game against one level of bot. */
export const playRival = (game: string, players: number, bot: string, options?: Options) =>
  openTable({ game, seats: usualSeats(players, bot), first: 'random', options });

let opening: Promise<void> | undefined;

/** Asking again while the server has not answered makes no second table. */
export function openTable(plan: Plan): Promise<void> {
  return (opening ??= makeTable(plan).finally(() => (opening = undefined)));
}

/**
 * The last request for a table that got no answer. Sending it again finds that table, if made, and
 * it is retracted before any other is sent.
 */
const setUp = new Slot<{ plan: string; body: NewTable; at: number }>('set-up');
const SET_UP_LASTS_MS = 3_600_000;

/** Once the player has been to a table, asking for the same plan again means a new game. */
export const forgetSetUp = () => setUp.remove();

/** Which seat at this device is the player's own. If there is only one, its name does not matter. */
function ownSeat(here: PlannedSeat[]): PlannedSeat | undefined {
  if (here.length === 1) return here[0];
  const named = (name?: string | null) => here.find((seat) => seat.name.trim() === name);
  return named(knownGuest()?.name) ?? named('');
}

/** The player's own name is not sent, so that the seat follows it when it changes. */
const labelFor = (name: string) => (name.trim() === knownGuest()?.name ? null : name);

function requestFor({ seats, ...terms }: Plan): NewTable {
  const here = seats.filter(({ kind }) => kind === 'here');
  const own = ownSeat(here);
  return {
    ...terms,
    seats: seats.map((seat) => (isPerson(seat) ? 'human' : seat.kind)),
    wait_for_host: seats.some(isByLink),
    join: here.map((sitter) => ({
      seat: seats.indexOf(sitter),
      name: sitter === own ? labelFor(sitter.name) : sitter.name,
      for_other: sitter !== own,
    })),
    invitations: seats.flatMap(({ kind, player }, seat) =>
      kind === 'friend' && player ? [{ seat, player: player.id }] : [],
    ),
    key: newKey(),
  };
}

async function makeTable(plan: Plan): Promise<void> {
  const [earlier, text] = [setUp.read(), JSON.stringify(plan)];
  const isRetry = earlier?.plan === text && Date.now() - earlier.at < SET_UP_LASTS_MS;
  if (earlier && !isRetry)
    await retracted(asPlayer.post('/api/tables/retract', { body: earlier.body }));
  const body = isRetry ? earlier.body : requestFor(plan);
  setUp.write({ plan: text, body, at: Date.now() });
  const made = await asPlayer.post('/api/tables', { body });
  updateKeys(made.id, { host: made.host_token, invite: made.invite, tokens: made.tokens });
  learnFirstName(body.join!.find((sitter) => !sitter.for_other)?.name);
  go(`t/${made.id}`);
}

/** A player who had no name takes the one typed for their own seat. */
function learnFirstName(typed?: string | null): void {
  if (typed && !knownGuest()?.name) refreshName().catch(() => {});
}

export function invite(table: string, player: Player): Promise<unknown> {
  return asPlayer.post('/api/tables/{table_id}/invitations', {
    path: { table_id: table },
    body: { player: player.id },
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

/**
 * The retry key for taking a seat, by table. It outlasts a reload, so that a lost answer never
 * strands a seat.
 */
const seatingKeys = new Slots<string>('seating');

async function takeSeat(table: string, ask: (key: string) => Promise<void>) {
  const key = seatingKeys.at(table).read() ?? newKey();
  seatingKeys.at(table).write(key);
  await ask(key);
  seatingKeys.at(table).remove();
}

/** Takes a seat for a device that has none. The name is the seat's alone. */
export async function joinTable(table: string, name: string): Promise<void> {
  await takeSeat(table, async (key) => {
    const { token } = await asPlayer.post('/api/tables/{table_id}/join', {
      path: { table_id: table },
      body: { name: labelFor(name), invite: keysOf(table).invite, key },
    });
    // While the answer was on its way, `sitDown` may have got another token for the same seat.
    updateKeys(table, { tokens: [token] });
  });
  learnFirstName(name);
}

export async function claimSeat(table: string, code: string): Promise<void> {
  await takeSeat(table, async (key) => {
    const call = { path: { table_id: table }, body: { code, key } };
    addToken(table, (await asPlayer.post('/api/tables/{table_id}/claim', call)).token);
  });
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
