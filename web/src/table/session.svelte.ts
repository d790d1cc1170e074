/** This device at one table: its link, its seats, and the move on its way. */

import { api, newKey } from '../lib/api';
import { t } from '../lib/i18n.svelte';
import { seatNames } from '../lib/names';
import { keysOf, updateKeys } from '../lib/storage';
import { attempt, explain, showToast } from '../lib/toasts.svelte';
import type { ChatMessage, Presence, Refusal, TableState } from '../lib/types';
import { Link, type Message } from './link';
import { Playback } from './playback.svelte';

interface Pending {
  message: { type: 'move'; seat: number; version: number; move: string; key: string };
  settle(counted: boolean): void;
}

const FATAL = ['table-not-found', 'table-damaged'];

export class Session {
  playback = new Playback();
  isOnline = $state(false);
  failure = $state.raw<Refusal>();
  /** The newest state heard, which the screen may not have reached yet. */
  latest = $state.raw<TableState>();
  /** The seats held, in the order of their tokens. */
  seats = $state.raw<number[]>([]);
  chat = $state.raw<ChatMessage[]>([]);
  presence = $state.raw<Presence>({ online: [], spectators: 0 });
  isSending = $state(false);
  /** The server's clock less ours. */
  skew = $state(0);
  names = $derived(seatNames(this.playback.shown?.state.seats ?? []));
  #link: Link;
  #tokens: string[] = [];
  #lostTokens: string[] = [];
  #pending: Pending | undefined;
  #versions: Record<string, number> = {};
  #greetedAt: number | undefined;

  constructor(readonly id: string) {
    this.#link = new Link(id, {
      hello: () => this.#hello(),
      hear: (message) => this.#hear(message),
      lost: () => (this.isOnline = false),
    });
  }

  get live(): Session {
    return this;
  }

  get isHost(): boolean {
    return Boolean(keysOf(this.id).host);
  }

  /** The moves that the viewer may make now. */
  get legalMoves(): string[] {
    const isFree = !this.isSending && !this.playback.isBehind;
    return (isFree && this.playback.shown?.state.legal_moves) || [];
  }

  /** Plays the moves in order, and stops at the first that does not count. */
  async play(...moves: string[]): Promise<void> {
    const seat = this.playback.viewer;
    if (this.isSending || seat === null || !this.playback.shown) return;
    this.isSending = true;
    let version = this.playback.shown.state.version;
    for (const move of moves) {
      const message = { type: 'move' as const, seat, version, move, key: newKey() };
      const counted = await new Promise<boolean>((settle) => {
        this.#pending = { message, settle };
        if (this.isOnline) this.#link.send(message);
      });
      if (!counted || this.latest?.to_move !== seat) break;
      version = this.latest.version;
    }
    this.isSending = false;
  }

  /** A request in the name of the seat on the screen. */
  call<T>(action: string, body: object = {}, patience?: number): Promise<T> {
    const index = this.seats.indexOf(this.playback.viewer ?? -1);
    const keys = keysOf(this.id);
    return api<T>(`/tables/${this.id}/${action}`, {
      body,
      patience,
      token: keys.tokens[index] ?? keys.host,
    });
  }

  act(action: string, body: object = {}): Promise<boolean> {
    return attempt(() => this.call(action, body));
  }

  asHost(action: string, body: object = {}, method = 'POST'): Promise<boolean> {
    const token = keysOf(this.id).host;
    return attempt(() => api(`/tables/${this.id}/${action}`, { method, body, token }));
  }

  /** Connects again, to use tokens that were added or lost. */
  reseat(): void {
    this.#link.reconnect();
  }

  close(): void {
    this.#link.stop();
    this.playback.stop();
  }

  #hello(): object {
    const { tokens } = keysOf(this.id);
    if (String(tokens) !== String(this.#tokens)) {
      this.#versions = {};
      this.latest = undefined;
      this.playback.clear();
    }
    this.#tokens = tokens;
    this.#greetedAt = undefined;
    // If the link broke between two views' states, only the whole log puts them in step.
    const [first = 0, ...others] = Object.values(this.#versions);
    return { tokens, since: others.every((version) => version === first) ? first : 0 };
  }

  #hear(message: Message): void {
    if (message.type === 'state') return this.#hearState(message);
    if (message.type === 'error') return this.#hearError(message);
    if (message.type === 'presence') this.presence = message;
    if (message.type === 'pong') this.skew = message.now - Date.now();
    if (message.type === 'chat') {
      const first = message.messages[0]?.number ?? Infinity;
      this.chat = [...this.chat.filter((line) => line.number < first), ...message.messages];
    }
  }

  #hearState(state: TableState): void {
    if (this.#lostTokens.length) return this.#dropLostTokens();
    const isFirst = this.#greetedAt === undefined;
    this.#greetedAt ??= state.version;
    const isNew = isFirst || state.version !== this.latest?.version;
    if (isNew && !this.latest?.view) this.#versions = {};
    this.#versions[String(state.seat)] = state.version;
    const earlier = isNew && (!this.latest?.view || !this.seats.length) ? [] : this.seats;
    if (state.seat === null) this.seats = [];
    else if (!earlier.includes(state.seat)) this.seats = [...earlier, state.seat];
    this.latest = state;
    this.skew = state.now - Date.now();
    this.isOnline = true;
    const isOwnMove = this.#pending?.message.key === state.move_key;
    this.playback.add(state, isOwnMove ? false : state.version === this.#greetedAt, isOwnMove);
    if (isOwnMove) this.#settle(true);
    else if (state.version === this.#greetedAt && this.#pending?.message.seat === state.seat) {
      this.#link.send(this.#pending.message);
    }
  }

  #hearError(error: Refusal & { key: string | null }): void {
    if (FATAL.includes(error.code)) {
      this.failure = error;
      this.close();
    } else if (error.code === 'seat-lost') {
      this.#lostTokens.push(this.#tokens[Number(error.details.index)]);
    } else if (error.key && error.key === this.#pending?.message.key) {
      showToast(t('move-withdrawn', { reason: explain(error) }), true);
      this.#settle(false);
    }
  }

  #dropLostTokens(): void {
    const held = keysOf(this.id).tokens;
    const tokens = held.filter((token) => !this.#lostTokens.includes(token));
    if (tokens.length < held.length) showToast(t('error-seat-lost'));
    updateKeys(this.id, { tokens });
    this.#lostTokens = [];
    this.#settle(false);
    this.reseat();
  }

  #settle(counted: boolean): void {
    this.#pending?.settle(counted);
    this.#pending = undefined;
  }
}
