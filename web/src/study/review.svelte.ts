/** Fetches a review part by part, so that its results show as they come. */

import { api } from '../lib/api';
import { attempt } from '../lib/toasts.svelte';
import type { ReviewEntry } from './types';

export class Review {
  /** By frame. */
  entries = $state.raw<ReviewEntry[]>([]);
  isRunning = $state(false);

  constructor(private id: string) {}

  async start(): Promise<void> {
    this.isRunning = true;
    await attempt(async () => {
      for (let total = Infinity; this.isRunning && this.entries.length < total;) {
        const part = await api<{ entries: ReviewEntry[]; total: number }>(
          `/studies/${this.id}/review?first=${this.entries.length}`,
          { patience: 60_000 },
        );
        this.entries = [...this.entries, ...part.entries];
        total = part.total;
      }
    });
    this.isRunning = false;
  }

  stop(): void {
    this.isRunning = false;
  }
}
