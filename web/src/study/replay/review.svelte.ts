/** Fetches a replay, and its review part by part, so that the results show as they come. */

import { hasCode } from '../../lib/api';
import { asPlayer, asVisitor } from '../../lib/guest';
import { t } from '../../lib/i18n.svelte';
import type { ReviewSummary } from '../../lib/openapi';
import type { Person } from '../../lib/person';
import type { StudyUi } from '../../table/contract';
import { LONG_PATIENCE, patience } from '../asking';
import { forgetRun } from '../practice/run';
import type { ReviewEntry } from '../types';
import { percent, reasonText } from '../words';

export class Review {
  /** The review's entries, by frame. */
  entries = $state.raw<ReviewEntry[]>([]);
  total = $state(Infinity);
  isRunning = $state(false);
  isRefining = $state(false);
  summaries = $state.raw<ReviewSummary[]>([]);
  #asking = new AbortController();

  /** `viewer` is a seat's number, or `all`. */
  constructor(
    private id: string,
    private viewer = 'all',
  ) {}

  get isWhole(): boolean {
    return this.entries.length >= this.total;
  }

  /** Those of the seats' moves that are still to be played out. */
  provisional(seats: number[]): ReviewEntry[] {
    return this.entries.filter((entry) => entry.is_provisional && seats.includes(entry.seat!));
  }

  #call<Path>(path: Path) {
    const { signal } = this.#asking;
    return { path: { study_id: this.id, ...path }, query: { seat: this.viewer }, patience, signal };
  }

  /** Gets a first verdict on every move. */
  async fetch(): Promise<void> {
    if (this.isRunning) return;
    this.isRunning = true;
    await this.#unlessStopped(async () => {
      while (!this.isWhole) {
        const query = { first: this.entries.length, seat: this.viewer };
        const call = { ...this.#call({}), query };
        const part = await asVisitor.get('/api/studies/{study_id}/review', call);
        [this.entries, this.total] = [[...this.entries, ...part.entries], part.total];
      }
    }).finally(() => (this.isRunning = false));
  }

  /**
   * Has the seats' doubtful moves played out: the one in the frame that is looked at, and otherwise
   * the costliest. It says whether any verdict was replaced.
   */
  async refine(seats: () => number[], lookedAt = () => 0): Promise<boolean> {
    if (this.isRefining || !this.isWhole) return false;
    const before = this.entries;
    const urgency = ({ frame, loss }: ReviewEntry) => (frame === lookedAt() ? 2 : loss!);
    const next = () => this.provisional(seats()).toSorted((a, b) => urgency(b) - urgency(a))[0];
    this.isRefining = true;
    await this.#unlessStopped(async () => {
      for (let entry = next(); entry; entry = next()) {
        const call = this.#call({ frame: entry.frame });
        const final = await asVisitor.get('/api/studies/{study_id}/review/{frame}', call);
        this.entries = this.entries.with(entry.frame, final);
      }
    }).finally(() => (this.isRefining = false));
    return this.entries !== before;
  }

  /** A review that could not be stored has no summary, and is shown without one. */
  async sumUp(): Promise<void> {
    try {
      const answer = await asVisitor.get('/api/studies/{study_id}/summary', this.#call({}));
      this.summaries = answer.summaries;
    } catch (error) {
      if (!hasCode(error, 'review-first', 'cancelled')) throw error;
    }
  }

  lines(frame: number) {
    return asVisitor.get('/api/studies/{study_id}/review/{frame}/lines', this.#call({ frame }));
  }

  async #unlessStopped(work: () => Promise<void>): Promise<void> {
    try {
      await work();
    } catch (error) {
      if (!hasCode(error, 'cancelled')) throw error;
    }
  }

  stop(): void {
    this.#asking.abort();
  }

  /** Adds the game to the player's progress, and its mistakes to their practice. */
  async keepFor(seat: number): Promise<void> {
    await asPlayer.post('/api/practice/games', { body: { study: this.id, seat }, patience });
    forgetRun();
  }
}

export const fetchReplay = (study_id: string, seat: string) =>
  asVisitor.get('/api/studies/{study_id}', {
    path: { study_id },
    query: { seat },
    patience: LONG_PATIENCE,
  });

/** Why the entry's move was worse than the best, if it was by enough to tell. */
export const critiqueOf = (entry?: ReviewEntry) => entry?.critique ?? entry?.setback;

/** The reason against a criticised move. It is empty if it would only say that another is better. */
export function whyText(entry: ReviewEntry, study: StudyUi, names: Person[]): string {
  const { why } = critiqueOf(entry)!;
  return why.code === 'just-better' ? '' : reasonText(why, study, names);
}

/** What a criticised move gave away: winning chance, or in a decided game points or turns. */
export const costText = ({ loss, setback }: ReviewEntry) =>
  setback ? t(`setback-${setback.unit}`, { count: Math.round(setback.amount) }) : percent(loss!);
