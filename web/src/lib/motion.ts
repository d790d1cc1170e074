/** Flies copies of pieces between elements marked with `data-spot`. */

import { PACES, preferences } from './preferences.svelte';

export interface Flight {
  from: string;
  to: string;
  /** Flies a copy of the destination and hides it until then, as for a card being dealt. */
  arrives?: boolean;
  delay?: number;
}

const FLIGHT_MS = 520;

function spot(name: string): HTMLElement | undefined {
  const marked = document.querySelectorAll<HTMLElement>(`[data-spot~="${name}"]:not(.flying *)`);
  return [...marked].find((element) => element.offsetWidth > 0);
}

function ghostOf(element: HTMLElement): HTMLElement {
  const { left, top, width, height } = element.getBoundingClientRect();
  const ghost = document.createElement('div');
  ghost.className = 'flying';
  ghost.inert = true;
  const box = { left: `${left}px`, top: `${top}px`, width: `${width}px`, height: `${height}px` };
  Object.assign(ghost.style, box, { fontSize: getComputedStyle(element).fontSize });
  const copy = element.cloneNode(true) as HTMLElement;
  Object.assign(copy.style, { width: '100%', height: '100%', margin: '0' });
  ghost.append(copy);
  return ghost;
}

/** Screen coordinates, so the direction of the text does not matter. */
function shift(piece: DOMRect, place: DOMRect): string {
  const x = place.left + place.width / 2 - (piece.left + piece.width / 2);
  const y = place.top + place.height / 2 - (piece.top + piece.height / 2);
  const scale = Math.min(1, Math.max(0.3, place.width / piece.width));
  return `translate(${x}px, ${y}px) scale(${scale})`;
}

/** Call before the page changes, and call what it returns afterwards. */
export function prepareFlights(flights: Flight[]): () => void {
  const pace = Math.min(1.3, PACES[preferences.pace]);
  const isStill = !pace || document.hidden || matchMedia('(prefers-reduced-motion)').matches;
  const departures = (isStill ? [] : flights).flatMap((flight) => {
    const origin = spot(flight.from);
    return origin ? [{ flight, box: origin.getBoundingClientRect(), copy: ghostOf(origin) }] : [];
  });
  return () => {
    for (const { flight, box, copy } of departures) {
      const target = spot(flight.to);
      if (!target) continue;
      const goal = target.getBoundingClientRect();
      const timing = { duration: FLIGHT_MS * pace, delay: (flight.delay ?? 0) * pace };
      const ghost = flight.arrives ? ghostOf(target) : copy;
      const frames = flight.arrives
        ? { transform: [shift(goal, box), 'none'], opacity: [0, 1, 1, 1] }
        : { transform: ['none', shift(box, goal)], opacity: [1, 1, 1, 1, 0.2] };
      if (flight.arrives) target.animate({ opacity: [0, 0] }, timing.duration + timing.delay);
      document.body.append(ghost);
      const animation = ghost.animate(frames, { ...timing, easing: 'ease-in-out', fill: 'both' });
      animation.onfinish = () => ghost.remove();
    }
  };
}
