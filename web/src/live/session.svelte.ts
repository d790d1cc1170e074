/** This device at one table: its link, its seats, and the move on its way. */
import { newKey, server } from '../lib/api';
import { knownGuest, ownAccount } from '../lib/guest';
import { t } from '../lib/i18n.svelte';
import { seatNames } from '../lib/names';
import { keysOf, updateKeys } from '../lib/storage';
import { attempt, explain, showToast } from '../lib/toasts.svelte';
import type { ChatMessage, Presence, Refusal, TableState } from '../lib/types';
import { lastSeen, noteSeen } from './last-seen';
import { Link, type Message } from './link';
import { Playback, type Moment } from './playback.svelte';

interface Pending {
  message: {
    type: 'move';
    seat: number;
    version: number;
    move: string;
    key: string;
    continues: boolean;
  };
  /** Once it has gone out it may have counted, and cannot be cancelled. */
  wasSent: boolean;
  settle(counted: boolean): void;
}

// A move that takes longer than this is shown as being on its way.
const SLOW_MS = 700;
const FATAL = ['table-not-found', 'table-damaged'];

export class Session {
  playback = new Playback();
  isOnline = $state(false);
  failure = $state.raw<Refusal>();
  /** The newest version heard, which the screen may not have reached yet. */
  latest = $state.raw<Moment>([]);
  /** The seats held, in the order of their tokens. */
  seats = $derived(this.latest.flatMap((state) => state.seat ?? []));
  #chat = $state.raw<ChatMessage[]>([]);
  #blocked = $state.raw<string[]>([]);
  chat = $derived(this.#chat.filter((line) => !this.#blocked.includes(line.guest ?? '')));
  presence = $state.raw<Presence>({ online: [], spectators: 0 });
  isSending = $state(false);
  /** Why the move that was confirmed is not on the table yet, once that can be noticed. */
  delay = $state<'unsent' | 'unanswered'>();
  /** The server's clock less ours. */
  skew = $state(0);
  /** What every view agrees on, as the screen shows it. */
  table: TableState | undefined = $derived(this.playback.views[0]?.state);
  #seating = $derived(this.table?.seats);
  #own = $derived(this.seats.length === 1 && this.table?.view ? this.seats[0] : undefined);
  names = $derived(seatNames(this.#seating ?? [], this.#own));

  #chatRead = $state(0);
  #link: Link;
  /** The token of each view that is followed. Null asks for the spectator's. */
  #views: (string | null)[] = [];
  #lostTokens: (string | null)[] = [];
  #slow: ReturnType<typeof setTimeout> | undefined;
  #pending: Pending | undefined;
  #arriving: Moment = [];
  #isGreeted = false;
  #hasChat = false;

  constructor(readonly id: string) {
    this.#chatRead = keysOf(id).chatRead ?? 0;
    const seen = lastSeen(id);
    if (seen && String(seen.tokens) === String(this.#tokensToFollow())) {
      [this.#views, this.latest] = [seen.tokens, seen.moment];
      this.presence = { online: this.seats, spectators: 0 };
      this.playback.jumpTo(seen.moment);
    }
    this.#link = new Link<Message>(`api/tables/${encodeURIComponent(id)}/ws`, {
      hello: () => this.#hello(),
      hear: (message) => this.#hear(message),
      lost: () => (this.isOnline = false),
    });
  }

  /** The lines of those whom the player has blocked are not shown. */
  async hideBlocked(): Promise<void> {
    const account = await ownAccount().catch(() => undefined);
    this.#blocked = account?.blocked.map((player) => player.id) ?? [];
  }

  get unreadChat(): number {
    return this.chat.filter((line) => line.number > this.#chatRead && !this.wrote(line)).length;
  }

  /** Whether the line is from one of the seats held, or from this player at an earlier seat. */
  wrote({ seat, guest }: ChatMessage): boolean {
    return seat === null ? guest === knownGuest()?.id : this.seats.includes(seat);
  }

  get mayReadChat(): boolean {
    return !this.table?.private_chat || this.seats.length > 0 || this.isHost;
  }

  /** Whether the seat has given up playing on for practice. */
  hasStopped(seat: number): boolean {
    const { log } = this.playback.views[0];
    return log.some((event) => event.type === 'table-stop' && event.seat === seat);
  }

  markChatRead(): void {
    this.#chatRead = this.chat.at(-1)?.number ?? this.#chatRead;
    updateKeys(this.id, { chatRead: this.#chatRead });
  }

  get isHost(): boolean {
    return Boolean(keysOf(this.id).host);
  }

  /** Plays a gesture's moves in order, and stops at the first that does not count. */
  async play(seat: number, moves: string[], continues = false): Promise<void> {
    if (this.isSending || !this.table) return;
    this.isSending = true;
    let { version } = this.table;
    for (const move of moves) {
      const message = { type: 'move' as const, seat, version, move, key: newKey(), continues };
      const counted = await new Promise<boolean>((settle) => {
        this.#pending = { message, settle, wasSent: false };
        if (this.isOnline) this.#send(this.#pending);
        else this.delay = 'unsent';
      });
      if (!counted || this.latest[0].to_move !== seat) break;
      [{ version }] = this.latest;
      continues = true;
    }
    this.isSending = false;
  }

  /** Gives up a move that has not left this device, and the rest of its gesture. */
  cancelMove(): void {
    if (!this.#pending?.wasSent) this.#settle(false);
  }

  #send(pending: Pending): void {
    pending.wasSent = true;
    this.#link.send(pending.message);
    clearTimeout(this.#slow);
    if (this.delay) this.delay = 'unanswered';
    else this.#slow = setTimeout(() => (this.delay = 'unanswered'), SLOW_MS);
  }

  /** What a call needs to be in the name of a seat: by default the first one held, or else the host. */
  asSeat(seat = this.seats[0]) {
    const { tokens, host } = keysOf(this.id);
    return { path: { table_id: this.id }, token: tokens[this.seats.indexOf(seat)] ?? host };
  }

  asHost() {
    return { path: { table_id: this.id }, token: keysOf(this.id).host };
  }

  /** Does something that needs no more than a seat, and says why if it fails. */
  act(
    action: 'accept' | 'decline' | 'leave' | 'return' | 'resign',
    seat?: number,
  ): Promise<boolean> {
    return attempt(() => server.post(`/api/tables/{table_id}/${action}`, this.asSeat(seat)));
  }

  /** Connects again, to use tokens that were added or lost. */
  reseat(): void {
    this.#link.reconnect();
  }

  close(): void {
    this.remember();
    this.#link.stop();
    this.playback.stop();
    this.#settle(false);
  }

  /** Stores what is on the screen, for the next visit to show at once. */
  remember(): void {
    if (this.playback.views.length) noteSeen(this.id, this.#views, this.playback.views);
  }

  #tokensToFollow(): (string | null)[] {
    const { tokens, host } = keysOf(this.id);
    // A shared device also follows the spectator's view, to show while nobody is holding it.
    const seated = tokens.length === 1 ? tokens : [...tokens, null];
    // A host with no seat sees what a spectator does, and may read a private chat too.
    return tokens.length ? seated : [host ?? null];
  }

  #hello(): object {
    const views = this.#tokensToFollow();
    if (String(views) !== String(this.#views)) {
      this.latest = [];
      this.playback.clear();
    }
    [this.#views, this.#arriving, this.#isGreeted, this.#hasChat] = [views, [], false, false];
    return { tokens: views, since: this.latest[0]?.version ?? 0, aids: true };
  }

  #hear(message: Message): void {
    if (message.type === 'state') return this.#hearState(message);
    if (message.type === 'error') return this.#hearError(message);
    if (message.type === 'presence') this.presence = message;
    if (message.type === 'pong') this.skew = message.now - Date.now();
    if (message.type === 'chat') {
      // A connection's first message has the whole chat, less what was erased since the last.
      const isWhole = message.reset || !this.#hasChat;
      const first = isWhole ? 0 : (message.messages[0]?.number ?? Infinity);
      this.#hasChat = true;
      this.#chat = [...this.#chat.filter((line) => line.number < first), ...message.messages];
    }
  }

  /** Collects a version's states. Nothing is shown until every view of that version is here. */
  #hearState(state: TableState): void {
    if (this.#lostTokens.length) return this.#dropLostTokens();
    this.#arriving.push(state);
    if (this.#arriving.length < this.#views.length) return;
    const [moment, isGreeting, pending] = [this.#arriving, !this.#isGreeted, this.#pending];
    const isKnown = state.version === this.latest[0]?.version;
    [this.latest, this.#arriving, this.#isGreeted] = [moment, [], true];
    this.skew = state.now - Date.now();
    this.isOnline = true;
    if (moment.some((state) => state.move_key === pending?.message.key)) {
      this.playback.addOwn(moment);
      this.#settle(true);
    } else if (isGreeting) {
      this.playback.jumpTo(moment);
      if (pending) this.#send(pending);
    } else if (isKnown) {
      this.playback.amend(moment);
    } else if (state.reset) {
      this.playback.jumpTo(moment);
    } else {
      this.playback.add(moment);
    }
  }

  #hearError(error: Refusal & { key: string | null }): void {
    if (FATAL.includes(error.code)) {
      this.failure = error;
      this.close();
    } else if (error.code === 'seat-lost') {
      this.#lostTokens.push(this.#views[Number(error.details.index)]);
    } else if (error.key && error.key === this.#pending?.message.key) {
      showToast(t('move-withdrawn', { reason: explain(error) }), true);
      this.#settle(false);
    }
  }

  #dropLostTokens(): void {
    const { tokens: held, host } = keysOf(this.id);
    const tokens = held.filter((token) => !this.#lostTokens.includes(token));
    if (tokens.length < held.length) showToast(t('error-seat-lost'));
    updateKeys(this.id, { tokens, host: this.#lostTokens.includes(host!) ? undefined : host });
    this.#lostTokens = [];
    this.#settle(false);
    this.reseat();
  }

  #settle(counted: boolean): void {
    this.#pending?.settle(counted);
    this.#pending = this.delay = undefined;
    clearTimeout(this.#slow);
  }
}
