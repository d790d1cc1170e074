/** Makes this device one of a player's. */

import { hasCode, newKey, server } from '../../lib/api';
import { knownGuest, ownAccount, switchGuest, type Guest } from '../../lib/guest';
import { Slot } from '../../lib/store';

// A recovery code has twenty letters, and a link's has eight.
const LONGEST_LINK_CODE = 12;

/**
 * A link's code that was sent and not answered. It works once, so a retry needs the same key.
 * A recovery code is never stored: it lasts, and the next user of this browser could take it.
 */
export const unansweredLink = new Slot<{ code: string; key: string }>('linking');

export async function guestByCode(code: string): Promise<Guest> {
  if (code.replace(/[^\p{L}\p{N}]/gu, '').length > LONGEST_LINK_CODE) {
    return server.post('/api/guests/recover', { body: { code } });
  }
  const body = { code, key: unansweredLink.read()?.key ?? newKey() };
  unansweredLink.write(body);
  return server.post('/api/guests/link', { body }).catch((error) => {
    if (hasCode(error, 'bad-code')) unansweredLink.remove();
    throw error;
  });
}

async function signOutDeviceOf({ token: guest }: Guest): Promise<void> {
  const { devices } = await server.get('/api/me/account', { guest });
  const path = { device_id: devices.find((device) => device.is_this)!.id };
  await server.delete('/api/me/devices/{device_id}', { path, guest });
}

/** Takes the token that a code or a passkey has given. True if its player is banned. */
export async function become(guest: Guest): Promise<boolean> {
  // This finds out whether the present token still works.
  if (knownGuest()?.id === guest.id) await ownAccount().catch(() => {});
  const present = knownGuest();
  if (present?.id === guest.id) {
    // The device stays what it is, with its seats and its notices.
    await signOutDeviceOf(guest).catch(() => {});
  } else {
    switchGuest(guest);
    // The device that this was is left behind, and should get no more notices.
    if (present) await server.delete('/api/me/push', { guest: present.token }).catch(() => {});
  }
  unansweredLink.remove();
  return ownAccount().then(
    () => false,
    (error) => hasCode(error, 'banned'),
  );
}
