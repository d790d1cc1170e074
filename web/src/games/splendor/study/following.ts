import type { Following } from '../../../study/companion/entries';
import { completions } from './completion';

const ON_CARDS = /^(deal|buy|reserve|free|discard|spend|place|remove|move)( \d+)+$/;
const ON_NOBLES = /^(deal noble|noble|claim noble) \d+$/;
const ON_CITIES = /^(deal city|city) \d+$/;

/** After a mistyped deal is corrected, swaps the old and the new piece in all later entries. */
function adapt(later: string[][], [was]: string[], [now]: string[]): string[][] {
  const kind = [ON_CARDS, ON_NOBLES, ON_CITIES].find(
    (pattern) => pattern.test(was) && pattern.test(now),
  );
  if (!kind || !was.startsWith('deal')) return later;
  const [one, other] = [was, now].map((move) => move.split(' ').at(-1)!);
  const traded = (id: string) => (id === one ? other : id === other ? one : id);
  return later.map((group) =>
    group.map((move) => (kind.test(move) ? move.replace(/\d+/g, traded) : move)),
  );
}

export const FOLLOWING: Following = {
  game: 'splendor',
  key: 'companion',
  // Someone at a real table may take fewer gems than they could.
  leniency: { short_takes: true },
  optionsOf: ({ options, expansions = options?.expansions ?? [] }) => ({
    extra_nobles: true,
    expansions,
  }),
  isObserved: false,
  kindOf: (move) => /^(deal|return|pay|keep|noble|city)/.exec(move)?.[0] ?? 'move',
  adapt,
  completions,
  examples: [
    'deal red for 2 blue 1 green',
    'deal noble 4 red 4 black',
    'Dana: take white, blue, green',
    'Omid: reserve deck 2, return red',
    'Dana: buy red for 2 blue 1 green, keep blue',
  ],
};
