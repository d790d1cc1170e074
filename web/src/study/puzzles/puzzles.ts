import { api } from '../../lib/api';
import { recall, remember } from '../../lib/storage';

export const GRADES = ['easy', 'medium', 'hard'];

/** From the easiest. */
export async function listPuzzles(game: string): Promise<{ id: number; grade: string }[]> {
  const { puzzles } = await api<{ puzzles: { id: number; grade: string }[] }>(`/puzzles/${game}`);
  return puzzles.toSorted((a, b) => GRADES.indexOf(a.grade) - GRADES.indexOf(b.grade));
}

export const solvedIn = (game: string) => recall<number[]>(`solved.${game}`) ?? [];

export function markSolved(game: string, id: number): void {
  remember(`solved.${game}`, [...new Set([...solvedIn(game), id])]);
}

/** By then the solver must find it again, and not only repeat it. */
const SHOWN_FOR_MS = 7 * 24 * 3600 * 1000;
const shownIn = (game: string) => recall<Record<number, number>>(`shown.${game}`) ?? {};

export const wasShown = (game: string, id: number) =>
  Date.now() - (shownIn(game)[id] ?? 0) < SHOWN_FOR_MS;

export function markShown(game: string, id: number): void {
  remember(`shown.${game}`, { ...shownIn(game), [id]: Date.now() });
}
