/** Fetches a review part by part, so that its results show as they come. */

import { api } from '../../lib/api';
import { asGuest } from '../../lib/guest';
import type { ExerciseList, ReviewPart } from '../../lib/openapi';
import type { ReviewEntry } from '../types';

export class Review {
  /** By frame. */
  entries = $state.raw<ReviewEntry[]>([]);
  total = $state(Infinity);
  isRunning = $state(false);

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
    try {
      while (this.isRunning && !this.isWhole) {
        const part = await api<ReviewPart>(
          `/studies/${this.id}/review?first=${this.entries.length}&seat=${this.viewer}`,
          { patience: 60_000 },
        );
        [this.entries, this.total] = [[...this.entries, ...part.entries], part.total];
      }
    } finally {
      this.isRunning = false;
    }
  }

  stop(): void {
    this.isRunning = false;
  }

  /** Adds the game to the player's progress, and its mistakes to their practice. */
  keepFor(seat: number): Promise<ExerciseList> {
    const body = { study: this.id, seat };
    return asGuest((guest) => api('/practice/games', { body, guest, patience: 60_000 }));
  }
}
