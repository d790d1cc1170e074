/** The table that this device last showed, so that it shows again before the engine has started. */

import { isOnDevice } from '../lib/base';
import { Slots } from '../lib/store';
import type { Moment, Shown } from './playback.svelte';

interface Seen {
  /** The token of each view, as the session followed them. */
  tokens: (string | null)[];
  moment: Moment;
}

const seen = new Slots<Seen>('last-seen', () => true);

export const lastSeen = (table: string) => (isOnDevice ? seen.at(table).read() : undefined);

export const forgetSeen = (table: string) => seen.at(table).remove();

/** Each state is given its whole log as its events, as a connection's first states have. */
export function noteSeen(table: string, tokens: Seen['tokens'], views: Shown[]): void {
  if (!isOnDevice) return;
  for (const [other] of seen.entries()) if (other !== table) seen.at(other).remove();
  const moment = views.map(({ state, log }) => ({ ...state, events: log, reset: true }));
  seen.at(table).write({ tokens, moment });
}
