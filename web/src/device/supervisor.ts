/** Keeps one worker running. If it dies, the calls under way fail, and the next starts another. */

import { wrap, type Remote } from 'comlink';
import { ApiError, newKey } from '../lib/api';
import { comesFromKeptCopy } from './kept-copy';

// A browser that cannot run the engine is not made to try for ever.
const STARTS_TRIED = 3;
const RETRY_MS = 2000;

export type Stop = 'crashed' | 'not-started' | 'given-up';

interface Supervised {
  holdWhileAlive(name: string): Promise<void>;
}

interface Plan<Api> {
  make(): Worker;
  start(api: Remote<Api>): Promise<void>;
  onstop(cause: unknown, stop: Stop): void;
}

interface Life<Api> {
  api: Remote<Api>;
  started: Promise<void>;
  end(cause: unknown): void;
}

export class Supervisor<Api extends Supervised> {
  isReady = false;
  #life?: Life<Api>;
  #failedStarts = 0;
  /** A way to fail each call that is under way. */
  #calls = new Set<(error: ApiError) => void>();

  constructor(private plan: Plan<Api>) {}

  /** Python answers its own errors, so a call that fails means that the interpreter is broken. */
  call<T>(use: (api: Remote<Api>) => Promise<T>): Promise<T> {
    if (this.#hasGivenUp) return Promise.reject(new ApiError('device-cannot-start'));
    const life = (this.#life ??= this.#begin());
    return new Promise((resolve, reject) => {
      this.#calls.add(reject);
      life.started
        .then(() => use(life.api))
        .then(resolve, life.end)
        .finally(() => this.#calls.delete(reject));
    });
  }

  /** Starts the worker before it is needed. */
  async wake(): Promise<void> {
    const pause = () => new Promise((go) => setTimeout(go, RETRY_MS));
    while (!this.isReady && !this.#hasGivenUp) await this.call(async () => {}).catch(pause);
  }

  get #hasGivenUp(): boolean {
    return this.#failedStarts >= STARTS_TRIED;
  }

  #begin(): Life<Api> {
    const worker = this.plan.make();
    const api = wrap<Api>(worker);
    const end = (cause: unknown) => {
      if (this.#life !== life) return;
      // Until the site is kept offline, a worker's scripts need the network, which may come back.
      const lacksScripts = !navigator.onLine && !comesFromKeptCopy();
      if (this.isReady) this.#failedStarts = 0;
      else if (!lacksScripts) this.#failedStarts += 1;
      const stop = this.isReady ? 'crashed' : this.#hasGivenUp ? 'given-up' : 'not-started';
      [this.#life, this.isReady] = [undefined, false];
      worker.terminate();
      for (const fail of this.#calls) fail(new ApiError('device-stopped'));
      this.#calls.clear();
      this.plan.onstop(cause, stop);
    };
    const start = async () => {
      const lock = `regalia-worker ${newKey()}`;
      // A worker that the browser kills sends no event, but it does let go of its lock.
      const watched = (api as unknown as Supervised)
        .holdWhileAlive(lock)
        .then(() => void navigator.locks?.request(lock, () => end('the browser ended the worker')));
      // Both go out at once, as the page is busy drawing itself and would be slow to send a second.
      await Promise.all([watched, this.plan.start(api)]);
      this.isReady = true;
    };
    worker.onerror = ({ message }) => end(message ?? 'the worker could not be loaded');
    const life: Life<Api> = { api, started: start(), end };
    return life;
  }
}
