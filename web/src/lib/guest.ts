/** The player on this device. One is made when first needed, so a first game asks for nothing. */

import { api, ApiError } from './api';
import { t } from './i18n.svelte';
import { forgetTables, recall, remember } from './storage';
import { showToast } from './toasts.svelte';

export interface Guest {
  id: string;
  token: string;
  name: string | null;
}

export const knownGuest = () => recall<Guest>('guest');

/** The seats of whoever was here before are not the next player's. */
export function switchGuest(guest: Guest | null): void {
  if (knownGuest()) forgetTables();
  remember('guest', guest);
  remember('tournaments', null);
}

let making: Promise<Guest> | undefined;

/** Requests that start together must not make a player each. */
function makeGuest(): Promise<Guest> {
  return (making ??= api<Guest>('/guests', { body: {} })
    .then((guest) => (remember('guest', guest), guest))
    .finally(() => (making = undefined)));
}

const isUnknown = (error: unknown) => error instanceof ApiError && error.code === 'bad-guest';

/** Runs a request as the player if there is one, and without if this device was signed out. */
export async function asKnownGuest<T>(call: (token?: string) => Promise<T>): Promise<T> {
  const token = knownGuest()?.token;
  try {
    return await call(token);
  } catch (error) {
    if (!token || !isUnknown(error)) throw error;
    if (knownGuest()?.token === token) {
      remember('guest', null);
      showToast(t('signed-out'));
    }
    return call(knownGuest()?.token);
  }
}

/** Runs a request as the player, who is made if need be. */
export function asGuest<T>(call: (token: string) => Promise<T>): Promise<T> {
  return asKnownGuest(async (token) => call(token ?? (await makeGuest()).token));
}

export const callAsGuest = <T>(path: string, method = 'GET', body?: object) =>
  asGuest((guest) => api<T>(path, { method, body, guest }));

/** The name may have been changed on another device, or by an admin. */
export function noteName(name: string | null): void {
  const guest = knownGuest();
  if (guest) remember('guest', { ...guest, name });
}

export async function renameGuest(name: string): Promise<void> {
  if (name === (knownGuest()?.name ?? '')) return;
  noteName((await callAsGuest<Guest>('/me', 'PATCH', { name })).name);
}
