/** A tournament that the server keeps up to date. */

import { knownGuest } from '../../lib/guest';
import type { Tournament, TournamentChanges } from '../../lib/openapi';
import type { Refusal } from '../../lib/types';
import { SLOW_PING_MS } from '../../live/calls.svelte';
import { Link } from '../../live/link';
import { tickingNow } from '../../live/ticker.svelte';
import { withChanges } from './changes';

type Message =
  | { type: 'tournament'; tournament: Tournament }
  | ({ type: 'changes' } & TournamentChanges)
  | { type: 'pong'; now: number }
  | ({ type: 'error' } & Refusal);

export class FollowedTournament {
  tournament = $state.raw<Tournament>();
  /** Why the latest changes may be missing. */
  failure = $state.raw<Pick<Refusal, 'code'>>();
  #link: Link<Message>;
  #skew = 0;
  #refusedToken: string | undefined;

  constructor(id: string) {
    const owner = {
      hello: () => ({ guest: this.#token() }),
      hear: (message: Message) => this.#hear(message),
      lost: () => (this.failure ??= { code: 'offline' }),
    };
    this.#link = new Link(`api/tournaments/${encodeURIComponent(id)}/ws`, owner, SLOW_PING_MS);
  }

  /** The server's time, which keeps whatever reads it up to date. */
  get now(): number {
    return tickingNow() + this.#skew;
  }

  /** Shows the answer to an act. The socket starts again, since its changes build on what it sent. */
  show(answer: Tournament): void {
    this.tournament = answer;
    this.#link.reconnect();
  }

  stop(): void {
    this.#link.stop();
  }

  #token(): string | null {
    const token = knownGuest()?.token;
    return token && token !== this.#refusedToken ? token : null;
  }

  #hear(message: Message): void {
    if (message.type === 'error') return this.#hearRefusal(message);
    this.#skew = (message.type === 'tournament' ? message.tournament : message).now - Date.now();
    this.failure = undefined;
    if (message.type === 'tournament') this.tournament = message.tournament;
    if (message.type !== 'changes') return;
    this.tournament = withChanges(this.tournament!, message);
    // The player has joined on another device, and only a new hello brings the invite.
    if (message.rows[knownGuest()?.id ?? '']?.id) this.#link.reconnect();
  }

  #hearRefusal(refusal: Refusal): void {
    if (refusal.code === 'bad-guest') {
      // A device that was signed out can still watch.
      this.#refusedToken = knownGuest()?.token;
      return this.#link.reconnect();
    }
    this.failure = refusal;
    if (refusal.code === 'tournament-not-found') this.stop();
  }
}
