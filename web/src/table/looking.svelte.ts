/** Which piece is open large. Any element with `data-piece` can be. */

interface Look {
  piece: string;
  element: HTMLElement;
  /** Why the piece could not be used. */
  refusal?: string;
  /** It stays until the next tap, not only while the mouse is there. */
  isPinned: boolean;
}

let current = $state.raw<Look>();

export const looking = {
  get at(): Look | undefined {
    return current;
  },
  open(element: HTMLElement, refusal?: string, isPinned = true): void {
    current = { piece: element.dataset.piece!, element, refusal, isPinned };
  },
  close(): void {
    current = undefined;
  },
};
