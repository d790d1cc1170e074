/** A WebSocket that notices when it has gone quiet and connects again by itself. */

import { openSocket } from '../lib/api';
import type { Channel } from '../lib/transport';
import type { ChatMessage, Presence, Refusal, TableState } from '../lib/types';

/** What a table's socket says. */
export type Message =
  | ({ type: 'state' } & TableState)
  | { type: 'chat'; messages: ChatMessage[]; reset?: boolean }
  | ({ type: 'presence' } & Presence)
  | { type: 'pong'; now: number }
  | ({ type: 'error'; key: string | null } & Refusal);

interface Owner<Heard> {
  hello(): object;
  hear(message: Heard): void;
  lost(): void;
}

const PING_MS = 2000;
const PINGS_OF_SILENCE = 2.5;
const LONGEST_WAIT_MS = 3000;

export class Link<Heard extends { type: string } = Message> {
  #socket: Channel | undefined;
  #heardAt = 0;
  #pingedAt = 0;
  #failures = 0;
  #retry: ReturnType<typeof setTimeout> | undefined;
  #watch: ReturnType<typeof setInterval>;
  #stopped = new AbortController();

  constructor(
    private path: string,
    private owner: Owner<Heard>,
    private pingMs = PING_MS,
  ) {
    this.#watch = setInterval(() => this.#check(), pingMs);
    const { signal } = this.#stopped;
    addEventListener('online', () => this.reconnect(), { signal });
    addEventListener('offline', () => this.#fail(), { signal });
    document.addEventListener('visibilitychange', () => this.#wake(), { signal });
    this.reconnect();
  }

  send(message: object): void {
    this.#socket?.send(message);
  }

  reconnect(): void {
    this.#drop();
    if (this.#stopped.signal.aborted) return;
    this.#heardAt = this.#pingedAt = Date.now();
    this.#socket = openSocket<Heard>(this.path, {
      opened: () => this.send({ type: 'hello', ...this.owner.hello() }),
      closed: () => this.#fail(),
      heard: (message) => {
        this.#heardAt = Date.now();
        if (message.type !== 'error') this.#failures = 0;
        this.owner.hear(message);
      },
    });
  }

  stop(): void {
    this.#stopped.abort();
    clearInterval(this.#watch);
    this.#drop();
  }

  #drop(): void {
    clearTimeout(this.#retry);
    this.#socket?.close();
    this.#socket = undefined;
  }

  #fail(): void {
    this.#drop();
    this.owner.lost();
    const wait = Math.min(LONGEST_WAIT_MS, 200 * 2 ** this.#failures++);
    this.#retry = setTimeout(() => this.reconnect(), wait * (0.5 + Math.random() / 2));
  }

  #isSilent(): boolean {
    return Date.now() - this.#heardAt > PINGS_OF_SILENCE * this.pingMs;
  }

  #check(): void {
    if (!this.#socket) return;
    // A hidden tab's timers run seldom, so silence counts only after an unanswered ping.
    if (this.#isSilent() && this.#pingedAt >= this.#heardAt) return this.#fail();
    this.#pingedAt = Date.now() - 1;
    this.send({ type: 'ping' });
  }

  /** Reconnects a silent socket. After a phone's sleep it may look open and be dead. */
  #wake(): void {
    if (document.hidden || !this.#isSilent()) return;
    this.owner.lost();
    this.reconnect();
  }
}
