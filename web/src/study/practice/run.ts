/** A run through some exercises. This browser keeps it for a while, so that a reload goes on with it. */
import { asPlayer, knownGuest } from '../../lib/guest';
import type { Exercise } from '../../lib/openapi';
import { Slot } from '../../lib/store';

export interface Try {
  moves: string[];
  gives_up?: boolean;
}

export interface Run {
  player?: string;
  /** The game whose mistakes these are. Without one, they are those that were due. */
  only?: string;
  /** The frames that were asked for, with commas between, if not all of the game's were. */
  moves?: string;
  exercises: Exercise[];
  /** For each that is done, whether the first try was right. */
  results: boolean[];
  /** The latest try at the exercise that is open. */
  tried?: Try;
  hasSlipped?: boolean;
  changedAt: number;
}

// Far less than a mistake waits before it is due again, so that an old try never counts anew.
const KEPT_MS = 3600 * 1000;
const slot = new Slot<Run>('practice-run');

export async function openRun(only?: string, moves?: string): Promise<Run> {
  const [kept, player] = [slot.read(), knownGuest()?.id];
  const isSame = kept && kept.only === only && kept.moves === moves && kept.player === player;
  if (isSame && Date.now() - kept.changedAt < KEPT_MS) return kept;
  const listed = await asPlayer.get('/api/practice/mistakes', { query: { study: only } });
  const exercises = listed.exercises.filter(
    ({ entry }) => !moves || moves.split(',').includes(String(entry.frame)),
  );
  return { player: knownGuest()?.id, only, moves, exercises, results: [], changedAt: Date.now() };
}

export function keepRun(run: Run): void {
  if (run.results.length < run.exercises.length) slot.write({ ...run, changedAt: Date.now() });
  else forgetRun();
}

export const forgetRun = () => slot.remove();
