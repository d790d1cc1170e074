/** A game at a real table. Its entries are all that is kept, and the engine works out the rest. */
import { ApiError } from '../../lib/api';
import { asVisitor } from '../../lib/guest';
import { seatNames } from '../../lib/names';
import type { FollowedTable, ReadEntries, StartAndMoves } from '../../lib/openapi';
import { Slot } from '../../lib/store';
import { patience } from '../asking';
import { Session } from '../session.svelte';
import { groupsOf, recordOf, withGroups, type Entries, type Following } from './entries';
import { replacePresent } from './shelf';

interface Mending {
  /** The entry before which the table is shown. */
  at: number;
  /** Why it no longer fits. Absent if the player chose to mend it. */
  fault?: ApiError;
}

interface Step {
  entries: Entries;
  /** This many of the first entries must fit, or the step is refused. */
  sound?: number;
  /** The entry that the player has chosen to mend. */
  mends?: number;
  /** It asks for a hint on the table that is shown. */
  advises?: boolean;
}
type Answer = FollowedTable & { mending?: Mending };

const isAboutAMove = (error: unknown): error is ApiError =>
  error instanceof ApiError && error.details.index !== undefined;
const isSame = (one?: Entries, other?: Entries) => JSON.stringify(one) === JSON.stringify(other);

export class Followed {
  readonly slot: Slot<Entries>;
  readonly session = new Session<Step, Answer>({
    ask: (step) => (step.advises ? this.#advise() : this.#follow(step)),
    keep: ({ entries }) => this.#keep(entries),
    isSequel: (_, before) => !before.answer.mending,
  });
  /** What this tab last read or wrote. Anything else in the slot is another tab's, and newer. */
  stored = $state.raw<Entries>();

  readonly entries = $derived(this.session.shown?.step.entries);
  readonly answer = $derived(this.session.shown?.answer);
  readonly scene = $derived(this.session.shown?.scene);
  readonly mending = $derived(this.answer?.mending);
  readonly groups = $derived(this.entries ? groupsOf(this.entries) : []);
  readonly names = $derived(
    seatNames(
      this.#givenNames.map((name) => ({ name })),
      this.entries?.seat,
    ),
  );
  /** While mending, what is entered goes before that entry, and not in its place. */
  inserts = $derived(this.mending && false);

  constructor(readonly how: Following) {
    this.slot = new Slot(how.key);
    this.stored = this.slot.read();
  }

  get #givenNames(): (string | null)[] {
    const { players = 0, names } = this.entries ?? {};
    return names ?? Array<null>(players).fill(null);
  }

  /** Whether no other tab has entered more. */
  get isCurrent(): boolean {
    return isSame(this.slot.read(), this.stored);
  }

  /** The record of the table that is shown. */
  get record(): StartAndMoves {
    return recordOf(this.how, this.entries!, this.mending?.at);
  }

  /**
   * Calls `use` with the record under the rulebook's options, or under the lenient ones if a move
   * breaks the rulebook.
   */
  byTheBook<T>(use: (record: StartAndMoves) => Promise<T>): Promise<T> {
    const { record, how, entries, mending } = this;
    if (!how.leniency) return use(record);
    return use(recordOf({ ...how, leniency: {} }, entries!, mending?.at)).catch((error) => {
      if (!isAboutAMove(error)) throw error;
      return use(record);
    });
  }

  /** Shows what this browser holds now, which another tab may have changed. */
  async reload(): Promise<void> {
    const entries = (this.stored = this.slot.read());
    if (entries) await this.session.open({ entries });
    else this.session.close();
  }

  advise(): Promise<void> {
    return this.session.play({ entries: this.entries!, advises: true });
  }

  async start(table: Omit<Entries, 'moves'>): Promise<boolean> {
    try {
      return await this.#change({ entries: { ...table, moves: [] } });
    } catch (refusal) {
      this.#keep(undefined);
      throw refusal;
    }
  }

  play(gesture: string[], continues = false): Promise<boolean> {
    return this.#put([gesture], continues);
  }

  /** Asks what a text holds, from the table that is shown on. Nothing is entered yet. */
  read(text: string, completion?: string): Promise<ReadEntries> {
    const { record, entries } = this;
    const body = { record, seat: entries!.seat, names: this.#givenNames, text, completion };
    return asVisitor.post('/api/companion/entries', { body, patience });
  }

  /** Enters what a text held, with the players' names that it gave. */
  async write(gestures: string[][], names: (string | null)[]): Promise<void> {
    const isRenamed = names.some((name, seat) => name !== this.#givenNames[seat]);
    const entries = isRenamed ? { ...this.entries!, names } : this.entries!;
    if (gestures.length) await this.#put(gestures, false, entries);
    else if (isRenamed) await this.#change({ entries });
  }

  rename(seat: number, name: string): Promise<void> {
    return this.write([], this.#givenNames.with(seat, name.trim() || null));
  }

  #put([gesture, ...more]: string[][], continues: boolean, entries = this.entries!) {
    const { groups, mending, how } = this;
    const at = mending?.at ?? groups.length;
    let [earlier, later] = [groups.slice(0, at), groups.slice(at)];
    const replaces = later.length && !continues && !this.inserts;
    if (replaces && how.kindOf(later[0][0]) === how.kindOf(gesture[0]))
      later = how.adapt?.(later.slice(1), later[0], gesture) ?? later.slice(1);
    earlier =
      continues && at ? earlier.with(-1, [...earlier[at - 1], ...gesture]) : [...earlier, gesture];
    const sound = earlier.length + more.length;
    return this.#change({ entries: withGroups(entries, [...earlier, ...more, ...later]), sound });
  }

  undo(): Promise<boolean> {
    return this.#regroup(this.groups.slice(0, -1));
  }

  mend(at: number): Promise<void> {
    return this.session.play({ entries: this.entries!, mends: at });
  }

  /** Removes the entry that is being mended, and with `count` as many from there on. */
  remove(count = 1): Promise<boolean> {
    return this.#regroup(this.groups.toSpliced(this.mending!.at, count));
  }

  /** Makes way for a new game. This one stays among the earlier games. */
  async shelve(): Promise<void> {
    replacePresent(this.how);
    await this.reload();
  }

  #regroup(groups: string[][]): Promise<boolean> {
    return this.#change({ entries: withGroups(this.entries!, groups) });
  }

  /**
   * Plays the step, or returns false if another tab has entered more meanwhile. That tab's entries
   * are then shown, and kept.
   */
  async #change(step: Step): Promise<boolean> {
    const { isCurrent } = this;
    await (isCurrent ? this.session.play(step) : this.reload());
    return isCurrent;
  }

  #keep(entries?: Entries): void {
    if (isSame(entries, this.stored) || !this.isCurrent) return;
    this.stored = entries;
    this.slot.update(() => entries);
  }

  /**
   * Replays the entries. It stops before the entry to mend, or else before the first one that does
   * not fit.
   */
  async #follow({ entries, sound = 0, mends }: Step): Promise<Answer> {
    const upTo = (count?: number) => this.#ask(recordOf(this.how, entries, count), entries.seat);
    if (mends !== undefined) return { ...(await upTo(mends)), mending: { at: mends } };
    try {
      return await upTo();
    } catch (fault) {
      if (!isAboutAMove(fault)) throw fault;
      let index = Number(fault.details.index);
      const at = groupsOf(entries).findIndex((group) => (index -= group.length) < 0);
      if (at < sound) throw fault;
      return { ...(await upTo(at)), mending: { at, fault } };
    }
  }

  async #advise(): Promise<Answer> {
    const { answer, entries } = this;
    const { advice } = await this.byTheBook((record) => this.#ask(record, entries!.seat, true));
    return { ...answer!, advice };
  }

  #ask(record: StartAndMoves, seat: number, advise = false): Promise<FollowedTable> {
    const body = { record, seat, advise, observed: this.how.isObserved };
    return asVisitor.post('/api/companion', { body, patience });
  }
}
