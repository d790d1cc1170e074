/** Choosing a line by drawing a finger, or the mouse, from one of its ends to the other. */
import type { Composer } from './composer.svelte';
import { CELLS, placeOf } from './pieces';

// A cell is reached within this share of its width from its middle, so a diagonal passes between two.
const REACH = 0.45;

export class Drag {
  /** The line under the finger. The dock learns of it only at the end, so that the board keeps still. */
  line = $state.raw<string[]>();
  #start: { cell: string; x: number; y: number; pointer: number; board: DOMRect } | undefined;
  #refusal = '';

  constructor(private composer: () => Composer) {}

  begin(event: PointerEvent, board: HTMLElement): void {
    const { phase, focus } = this.composer();
    const cell = (event.target as Element)
      .closest<HTMLElement>('.takable')
      ?.dataset.piece?.slice(-2);
    if (!cell || event.button || phase !== 'act' || focus === 'privilege') return;
    const { clientX: x, clientY: y, pointerId: pointer } = event;
    this.#start = { cell, x, y, pointer, board: board.getBoundingClientRect() };
  }

  move({ clientX, clientY, pointerId }: PointerEvent): void {
    if (this.#start?.pointer !== pointerId) return;
    const { cell, x, y, board } = this.#start;
    const size = board.width / Math.sqrt(CELLS.length);
    if (!this.line && Math.hypot(clientX - x, clientY - y) < size / 2) return;
    const [across, down] = [(clientX - board.left) / size, (clientY - board.top) / size];
    const reached = CELLS.find((other) => {
      const [column, row] = placeOf(other);
      return Math.hypot(column + 0.5 - across, row + 0.5 - down) < REACH;
    });
    const line = reached && this.composer().linesThrough([cell, reached])[0];
    if (reached) this.#refusal = line ? '' : this.composer().whyNoLine([cell, reached]);
    this.line = line || (this.line ?? [cell]);
  }

  end(): void {
    const composer = this.composer();
    if (this.line && composer.phase === 'act') {
      composer.chooseLine(this.line);
      composer.refusal = this.#refusal;
    }
    this.cancel();
  }

  cancel(): void {
    [this.#start, this.line, this.#refusal] = [undefined, undefined, ''];
  }
}
