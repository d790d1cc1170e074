/** What the pages keep themselves, on its way into an export and out of one. */

import type { Attempt, SoloBest } from '../lib/daily';
import { allValues, parse, updateValue } from '../lib/store';
import { FIRST_RATING, type FirstTry } from '../study/puzzles/puzzles';

/** These are worked out from the device's games, so an import outdates them. */
const DERIVED = /^(last-seen|standing)\b/;
/** These can be made again, or are about something that is under way in this browser alone. */
const PASSING = /^(followed-review|set-up|updated)\b/;

const travels = ([key]: [string, string]) => !DERIVED.test(key) && !PASSING.test(key);

type Join<T> = (ours: T, theirs: T) => T;

const union: Join<unknown[]> = (ours, theirs) => [...new Set([...ours, ...theirs])];

/** Joins two records. `pick` chooses where both have an entry. */
function byEntry<T>(pick: Join<T>): Join<Record<string, T>> {
  return (ours, theirs) => {
    const joined = { ...theirs, ...ours };
    for (const id of Object.keys(ours)) if (id in theirs) joined[id] = pick(ours[id], theirs[id]);
    return joined;
  };
}

/** Each first try holds the rating that it led to, so an added one moves ours as it moved theirs. */
const joinTries: Join<FirstTry[]> = (ours, theirs) => {
  const joined = [...ours];
  for (const [at, tried] of theirs.entries()) {
    if (ours.some(({ id }) => id === tried.id)) continue;
    const step = tried.rating - (theirs[at - 1]?.rating ?? FIRST_RATING);
    joined.push({ ...tried, rating: (joined.at(-1)?.rating ?? FIRST_RATING) + step });
  }
  return joined;
};

/** By their slots' names, the values that add up. Of any other, this browser's own stays. */
const JOINS: Record<string, (ours: never, theirs: never) => unknown> = {
  solved: union,
  tips: union,
  shown: byEntry<number>(Math.max),
  'puzzle-tries': joinTries,
  solo: byEntry<SoloBest>((ours, theirs) => (theirs.turns < ours.turns ? theirs : ours)),
  daily: byEntry<Attempt>((ours, theirs) =>
    theirs.table === ours.table && !ours.isOver ? theirs : ours,
  ),
};

function joined(key: string, ours: unknown, theirs: unknown): unknown {
  const [name] = key.split('.');
  if (ours === undefined || !Object.hasOwn(JOINS, name)) return ours ?? theirs;
  try {
    return JOINS[name](ours as never, theirs as never);
  } catch {
    // The file's value is damaged.
    return ours;
  }
}

export const exportedValues = () => Object.fromEntries(Object.entries(allValues()).filter(travels));

/** Adds what `exportedValues` gave in another browser. Adding it again changes nothing. */
export function mergeValues(given: Record<string, string>): void {
  for (const [key, text] of Object.entries(given).filter(travels))
    updateValue(key, (ours) => joined(key, ours, parse(text)));
  for (const key of Object.keys(allValues()))
    if (DERIVED.test(key)) updateValue(key, () => undefined);
}
