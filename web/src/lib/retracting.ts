/** Taking back a request whose answer never came, before a different one is sent in its place. */
import { hasCode } from './api';

/**
 * Waits for a call to one of the `retract` routes. It fails only if the server may not have heard,
 * since a request that is refused outright has made nothing either.
 */
export async function retracted(call: Promise<unknown>): Promise<void> {
  await call.catch((error) => {
    if (hasCode(error, 'offline', 'storage-unavailable', 'too-many-requests')) throw error;
  });
}
