/** A game at a real table. Its moves are all that is kept, and the engine reads them as a record. */
import type { FollowedTable as Answer } from '../../../lib/openapi';
import { api } from '../../../lib/api';
import { recall, remember } from '../../../lib/storage';
import { sceneAfter } from '../../../study/frames';
import type { Scene } from '../../../table/contract';
import type { Expansion } from '../types';

export interface Entries {
  players: number;
  seat: number;
  expansions?: Expansion[];
  moves: string[];
  /** Where each gesture begins among the moves, so that it is taken back as one. */
  gestures?: number[];
}

const KEY = 'companion';
const UNSEEN = 'deal ?';

export class Followed {
  entries = $state.raw(recall<Entries>(KEY));
  answer = $state.raw<Answer>();
  scene = $state.raw<Scene>();
  isBusy = $state(false);

  get record(): string {
    return recordOf(this.entries!);
  }

  /** Shows what this browser holds now, which another tab may have changed. */
  async reload(advise = false): Promise<void> {
    this.entries = recall<Entries>(KEY);
    if (this.entries) await this.#ask(this.entries, advise);
    else this.answer = this.scene = undefined;
  }

  start(table: Omit<Entries, 'moves'>): Promise<boolean> {
    return this.#change({ ...table, moves: [] });
  }

  play(gesture: string[], continues = false): Promise<boolean> {
    const { moves, gestures = [], seat } = this.entries!;
    const isRivalsSecret =
      /^reserve (deck|orient)/.test(gesture[0]) && this.answer!.to_move !== seat;
    return this.#change({
      ...this.entries!,
      moves: [...moves, ...gesture, ...(isRivalsSecret ? [UNSEEN] : [])],
      gestures: continues ? gestures : [...gestures, moves.length],
    });
  }

  undo(): Promise<boolean> {
    const { moves, gestures = [] } = this.entries!;
    const kept = moves.slice(0, gestures.at(-1) ?? (moves.at(-1) === UNSEEN ? -2 : -1));
    return this.#change({ ...this.entries!, moves: kept, gestures: gestures.slice(0, -1) });
  }

  forget(): void {
    remember(KEY, null);
    this.entries = this.answer = this.scene = undefined;
  }

  /** False if another tab has entered more meanwhile. Its entries are then shown, and kept. */
  async #change(next: Entries): Promise<boolean> {
    if (this.isBusy) return true;
    const isCurrent = () => JSON.stringify(recall(KEY)) === JSON.stringify(this.entries);
    if (isCurrent()) await this.#ask(next, false);
    if (!isCurrent()) {
      await this.reload();
      return false;
    }
    remember(KEY, (this.entries = next));
    return true;
  }

  async #ask(entries: Entries, advise: boolean): Promise<void> {
    this.isBusy = true;
    try {
      const body = { record: recordOf(entries), seat: entries.seat, advise };
      this.answer = await api<Answer>('/companion', { body, patience: 60_000 });
      this.scene = sceneAfter(this.scene, this.answer);
    } finally {
      this.isBusy = false;
    }
  }
}

const recordOf = ({ players, expansions = [], moves }: Entries) =>
  [
    'regalia record 1',
    'game: splendor',
    `players: ${players}`,
    'option extra_nobles: true',
    ...(expansions.length ? [`option expansions: ${expansions.join(', ')}`] : []),
    ...moves,
  ].join('\n');
