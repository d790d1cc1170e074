/** The typed client through which every request of the pages goes. */

import createClient from 'openapi-fetch';
import { BASE, isOnDevice } from './base';
import type { CallOptions, Client, Method } from './calls';
import { door } from './door.svelte';
import type { paths } from './openapi';
import { openChannel, send, type Channel, type ChannelListener } from './transport';
import type { Refusal, ServerInfo } from './types';
import { reloadIfOutdated } from './upgrade';

export class ApiError extends Error implements Refusal {
  constructor(
    readonly code: string,
    readonly details: Refusal['details'] = {},
    message = '',
  ) {
    super(message);
  }
}

/** Whether a call failed for one of these reasons. */
export const hasCode = (error: unknown, ...codes: string[]) =>
  error instanceof ApiError && codes.includes(error.code);

const PATIENCE_MS = 10_000;

type AnyCall = CallOptions & { path?: object; query?: object; body?: unknown };

const routes = createClient<paths>({ baseUrl: location.origin + BASE, fetch: send });

/** Gives the route's answer, or throws an `ApiError`. Its code is `offline` if no answer came. */
async function ask(method: Method, route: string, call: AnyCall): Promise<unknown> {
  const { path, query, body, token, guest, patience = PATIENCE_MS, signal } = call;
  const request = new AbortController();
  const hangUp = () => request.abort();
  // A device's engine always answers or fails, however long its download or its thinking takes.
  const timer = isOnDevice ? undefined : setTimeout(hangUp, patience);
  signal?.addEventListener('abort', hangUp);
  if (signal?.aborted) hangUp();
  const headers = { Authorization: token && `Bearer ${token}`, 'Regalia-Guest': guest };
  const init = { params: { path, query }, body, headers, signal: request.signal, parseAs: 'text' };
  try {
    // `Client` has checked the route and its parts.
    const { data, error, response } = await routes.request(method, route as never, init as never);
    if (!response.ok) throw refusalOf(error);
    const type = response.headers.get('content-type') ?? '';
    // No route answers in HTML, so this is the sign-in page of a network such as a hotel's.
    if (type.includes('html')) throw new ApiError('offline');
    return type.includes('json') ? JSON.parse(data!) : (data ?? '');
  } catch (error) {
    if (error instanceof ApiError) throw error;
    throw new ApiError(signal?.aborted ? 'cancelled' : 'offline');
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener('abort', hangUp);
  }
}

/**
 * Turns an error's body into an `ApiError`. A proxy's error has no code, and counts as `offline`.
 */
function refusalOf(answer: unknown): ApiError {
  const { code = 'offline', details, message } = (answer ?? {}) as Partial<Refusal>;
  if (code === 'club-only') door.isShut = true;
  return new ApiError(code, details, message);
}

/** Runs a call with the player's token that it chooses, if any. */
export type Signer = <T>(call: (guest?: string) => Promise<T>) => Promise<T>;

export function clientSignedBy(sign: Signer): Client {
  const caller =
    (method: Method) =>
    (route: string, call: AnyCall = {}) =>
      sign((guest) => ask(method, route, { guest, ...call }));
  const methods: Method[] = ['get', 'post', 'put', 'patch', 'delete'];
  return Object.fromEntries(methods.map((method) => [method, caller(method)])) as Client;
}

/** Asks in nobody's name. `guest.ts` has the clients that ask as the player. */
export const server = clientSignedBy((call) => call());

let wasTurnedAway = false;

export function openSocket<Message>(path: string, listener: ChannelListener<Message>): Channel {
  let hasOpened = false;
  return openChannel<Message>(path, {
    heard: listener.heard,
    opened() {
      // The server may have been down for an upgrade.
      if (wasTurnedAway) void reloadIfOutdated();
      [hasOpened, wasTurnedAway] = [true, false];
      listener.opened();
    },
    closed() {
      // A refused socket is given no reason, so a request finds out if the club's code has changed.
      if (!hasOpened) server.get('/api/games').catch(() => {});
      wasTurnedAway ||= !hasOpened;
      listener.closed();
    },
  });
}

/** A random key that makes a retry safe. Plain HTTP lacks `crypto.randomUUID`. */
export function newKey(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return [...bytes].map((byte) => byte.toString(16).padStart(2, '0')).join('');
}

let info: Promise<ServerInfo> | undefined;

export function serverInfo(): Promise<ServerInfo> {
  info ??= (server.get('/api/games') as Promise<ServerInfo>).catch((error) => {
    info = undefined;
    throw error;
  });
  return info;
}
