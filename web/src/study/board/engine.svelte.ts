/** Asks for ever deeper analysis of one position, and remembers what it has found for each. */
import { asVisitor } from '../../lib/guest';
import type { Analysis, StartAndMoves } from '../../lib/openapi';
import { isPassing, patience } from '../asking';

const DEPTHS = [400, 2_000, 10_000, 50_000];
// Someone who is stepping through a game has moved on by then.
const GLANCE_MS = 120;
const RETRY_MS = 3000;

interface Wanted {
  key: object;
  record: StartAndMoves;
}

interface Found {
  analysis: Analysis;
  /** The place in DEPTHS to ask for next. */
  next: number;
}

const pause = (milliseconds: number) => new Promise((go) => setTimeout(go, milliseconds));

export class Engine {
  analysis = $state.raw<Analysis>();
  isThinking = $state(false);
  failure = $state.raw<unknown>();
  #found = new WeakMap<object, Found>();
  #asking?: AbortController;

  /** Cancels the last position's analysis, and starts that of `wanted` if it is given. */
  consider(wanted?: Wanted): void {
    this.#asking?.abort();
    this.#asking = new AbortController();
    this.failure = undefined;
    this.#show(wanted);
    if (wanted) void this.#deepen(wanted, this.#asking.signal);
  }

  #show(wanted?: Wanted): void {
    const found = wanted && this.#found.get(wanted.key);
    this.analysis = found?.analysis;
    this.isThinking = Boolean(wanted) && (found?.next ?? 0) < DEPTHS.length;
  }

  async #deepen(wanted: Wanted, signal: AbortSignal): Promise<void> {
    await pause(GLANCE_MS);
    while (!signal.aborted && this.isThinking) {
      const failure = await this.#ask(wanted, signal).catch((error: unknown) => error);
      if (signal.aborted) return;
      this.failure = failure;
      this.#show(wanted);
      if (isPassing(failure)) await pause(RETRY_MS);
      else if (failure) this.isThinking = false;
    }
  }

  async #ask({ key, record }: Wanted, signal: AbortSignal): Promise<void> {
    const { analysis: known, next: depth = 0 } = this.#found.get(key) ?? {};
    const body = { record, nodes: DEPTHS[depth], seed: 1 };
    const analysis = await asVisitor.post('/api/analysis', { body, patience, signal });
    // The server stops early when there is nothing to choose, or its time is up.
    const isFinal = analysis.nodes < body.nodes || analysis.moves[0].proven !== null;
    const deepest = known && known.nodes > analysis.nodes ? known : analysis;
    this.#found.set(key, { analysis: deepest, next: isFinal ? DEPTHS.length : depth + 1 });
  }
}
