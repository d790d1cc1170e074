/** This browser's lasting identity on the server. It is made when first needed. */

import { api, ApiError } from './api';
import { recall, remember } from './storage';

export interface Guest {
  id: string;
  token: string;
  name: string | null;
}

export const knownGuest = () => recall<Guest>('guest');

async function makeGuest(): Promise<Guest> {
  const guest = await api<Guest>('/guests', { body: { name: knownGuest()?.name } });
  remember('guest', guest);
  return guest;
}

/** Runs a request as the guest, and starts afresh if the server has never heard of them. */
export async function asGuest<T>(call: (token: string) => Promise<T>): Promise<T> {
  try {
    return await call((knownGuest() ?? (await makeGuest())).token);
  } catch (error) {
    if (!(error instanceof ApiError) || error.code !== 'bad-guest') throw error;
    return call((await makeGuest()).token);
  }
}

export async function renameGuest(name: string): Promise<void> {
  if (name === (knownGuest()?.name ?? '')) return;
  const me = await asGuest((guest) =>
    api<Guest>('/me', { method: 'PATCH', body: { name }, guest }),
  );
  remember('guest', { ...knownGuest(), name: me.name });
}
