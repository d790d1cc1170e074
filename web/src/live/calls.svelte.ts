/** The tournaments' tables that wait to start with this device's player, as the server knows them. */

import type { Call } from '../lib/openapi';
import type { Refusal } from '../lib/types';
import { Link } from './link';

type Message =
  | { type: 'calls'; now: number; calls: Call[] }
  | { type: 'pong'; now: number }
  | ({ type: 'error' } & Refusal);

/** For the sockets that carry no moves. A whole hall of players may share one address's limits. */
export const SLOW_PING_MS = 15_000;

/** `skew` is how far the server's clock is ahead of this device's, in milliseconds. */
export const waiting = $state({ calls: [] as Call[], skew: 0 });

/** Keeps `waiting` up to date for the player with this token, until what it returns is called. */
export function listenForCalls(guest: string): () => void {
  function hear(message: Message) {
    if (message.type !== 'error') waiting.skew = message.now - Date.now();
    else if (['bad-guest', 'banned'].includes(message.code)) stop();
    if (message.type === 'calls') waiting.calls = message.calls;
  }
  function stop() {
    link.stop();
    waiting.calls = [];
  }
  const owner = { hello: () => ({ guest }), hear, lost() {} };
  const link = new Link<Message>('api/me/calls', owner, SLOW_PING_MS);
  return stop;
}
