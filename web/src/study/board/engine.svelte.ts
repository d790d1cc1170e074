/** Asks for ever deeper analysis of one position, and remembers what it has found for each. */
import { api } from '../../lib/api';
import type { Analysis } from '../../lib/openapi';

const DEPTHS = [400, 2_000, 10_000, 50_000];
const RETRY_MS = 3000;

interface Found {
  analysis: Analysis;
  /** The place in DEPTHS to ask for next. */
  next: number;
}

export class Engine {
  analysis = $state.raw<Analysis>();
  isThinking = $state(false);
  failure = $state.raw<unknown>();
  #found = new WeakMap<object, Found>();
  #wanted?: { key: object; record: string };
  #isDeepening = false;

  /** Without a position, it stops. */
  consider(wanted?: { key: object; record: string }): void {
    this.#wanted = wanted;
    this.#show();
    if (wanted) void (this.#found.has(wanted.key) ? this.#deepen() : this.#lookFirst(wanted));
  }

  #show(): void {
    const found = this.#wanted && this.#found.get(this.#wanted.key);
    this.analysis = found?.analysis;
    this.isThinking = Boolean(this.#wanted) && (found?.next ?? 0) < DEPTHS.length;
  }

  async #lookFirst(wanted: { key: object; record: string }): Promise<void> {
    // Someone who is stepping through a game has moved on by then.
    await new Promise((go) => setTimeout(go, 120));
    while (wanted === this.#wanted && !this.#found.has(wanted.key)) await this.#ask(wanted, 0);
    await this.#deepen();
  }

  /** Only one deep search runs at a time. */
  async #deepen(): Promise<void> {
    if (this.#isDeepening) return;
    this.#isDeepening = true;
    for (;;) {
      const next = this.#wanted && this.#found.get(this.#wanted.key)?.next;
      if (!next || next >= DEPTHS.length) break;
      await this.#ask(this.#wanted!, next);
    }
    this.#isDeepening = false;
  }

  async #ask({ key, record }: { key: object; record: string }, depth: number): Promise<void> {
    try {
      const body = { record, nodes: DEPTHS[depth], seed: 1 };
      const analysis = await api<Analysis>('/analysis', { body, patience: 60_000 });
      // The server stops early when there is nothing to choose, or its time is up.
      const isFinal = analysis.nodes < body.nodes || analysis.moves[0].proven !== null;
      const known = this.#found.get(key)?.analysis;
      const deepest = known && known.nodes > analysis.nodes ? known : analysis;
      this.#found.set(key, { analysis: deepest, next: isFinal ? DEPTHS.length : depth + 1 });
      this.failure = undefined;
      this.#show();
    } catch (error) {
      this.failure = error;
      await new Promise((go) => setTimeout(go, RETRY_MS));
    }
  }
}
