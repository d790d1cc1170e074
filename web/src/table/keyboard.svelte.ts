/** Shortcuts, and the arrow keys' way from piece to piece. */
import { preferences } from '../lib/preferences.svelte';
import { isHeld } from '../lib/taps';

/** Whether the player is using the keyboard rather than a finger or a mouse. */
export const keyboard = $state({ isInUse: false });

const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
// A piece straight ahead is preferred to a nearer one that lies to the side.
const SIDEWAYS_PENALTY = 3;

function centreOf(element: Element): [number, number] {
  const { left, top, width, height } = element.getBoundingClientRect();
  return [left + width / 2, top + height / 2];
}

function neighbour(from: Element, [dx, dy]: [number, number]): HTMLElement | undefined {
  const [x, y] = centreOf(from);
  const ahead = [...document.querySelectorAll<HTMLElement>('main button')].flatMap((button) => {
    const [u, v] = centreOf(button);
    const [along, across] = [(u - x) * dx + (v - y) * dy, Math.abs((u - x) * dy + (v - y) * dx)];
    const distance = along + SIDEWAYS_PENALTY * across;
    return along > 4 && button.offsetWidth ? [{ button, distance }] : [];
  });
  return ahead.sort((a, b) => a.distance - b.distance)[0]?.button;
}

/** The key as on a Latin keyboard, so that shortcuts work under Persian and Hebrew layouts too. */
export function keyOf({ key, code, shiftKey }: KeyboardEvent): string {
  if (/^([a-z0-9?]|Escape)$/i.test(key)) return key.length > 1 ? key : key.toUpperCase();
  return code === 'Slash' && shiftKey ? '?' : code.replace(/^(Key|Digit)/, '');
}

export function isForTheTable(event: KeyboardEvent): boolean {
  const isElsewhere = (event.target as Element).closest('input, select, textarea, dialog');
  return !isElsewhere && !event.ctrlKey && !event.metaKey && !event.altKey;
}

/**
 * Handles a key press at the table. A button takes a shortcut by naming it in `aria-keyshortcuts`.
 */
export function onTableKey(event: KeyboardEvent): void {
  keyboard.isInUse = true;
  if (event.defaultPrevented || !isForTheTable(event)) return;
  const key = keyOf(event);
  if (event.key in ARROWS) {
    const from = (event.target as Element).closest('main *');
    if (from) neighbour(from, ARROWS[event.key])?.focus();
  } else if (!isHeld(event) && (preferences.shortcuts || key === 'Escape')) {
    const button = document.querySelector<HTMLElement>(`[aria-keyshortcuts="${CSS.escape(key)}"]`);
    if (button) event.preventDefault();
    button?.click();
  }
}
