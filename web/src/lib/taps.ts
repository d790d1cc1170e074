/**
 * Makes a double tap, or a held Enter, do what one does.
 *
 * A press is an echo if it lands where the last one did, either just after it or just after new
 * buttons have appeared there. An echo's click reaches nothing.
 */

const ECHO_MS = 450;
const NEW_BUTTONS_MS = 300;
// New buttons surprise only a finger that has tapped this recently.
const RECENT_MS = 2000;
const SAME_SPOT_PX = 24;

type Spot = { x: number; y: number } | 'keyboard';

let last: { spot: Spot; at: number } | undefined;
let press: { spot: Spot; isEcho: boolean } | undefined;
let quietUntil = 0;

// eslint-disable-next-line baseline/use-baseline -- where it is missing, the echo's window remains
export const isHeld = (event: KeyboardEvent) => event.repeat;

function isSameSpot(one: Spot, other: Spot): boolean {
  if (one === 'keyboard' || other === 'keyboard') return one === other;
  return Math.hypot(one.x - other.x, one.y - other.y) < SAME_SPOT_PX;
}

function begin(spot: Spot, event: Event): void {
  const isEcho = last !== undefined && isSameSpot(last.spot, spot) && event.timeStamp < quietUntil;
  press = { spot, isEcho };
}

function onKey(event: KeyboardEvent): void {
  const isTyping = (event.target as Element).matches('input, textarea');
  if (event.key !== 'Enter' && (event.key !== ' ' || isTyping)) last = press = undefined;
  else if (isHeld(event)) event.preventDefault();
  else begin('keyboard', event);
}

function onClick(event: MouseEvent): void {
  const own = press;
  press = undefined;
  // Stepping through a replay is meant to be repeated quickly.
  if (!own || (event.target as Element).closest('[data-repeats]')) return;
  if (own.isEcho) {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else {
    last = { spot: own.spot, at: event.timeStamp };
    quietUntil = event.timeStamp + ECHO_MS;
  }
}

/** Call when buttons have changed by themselves, as when the server answers. */
export function noteNewButtons(): void {
  const now = performance.now();
  if (last && now - last.at < RECENT_MS) quietUntil = Math.max(quietUntil, now + NEW_BUTTONS_MS);
}

export function ignoreEchoes(): void {
  const first = { capture: true };
  addEventListener('pointerdown', (e) => begin({ x: e.clientX, y: e.clientY }, e), first);
  addEventListener('keydown', onKey, first);
  addEventListener('click', onClick, first);
}
