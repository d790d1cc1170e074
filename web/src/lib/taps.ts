/**
 * Makes a double tap, or a held Enter, do what one does.
 *
 * A press is an echo if it lands where the last one did, either just after it or just after new
 * buttons have appeared there. An echo's click reaches nothing. Three kinds of control are meant to
 * be pressed in quick succession, and say so in their markup:
 *
 * - `data-repeats`, such as a replay's arrows: every press counts.
 * - `data-counts`, such as a pile of gems: every press counts that is slower than a double tap.
 * - `data-piece`: Enter on it moves the focus on to a button, where the next Enter counts at once.
 */

const ECHO_MS = 450;
const DOUBLE_TAP_MS = 220;
const NEW_BUTTONS_MS = 300;
// New buttons surprise only a finger that has tapped this recently.
const RECENT_MS = 2000;
const SAME_SPOT_PX = 24;

type Spot = { x: number; y: number } | 'keyboard';

interface Press {
  spot: Spot;
  at: number;
  control: Element;
}

/** The last press that counted. */
let last: Press | undefined;
let press: (Press & { isEcho: boolean }) | undefined;
let quietUntil = 0;

// eslint-disable-next-line baseline/use-baseline -- where it is missing, the echo's window remains
export const isHeld = (event: KeyboardEvent) => event.repeat;

function isSameSpot(one: Spot, other: Spot): boolean {
  if (one === 'keyboard' || other === 'keyboard') return one === other;
  return Math.hypot(one.x - other.x, one.y - other.y) < SAME_SPOT_PX;
}

function isEcho({ spot, at, control }: Press): boolean {
  if (!last || !isSameSpot(last.spot, spot)) return false;
  if (control === last.control) {
    if (control.matches('[data-counts]')) return at - last.at < DOUBLE_TAP_MS;
  } else if (spot === 'keyboard' && last.control.matches('[data-piece]')) {
    return false;
  }
  return at < quietUntil;
}

function begin(spot: Spot, event: Event): void {
  const target = event.target as Element;
  const begun = { spot, at: event.timeStamp, control: target.closest('button') ?? target };
  press = { ...begun, isEcho: isEcho(begun) };
}

function onKey(event: KeyboardEvent): void {
  const isTyping = (event.target as Element).matches('input, textarea');
  if (event.key !== 'Enter' && (event.key !== ' ' || isTyping)) last = press = undefined;
  else if (isHeld(event)) event.preventDefault();
  else begin('keyboard', event);
}

function onClick(event: MouseEvent): void {
  const ended = press;
  press = undefined;
  if (!ended || (event.target as Element).closest('[data-repeats]')) return;
  if (ended.isEcho) {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else {
    last = ended;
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
