/** The player on this device. One is made when first needed, so a first game asks for nothing. */

import { ApiError, clientSignedBy, hasCode, server } from './api';
import { isOnDevice } from './base';
import { forgetAttempts } from './daily';
import { standingSeek } from './seek';
import { forgetTables } from './storage';
import { Slot } from './store';
import { unsentForms } from './unsent.svelte';

export interface Guest {
  id: string;
  token: string;
  name: string | null;
}

const guestSlot = new Slot<Guest>('guest');
/** The player that this device was until another signed it out, and when a request last failed so. */
export const signedOut = new Slot<{ id: string; at: number }>('signed-out');

export const knownGuest = () => guestSlot.read();
/** The stored player. An effect or a template that uses this follows its changes. */
export const currentGuest = () => guestSlot.current;

/** Changes this device's player, and forgets the previous one's games, search and unsent forms. */
export function switchGuest(guest: Guest | null): void {
  const earlier = knownGuest() ?? signedOut.read();
  if (earlier && earlier.id !== guest?.id) {
    forgetTables();
    forgetAttempts();
    standingSeek.remove();
    for (const [name] of unsentForms.entries()) unsentForms.at(name).remove();
  }
  if (guest) guestSlot.write(guest);
  else guestSlot.remove();
  signedOut.remove();
}

let making: Promise<Guest> | undefined;

/**
 * Makes a new player. Requests that start together must not make one each, and nor must two tabs.
 */
function makeGuest(): Promise<Guest> {
  const earlier = signedOut.read();
  if (earlier) {
    // Only its owner can say whether this device signs in again or becomes a new player.
    signedOut.write({ ...earlier, at: Date.now() });
    throw new ApiError('signed-out');
  }
  return (making ??= server
    .post('/api/guests', { body: {} })
    .then((made) => (guestSlot.update((known) => known ?? made), knownGuest()!))
    .finally(() => (making = undefined)));
}

/** Runs a request as the player if there is one, and without if this device was signed out. */
export async function asKnownGuest<T>(call: (token?: string) => Promise<T>): Promise<T> {
  const guest = knownGuest();
  try {
    return await call(guest?.token);
  } catch (error) {
    if (!guest || !hasCode(error, 'bad-guest')) throw error;
    if (knownGuest()?.token === guest.token) {
      guestSlot.remove();
      signedOut.write({ id: guest.id, at: Date.now() });
    }
    return call(knownGuest()?.token);
  }
}

/** Runs a request as the player, who is made if need be. */
export function asGuest<T>(call: (token: string) => Promise<T>): Promise<T> {
  return asKnownGuest(async (token) => call(token ?? (await makeGuest()).token));
}

/** Asks as the player, who is made if need be. */
export const asPlayer = clientSignedBy(asGuest);
/** Asks as the player if this device has one, and otherwise in nobody's name. */
export const asVisitor = clientSignedBy(asKnownGuest);

/** The name may have been changed on another device, or by an admin. */
function noteName(name: string | null): void {
  guestSlot.update((guest) => guest && { ...guest, name });
}

/** The player's account. A visitor has none, and nor has the player on a device with no server. */
export const ownAccount = () =>
  asKnownGuest(async (guest) => {
    if (!guest || isOnDevice) return undefined;
    const account = await server.get('/api/me/account', { guest });
    if (knownGuest()?.id === account.id) noteName(account.name);
    return account;
  });

export async function refreshName(): Promise<void> {
  noteName((await asPlayer.get('/api/me')).name);
}

export async function renameGuest(name: string): Promise<void> {
  noteName((await asPlayer.patch('/api/me', { body: { name } })).name);
}
