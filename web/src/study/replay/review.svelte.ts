/** Fetches a replay, and its review part by part, so that the results show as they come. */

import { hasCode } from '../../lib/api';
import { asPlayer, asVisitor } from '../../lib/guest';
import { LONG_PATIENCE, patience } from '../asking';
import { forgetRun } from '../practice/run';
import type { ReviewEntry } from '../types';

export class Review {
  /** The review's entries, by frame. */
  entries = $state.raw<ReviewEntry[]>([]);
  total = $state(Infinity);
  isRunning = $state(false);
  #asking?: AbortController;

  /** `viewer` is a seat's number, or `all`. */
  constructor(
    private id: string,
    private viewer = 'all',
  ) {}

  get isWhole(): boolean {
    return this.entries.length >= this.total;
  }

  async fetch(): Promise<void> {
    if (this.isRunning) return;
    this.isRunning = true;
    const { signal } = (this.#asking = new AbortController());
    try {
      while (!this.isWhole) {
        const part = await asVisitor.get('/api/studies/{study_id}/review', {
          path: { study_id: this.id },
          query: { first: this.entries.length, seat: this.viewer },
          patience,
          signal,
        });
        [this.entries, this.total] = [[...this.entries, ...part.entries], part.total];
      }
    } catch (error) {
      if (!hasCode(error, 'cancelled')) throw error;
    } finally {
      this.isRunning = false;
    }
  }

  stop(): void {
    this.#asking?.abort();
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
