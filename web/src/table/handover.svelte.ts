/** Passes a shared device from player to player without showing one's secrets to the next. */

import type { GameUi } from '../games/contract';
import type { Session } from './session.svelte';

export class Handover {
  #isPutDown = $state(false);

  constructor(
    private session: Session,
    private ui: GameUi,
  ) {
    // After a reload nobody knows who is holding the device.
    this.#isPutDown = true;
    $effect(() => {
      const next = this.next;
      if (next !== null && !this.#hides(next) && !this.#mustWait()) this.pickUp();
    });
  }

  /** The seat at this device that should be looking, if it is not already. */
  get next(): number | null {
    const { playback, seats } = this.session;
    const table = playback.shown?.state;
    if (!table || seats.length < 2) return null;
    const mover = table.to_move ?? -1;
    const isDue = seats.includes(mover) && playback.viewOf(mover)?.version === table.version;
    if (isDue && mover !== playback.viewer) return mover;
    return this.#isPutDown && table.status === 'playing' ? playback.viewer : null;
  }

  /** The last player may first want to look at what their move brought. */
  get awaitsPutDown(): boolean {
    return this.next !== null && this.#mustWait();
  }

  get isCovered(): boolean {
    const next = this.next;
    return next !== null && !this.#mustWait() && this.#hides(next);
  }

  putDown(): void {
    this.#isPutDown = true;
  }

  pickUp(): void {
    this.session.playback.viewer = this.next;
    this.#isPutDown = false;
  }

  #mustWait(): boolean {
    const { viewer } = this.session.playback;
    return !this.#isPutDown && viewer !== null && this.#hides(viewer);
  }

  #hides(seat: number): boolean {
    return this.ui.hasSecrets(this.session.playback.viewOf(seat)?.view);
  }
}
