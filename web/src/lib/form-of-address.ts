/** Keeps the form of address on this device and on the server in step. */
import { isOnDevice } from './base';
import { asPlayer, knownGuest } from './guest';
import { chosenForm } from './i18n.svelte';
import type { Form } from './person';
import { Slot } from './store';
import type { SeatInfo } from './types';

/** What the server last heard from here, so that two devices do not keep overwriting each other. */
const told = new Slot<{ guest: string; form: Form }>('form-told');

/**
 * Tells the server of a choice that it has not heard, and tries again at the next call if that
 * fails. A device on which nothing was chosen takes the form of its player's seat among `seats`.
 */
export function shareForm(seats: SeatInfo[] = []): void {
  const guest = knownGuest()?.id;
  if (!guest || isOnDevice) return;
  const [form, last] = [chosenForm.read(), told.read()];
  const known = seats.find((seat) => seat.guest === guest)?.form;
  if (!form && known) {
    told.write({ guest, form: known });
    chosenForm.write(known);
  } else if (form && (last?.guest !== guest || last.form !== form)) {
    asPlayer.put('/api/me/form', { body: { form } }).then(
      () => told.write({ guest, form }),
      () => {},
    );
  }
}
