import { api } from '../lib/api';
import { recall, remember } from '../lib/storage';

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
