import { createSubscriber } from 'svelte/reactivity';

const subscribe = createSubscriber((update) => {
  const timer = setInterval(update, 250);
  return () => clearInterval(timer);
});

/** The time, which keeps whatever reads it up to date. */
export function tickingNow(): number {
  subscribe();
  return Date.now();
}
