/** Shows a table's states in order, slowly enough to follow. Each view has its own log. */

import { flushSync } from 'svelte';
import type { GameUi } from '../games/contract';
import { prepareFlights } from '../lib/motion';
import { PACES, preferences } from '../lib/preferences.svelte';
import type { TableEvent, TableState } from '../lib/types';

export interface Shown {
  state: TableState;
  log: TableEvent[];
}

// With this many moves waiting, catching up matters more than watching them.
const MAX_BEHIND = 12;

const keyOf = (seat: number | null) => String(seat);

export class Playback {
  views = $state.raw<Record<string, Shown>>({});
  /** The seat whose view is on the screen. */
  viewer = $state<number | null>(null);
  isBehind = $state(false);
  ui = $state.raw<GameUi>();
  shown: Shown | undefined = $derived(this.views[keyOf(this.viewer)]);
  #queue: { state: TableState; atOnce: boolean }[] = [];
  #version = 0;
  #readyAt = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** `atOnce` skips all motion, as after a reconnection. One's own move never waits its turn. */
  add(state: TableState, atOnce: boolean, isOwnMove: boolean): void {
    if (isOwnMove) this.#readyAt = 0;
    this.#queue.push({ state, atOnce });
    this.#drain();
  }

  viewOf(seat: number): TableState | undefined {
    return this.views[keyOf(seat)]?.state;
  }

  #drain(): void {
    clearTimeout(this.#timer);
    while (this.#queue.length) {
      const { state } = this.#queue[0];
      const newest = this.#queue.at(-1)!;
      const isLate = newest.atOnce || newest.state.version - state.version > MAX_BEHIND;
      const hurries = isLate || document.hidden || state.version === this.#version;
      // On a running clock, watching is paid for in time.
      const wait = this.#readyAt - Date.now() - (newest.state.clock?.seconds ? 600 : 0);
      if (wait > 0 && !hurries) {
        this.#timer = setTimeout(() => this.#drain(), wait);
        break;
      }
      this.#queue.shift();
      this.#show(state, !isLate && !state.reset);
    }
    this.isBehind = this.#queue.length > 0;
  }

  #show(state: TableState, withMotion: boolean): void {
    const before = state.reset ? [] : (this.views[keyOf(state.seat)]?.log ?? []);
    // Until the game starts, a token's seat can change.
    const isReseated = state.version !== this.#version && !this.shown?.state.view;
    const kept = isReseated ? {} : this.views;
    const animates = withMotion && state.seat === this.viewer && this.ui;
    const launch = prepareFlights(animates ? animates.flights(state.events, state.seat) : []);
    this.views = { ...kept, [keyOf(state.seat)]: { state, log: [...before, ...state.events] } };
    if (!this.shown) this.viewer = state.seat;
    this.#version = state.version;
    if (animates) {
      this.#readyAt = Date.now() + animates.pause(state.events) * PACES[preferences.pace];
      flushSync();
      launch();
    }
  }

  /** Forgets every view, when the seats held have changed. */
  clear(): void {
    this.stop();
    this.views = {};
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#queue = [];
  }
}
