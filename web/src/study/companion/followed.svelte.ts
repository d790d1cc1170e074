/** A game at a real table. Its entries are all that is kept, and the engine reads them as a record. */
import { api, ApiError } from '../../lib/api';
import type { FollowedTable as Answer } from '../../lib/openapi';
import { recall, remember } from '../../lib/storage';
import type { Options } from '../../lib/types';
import type { Scene } from '../../table/contract';
import { sceneAfter } from '../frames';

export interface Entries {
  players: number;
  seat: number;
  expansions?: string[];
  options?: Options;
  moves: string[];
  /** Where each entry begins among the moves, so that a gesture is mended as one. */
  gestures?: number[];
}

/** How one game is followed. */
export interface Following {
  game: string;
  /** Under which this browser keeps the entries. */
  key: string;
  /** The record's lines after its `players:`. */
  optionLines(entries: Entries): string[];
  /** The entries hold only what the seat saw, and the engine asks for what it needs. */
  isObserved: boolean;
  /** Entries of one kind stand in for each other: a deal for a deal, a move for a move. */
  kindOf(move: string): string;
  /** The later entries, once an earlier one has been changed. */
  adapt?(later: string[][], was: string[], now: string[]): string[][];
}

export const UNSEEN = 'deal ?';

/** The first release noted no gestures, and the moves of those days are an entry each. */
export function groupsOf({ moves, gestures = [] }: Entries): string[][] {
  const single = moves.slice(0, gestures[0]).flatMap((move, at) => (move === UNSEEN ? [] : [at]));
  const starts = [...single, ...gestures];
  return starts.map((start, at) => moves.slice(start, starts[at + 1]));
}

function withGroups(entries: Entries, groups: string[][]): Entries {
  let start = 0;
  const gestures = groups.map((group) => (start += group.length) - group.length);
  return { ...entries, moves: groups.flat(), gestures };
}

interface Mending {
  /** The entry before which the table is shown. */
  at: number;
  /** Why it no longer fits. Absent if the player chose to mend it. */
  fault?: ApiError;
  /** What is entered goes before it, and not in its place. */
  inserts?: boolean;
}

export class Followed {
  entries = $state.raw<Entries>();
  answer = $state.raw<Answer>();
  scene = $state.raw<Scene>();
  mending = $state.raw<Mending>();
  isBusy = $state(false);

  constructor(readonly how: Following) {
    this.entries = recall<Entries>(how.key);
  }

  get groups(): string[][] {
    return this.entries ? groupsOf(this.entries) : [];
  }

  /** The moves that lead to the table that is shown. */
  get shownMoves(): string[] {
    return this.groups.slice(0, this.mending?.at).flat();
  }

  head(entries = this.entries!): string[] {
    const { game, optionLines } = this.how;
    return [
      'regalia record 1',
      `game: ${game}`,
      `players: ${entries.players}`,
      ...optionLines(entries),
    ];
  }

  get record(): string {
    return [...this.head(), ...this.shownMoves].join('\n');
  }

  /** Shows what this browser holds now, which another tab may have changed. */
  async reload(): Promise<void> {
    this.entries = recall<Entries>(this.how.key);
    if (this.entries) await this.#settle(this.entries);
    else this.answer = this.scene = undefined;
  }

  async advise(record = this.record): Promise<void> {
    const { advice } = await this.#ask(record, this.entries!.seat, true);
    this.answer = { ...this.answer!, advice };
  }

  start(table: Omit<Entries, 'moves'>): Promise<boolean> {
    return this.#change({ ...table, moves: [] }, 0);
  }

  play(gesture: string[], continues = false): Promise<boolean> {
    const { groups, mending, how } = this;
    const at = mending?.at ?? groups.length;
    let [earlier, later] = [groups.slice(0, at), groups.slice(at)];
    if (
      later.length &&
      !continues &&
      !mending?.inserts &&
      how.kindOf(later[0][0]) === how.kindOf(gesture[0])
    )
      later = how.adapt?.(later.slice(1), later[0], gesture) ?? later.slice(1);
    earlier =
      continues && at ? earlier.with(-1, [...earlier[at - 1], ...gesture]) : [...earlier, gesture];
    return this.#regroup([...earlier, ...later], earlier.length);
  }

  undo(): Promise<boolean> {
    return this.#regroup(this.groups.slice(0, -1), 0);
  }

  async mend(at: number): Promise<void> {
    await this.#show(this.entries!, at);
    this.mending = { at };
  }

  /** Removes the entry that is being mended, and with `count` as many from there on. */
  remove(count = 1): Promise<boolean> {
    return this.#regroup(this.groups.toSpliced(this.mending!.at, count), 0);
  }

  forget(): void {
    remember(this.how.key, null);
    this.entries = this.answer = this.scene = this.mending = undefined;
  }

  #regroup(groups: string[][], sound: number): Promise<boolean> {
    return this.#change(withGroups(this.entries!, groups), sound);
  }

  /** False if another tab has entered more meanwhile. Its entries are then shown, and kept. */
  async #change(next: Entries, sound: number): Promise<boolean> {
    if (this.isBusy) return true;
    const isCurrent = () => JSON.stringify(recall(this.how.key)) === JSON.stringify(this.entries);
    if (isCurrent()) await this.#settle(next, sound);
    if (!isCurrent()) {
      await this.reload();
      return false;
    }
    remember(this.how.key, (this.entries = next));
    return true;
  }

  /** Stops before the first entry that does not fit. The first `sound` of them must. */
  async #settle(entries: Entries, sound = 0): Promise<void> {
    try {
      await this.#show(entries);
      this.mending = undefined;
    } catch (error) {
      if (!(error instanceof ApiError) || !error.details.line) throw error;
      let move = Number(error.details.line) - this.head(entries).length;
      const at = groupsOf(entries).findIndex((group) => (move -= group.length) <= 0);
      // The player has never seen the record, so its lines mean nothing to them.
      delete error.details.line;
      if (at < sound) throw error;
      await this.#show(entries, at);
      this.mending = { at, fault: error };
    }
  }

  async #show(entries: Entries, count?: number): Promise<void> {
    const moves = groupsOf(entries).slice(0, count).flat();
    this.answer = await this.#ask(
      [...this.head(entries), ...moves].join('\n'),
      entries.seat,
      false,
    );
    this.scene = sceneAfter(this.mending ? undefined : this.scene, this.answer);
  }

  async #ask(record: string, seat: number, advise: boolean): Promise<Answer> {
    this.isBusy = true;
    try {
      const body = { record, seat, advise, observed: this.how.isObserved };
      return await api<Answer>('/companion', { body, patience: 60_000 });
    } finally {
      this.isBusy = false;
    }
  }
}
