/** A move being put together. What is allowed comes from the engine's list of legal moves. */

import { readMove, type Move } from './moves';
import type { View } from './types';

const GAINS = ['income', 'collect'];
const ATTACKS = ['destroy', 'exchange'];
// These are offered only on the card that they would build.
const BUILDS = ['build', 'borrow', 'use framework'];

const distinct = <T>(items: T[]) => items.filter((item, index) => items.indexOf(item) === index);

export class Composer {
  /** The piece that was tapped, to read it or to act on it. */
  focus = $state<string | null>(null);
  #chosenVerb = $state<string | null>(null);
  moves = $derived.by(() => this.legal().map((text) => readMove(text, this.view().seat)));

  constructor(
    private view: () => View,
    private legal: () => string[],
  ) {}

  get step(): string {
    return this.view().agenda[0]?.step ?? '';
  }

  /** The powers that need a target, each behind a button of its own. */
  get powers(): string[] {
    const verbs = this.moves.flatMap((move) => (move.area ? [move.verb] : []));
    return distinct(verbs).filter((verb) => !BUILDS.includes(verb));
  }

  /** The power whose targets are on offer. A question outside a free turn needs no choosing. */
  get verb(): string | null {
    const isAsked = this.step !== 'turn' && this.step !== 'build-at-once';
    return this.#chosenVerb ?? (isAsked ? (this.powers[0] ?? null) : null);
  }

  get canCancel(): boolean {
    return this.focus !== null || this.#chosenVerb !== null;
  }

  /** The moves that a tap on their piece would offer. */
  get aimed(): Move[] {
    const verbs = this.verb ? [this.verb] : [...BUILDS, 'use thieves-den'];
    return this.moves.filter((move) => verbs.includes(move.verb));
  }

  /** The moves that have a button now. */
  get ready(): Move[] {
    // The Wizard's card is all that there is to decide on.
    if (this.step === 'build-at-once' && !this.verb) {
      return this.moves.filter((move) => move.area !== 'city');
    }
    const pool = this.verb ? this.aimed : this.moves;
    const focused = pool.filter((move) => move.place === this.focus);
    if (focused.length) return focused;
    if (this.#chosenVerb) return this.aimed.filter((move) => !move.place);
    return this.moves.filter((move) => !move.area && !move.place);
  }

  /** The places of the characters, cards or seats to choose from. */
  get offers(): string[] {
    const staged = this.aimed.filter((move) => ['role', 'offer', 'seat'].includes(move.area!));
    return distinct(staged.map((move) => move.place!));
  }

  moveAt(place: string): Move | undefined {
    return this.aimed.find((move) => move.place === place);
  }

  /** The move, after any gains that it would otherwise forfeit. */
  withGains(move: Move): string[] {
    const isLast = ATTACKS.includes(move.verb) && this.view().attack_ends_turn;
    const gains = move.verb === 'end' || isLast ? GAINS : [];
    return [...gains.filter((gain) => this.legal().includes(gain)), move.text];
  }

  toggle(place: string): void {
    this.focus = this.focus === place ? null : place;
  }

  aim(verb: string): void {
    this.#chosenVerb = verb;
    const places = distinct(this.aimed.map((move) => move.place));
    this.focus = (places.length === 1 && places[0]) || null;
  }

  clear(): void {
    this.focus = this.#chosenVerb = null;
  }
}
