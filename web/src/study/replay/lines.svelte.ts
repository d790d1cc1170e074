/** Steps through the two lines of a criticised move. */

import type { ReviewLines } from '../../lib/openapi';
import { sceneAt } from '../frames';

export const SIDES = ['played', 'best'] as const;
type Side = (typeof SIDES)[number];

export class Lines {
  side = $state<Side>('played');
  /** How many of the line's decisions have been made. */
  at = $state(0);
  /** Whether the last step was forward, so that its move is shown in motion. */
  #hasAdvanced = $state(false);

  constructor(private lines: ReviewLines) {}

  get steps() {
    return this.lines[this.side];
  }

  get scene() {
    return sceneAt(this.steps, this.at, this.#hasAdvanced ? this.at : Infinity);
  }

  step(by: number): void {
    const next = this.at + by;
    if (next >= 0 && next < this.steps.length) [this.at, this.#hasAdvanced] = [next, by > 0];
  }

  /** Shows a line from its first move on. */
  choose(side: Side): void {
    [this.side, this.at] = [side, 0];
    this.step(1);
  }
}
