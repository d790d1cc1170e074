/** Flies copies of pieces between elements marked with `data-spot`. */
import { prefersReducedMotion } from 'svelte/motion';
import { PACES, preferences } from './preferences.svelte';

export interface Flight {
  from: string;
  to: string;
  /** Flies a copy of the destination and hides it until then, as for a card being dealt. */
  arrives?: boolean;
  delay?: number;
}

const FLIGHT_MS = 520;
const underWay = new Set<Animation>();

export const isStill = () => !PACES[preferences.pace] || prefersReducedMotion.current;

/** The visible element with this `data-spot`. */
export function findSpot(name: string): HTMLElement | undefined {
  const marked = document.querySelectorAll<HTMLElement>(`main [data-spot~="${CSS.escape(name)}"]`);
  return [...marked].find((candidate) => candidate.offsetWidth > 0);
}

/** The spot's element, with a copy of it and its present box. */
function sight(name: string) {
  const element = findSpot(name);
  if (!element) return;
  const { fontSize } = getComputedStyle(element);
  const copy = element.cloneNode(true) as HTMLElement;
  return { element, copy, fontSize, box: element.getBoundingClientRect() };
}

function ghostOf({ copy, box, fontSize }: NonNullable<ReturnType<typeof sight>>): HTMLElement {
  const ghost = document.createElement('div');
  ghost.className = 'flying';
  ghost.inert = true;
  const [left, top, width, height] = [box.left, box.top, box.width, box.height].map(
    (v) => `${v}px`,
  );
  Object.assign(ghost.style, { left, top, width, height, fontSize });
  Object.assign(copy.style, { width: '100%', height: '100%', margin: '0', opacity: '' });
  ghost.append(copy);
  return ghost;
}

/**
 * The CSS transform that moves `piece` onto `place`. It uses screen coordinates, so the text's
 * direction does not matter.
 */
function shift(piece: DOMRect, place: DOMRect): string {
  const x = place.left + place.width / 2 - (piece.left + piece.width / 2);
  const y = place.top + place.height / 2 - (piece.top + piece.height / 2);
  const scale = Math.min(1.4, Math.max(0.3, place.width / piece.width));
  return `translate(${x}px, ${y}px) scale(${scale})`;
}

function track(animation: Animation, done: () => void): void {
  underWay.add(animation);
  animation.onfinish = () => {
    underWay.delete(animation);
    done();
  };
}

/** Call before the page changes, and call what it returns afterwards. */
export function prepareFlights(flights: Flight[]): () => void {
  const pace = Math.min(1.3, PACES[preferences.pace]);
  const flown = isStill() || document.hidden ? [] : flights;
  const origins = flown.map((flight) => sight(flight.from));
  return () => {
    // All is measured before anything is added, so that the page is laid out only once.
    const goals = flown.map((flight) => sight(flight.to));
    for (const [index, flight] of flown.entries()) {
      const [origin, goal] = [origins[index], goals[index]];
      if (!origin || !goal) continue;
      const timing = { duration: FLIGHT_MS * pace, delay: (flight.delay ?? 0) * pace };
      const ghost = ghostOf(flight.arrives ? goal : origin);
      const frames = flight.arrives
        ? { transform: [shift(goal.box, origin.box), 'none'], opacity: [0, 1, 1, 1] }
        : { transform: ['none', shift(origin.box, goal.box)], opacity: [1, 1, 1, 1, 0.2] };
      // An animation would give the piece a layer of its own, and all above it would be drawn anew.
      if (flight.arrives) goal.element.style.opacity = '0';
      document.body.append(ghost);
      const animation = ghost.animate(frames, { ...timing, easing: 'ease-in-out', fill: 'both' });
      track(animation, () => {
        ghost.remove();
        if (flight.arrives) goal.element.style.opacity = '';
      });
    }
  };
}

export function landFlights(): void {
  for (const animation of underWay) animation.finish();
}
