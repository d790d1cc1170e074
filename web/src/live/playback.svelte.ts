/** Shows a table's versions in order, slowly enough to follow. Each view has its own log. */
import { landFlights } from '../lib/motion';
import { PACES, preferences } from '../lib/preferences.svelte';
import { reuse } from '../lib/reuse';
import type { TableEvent, TableState } from '../lib/types';

/** One version of a table, in each view that this device holds. */
export type Moment = TableState[];

export interface Shown {
  state: TableState;
  log: TableEvent[];
  news: TableEvent[];
}

// With this many moves waiting, catching up matters more than watching them.
const MAX_BEHIND = 40;

export class Playback {
  views = $state.raw<Shown[]>([]);
  isBehind = $state(false);
  /** How long some events should stay on the screen. Until the game has loaded, nothing waits. */
  pause: (events: TableEvent[]) => number = () => 0;

  #queue: Moment[] = [];
  #readyAt = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;

  viewOf(seat: number | null): Shown | undefined {
    return this.views.find((view) => view.state.seat === seat);
  }

  /** Shows the moment in its turn, or at once if this device's clock is running in it. */
  add(moment: Moment): void {
    this.#queue.push(moment);
    const running = moment[0].clock?.running ?? -1;
    const costsTime = moment.some((state) => state.seat === running);
    if (costsTime || document.hidden || this.#queue.length > MAX_BEHIND) this.#catchUp(true);
    else this.#drain();
  }

  /** Shows the player's own move at once, without waiting its turn. */
  addOwn(moment: Moment): void {
    this.#queue.push(moment);
    this.#catchUp(true);
  }

  /** Shows the moment with no motion, as after a reconnection. */
  jumpTo(moment: Moment): void {
    this.#queue.push(moment);
    this.#catchUp(false);
  }

  /** Takes the newest version again, as it comes when a player has been renamed. */
  amend(moment: Moment): void {
    if (this.#queue.length) return void this.#queue.push(moment);
    this.views = this.views.map((view, at) => ({ ...view, state: reuse(view.state, moment[at]) }));
  }

  skip(): void {
    landFlights();
    if (this.#queue.length) this.#catchUp(true);
    this.#readyAt = 0;
  }

  /** Forgets every view, when the seats held have changed. */
  clear(): void {
    this.stop();
    this.views = [];
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#queue = [];
    this.isBehind = false;
  }

  #catchUp(withMotion: boolean): void {
    const waiting = this.#queue;
    this.stop();
    this.#show(waiting, withMotion);
  }

  #drain(): void {
    clearTimeout(this.#timer);
    while (this.#queue.length && this.#readyAt <= Date.now()) {
      this.#show(this.#queue.splice(0, 1), true);
    }
    this.isBehind = this.#queue.length > 0;
    if (this.isBehind) this.#timer = setTimeout(() => this.#drain(), this.#readyAt - Date.now());
  }

  #show(moments: Moment[], withMotion: boolean): void {
    let views: Shown[] = this.views.map((view) => ({ ...view, news: [] }));
    for (const moment of moments) {
      views = moment.map((state, index) => {
        const before = state.reset ? undefined : views[index];
        const news = withMotion && before ? [...before.news, ...state.events] : [];
        const log = [...(before?.log ?? []), ...state.events];
        return { state: reuse(views[index]?.state, state), log, news };
      });
    }
    // The opening deal is no move: the table is simply there.
    const isOpening = !this.views[0]?.state.view;
    this.views = isOpening ? views.map((view) => ({ ...view, news: [] })) : views;
    const latest = this.views[0].news.length ? moments.at(-1)![0].events : [];
    this.#readyAt = Date.now() + (latest.length && this.pause(latest) * PACES[preferences.pace]);
  }
}
