/** The list of puzzles, what this browser remembers of them by game, and which one comes next. */
import { server } from '../../lib/api';
import type { ListedPuzzle } from '../../lib/openapi';
import { Slots } from '../../lib/store';

/** For this long after its solution was shown, solving a puzzle does not count. */
const SHOWN_FOR_MS = 7 * 24 * 3600 * 1000;
export const FIRST_RATING = 1000;
/** The most that one puzzle moves the rating: at first, and once it has settled. */
const STEP = { first: 300, settled: 32 };
/** The next puzzle is aimed this far below the rating, so that two in three are solved. */
const EASIER_BY = 120;

/** A first try at a puzzle, with the rating that it led to. */
export interface FirstTry {
  id: number;
  isSolved: boolean;
  rating: number;
}

const solved = new Slots<number[]>('solved');
const shown = new Slots<Record<number, number>>('shown');
/** Oldest first. */
const tries = new Slots<FirstTry[]>('puzzle-tries');
/** The solver's gestures in the last puzzle that they left unfinished. */
export const begun = new Slots<{ id: number; gestures: string[][] }>('puzzle-begun');

export async function listPuzzles(game: string): Promise<ListedPuzzle[]> {
  return (await server.get('/api/puzzles/{game}', { path: { game } })).puzzles;
}

export const solvedIn = (game: string) => solved.at(game).current ?? [];
export const triesIn = (game: string) => tries.at(game).current ?? [];
const ratingAfter = (made: FirstTry[]) => made.at(-1)?.rating ?? FIRST_RATING;
export const ratingIn = (game: string) => ratingAfter(triesIn(game));

/** How the first try at this puzzle changed the rating, if there has been one. */
export function ratingChange(game: string, id: number): number | undefined {
  const made = triesIn(game);
  const at = made.findIndex((tried) => tried.id === id);
  return at < 0 ? undefined : made[at].rating - ratingAfter(made.slice(0, at));
}

/** Rates a try by Elo's formula, unless the solver has met the puzzle before. */
function rate(game: string, { id, rating: difficulty }: ListedPuzzle, isSolved: boolean): void {
  if (solvedIn(game).includes(id) || id in (shown.at(game).read() ?? {})) return;
  tries.at(game).update((made = []) => {
    if (made.some((tried) => tried.id === id)) return made;
    const before = ratingAfter(made);
    const expected = 1 / (1 + 10 ** ((difficulty - before) / 400));
    const step = Math.max(STEP.settled, STEP.first / (1 + made.length / 8));
    return [...made, { id, isSolved, rating: before + Math.round(step * (+isSolved - expected)) }];
  });
}

export const wasShown = (game: string, id: number) =>
  Date.now() - (shown.at(game).read()?.[id] ?? 0) < SHOWN_FOR_MS;

export function markSolved(game: string, puzzle: ListedPuzzle): void {
  if (wasShown(game, puzzle.id)) return;
  rate(game, puzzle, true);
  solved.at(game).update((ids = []) => [...new Set([...ids, puzzle.id])]);
}

export const markFailed = (game: string, puzzle: ListedPuzzle) => rate(game, puzzle, false);

export function markShown(game: string, puzzle: ListedPuzzle): void {
  rate(game, puzzle, false);
  shown.at(game).update((times) => ({ ...times, [puzzle.id]: Date.now() }));
}

/**
 * The untried puzzle that best suits the rating, on another theme than the last if there is one.
 * After those come the puzzles that were tried and are still unsolved.
 */
export function nextPuzzle(game: string, among: ListedPuzzle[]): ListedPuzzle | undefined {
  const [made, done] = [triesIn(game), new Set(solvedIn(game))];
  const open = among.filter(({ id }) => !done.has(id) && !wasShown(game, id));
  const tried = new Set(made.map(({ id }) => id));
  const fresh = open.filter(({ id }) => !tried.has(id));
  const lastTheme = among.find(({ id }) => id === made.at(-1)?.id)?.theme;
  const aim = ratingAfter(made) - EASIER_BY;
  const distance = ({ rating, theme }: ListedPuzzle) =>
    Math.abs(rating - aim) + (theme === lastTheme ? EASIER_BY : 0);
  return (fresh.length ? fresh : open).toSorted((a, b) => distance(a) - distance(b))[0];
}

/** A puzzle's address. With a theme, the puzzles that follow it keep to that theme. */
export const addressOf = (game: string, id: number, theme?: string | null) =>
  `puzzles/${game}/${id}${theme ? `#theme=${theme}` : ''}`;
