/** What all the requests of the pages for study have in common. */
import { hasCode } from '../lib/api';

/** A request for study may wait in the server's queue, and then take seconds. */
export const patience = 60_000;
/** A game of thousands of moves takes the server longer still. */
export const LONG_PATIENCE = 180_000;

/** Whether the same request may well succeed a little later. */
export const isPassing = (error: unknown) =>
  hasCode(
    error,
    'offline',
    'bots-busy',
    'device-stopped',
    'device-full',
    'device-cannot-store',
    'too-many-requests',
    'storage-unavailable',
    'server-error',
  );
