/** The list of puzzles, and what this browser remembers of them, by game. */
import { server } from '../../lib/api';
import type { ListedPuzzle } from '../../lib/openapi';
import { Slots } from '../../lib/store';

export const GRADES = ['easy', 'medium', 'hard'];
/** For this long after its solution was shown, solving a puzzle does not count. */
const SHOWN_FOR_MS = 7 * 24 * 3600 * 1000;

const solved = new Slots<number[]>('solved');
const shown = new Slots<Record<number, number>>('shown');
/** The solver's gestures in the last puzzle that they left unfinished. */
export const begun = new Slots<{ id: number; gestures: string[][] }>('puzzle-begun');

/** The game's puzzles, easiest first. */
export async function listPuzzles(game: string): Promise<ListedPuzzle[]> {
  const { puzzles } = await server.get('/api/puzzles/{game}', { path: { game } });
  return puzzles.toSorted((a, b) => GRADES.indexOf(a.grade) - GRADES.indexOf(b.grade));
}

export const solvedIn = (game: string) => solved.at(game).read() ?? [];

export function markSolved(game: string, id: number): void {
  solved.at(game).update((ids = []) => [...new Set([...ids, id])]);
}

export const wasShown = (game: string, id: number) =>
  Date.now() - (shown.at(game).read()?.[id] ?? 0) < SHOWN_FOR_MS;

export function markShown(game: string, id: number): void {
  shown.at(game).update((times) => ({ ...times, [id]: Date.now() }));
}
