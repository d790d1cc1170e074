/** A move being put together. What is allowed, and why the rest is not, comes from the engine. */
import { explain } from '../../lib/toasts.svelte';
import type { Host, Scene } from '../../table/contract';
import { looking } from '../../table/looking.svelte';
import { chanceAt } from '../../table/ratings';
import { nameAt, readMove, type Move } from './moves';
import type { Aids, View } from './types';

/** The ways to build a card, which are offered on that card. */
export const BUILDS = ['build', 'borrow', 'use framework', 'use thieves-den'];
/** The Necropolis is built so too, but its moves name the district that pays for it. */
export const isBuild = ({ verb }: Move) => BUILDS.includes(verb) || verb === 'use necropolis';
/** In these steps the player chooses what to do. In the others they answer a question. */
const FREE_STEPS = ['turn', 'build-at-once'];

const distinct = <T>(items: T[]) => items.filter((item, index) => items.indexOf(item) === index);
const withoutCopy = (place: string) => place.split('#')[0];

export class Composer {
  /** The piece that was tapped, with its `#copy`. */
  focus = $state<string | null>(null);
  /** The pieces tapped for a verb that takes several. */
  several = $state.raw<string[]>([]);
  /** The move that waits for a yes, because it gives something up or does no good. */
  doubted = $state<string | null>(null);
  #aim = $state.raw<{ verb: string; card?: string }>();

  moves = $derived.by(() => this.#read(this.host().legalMoves));
  #refused = $derived.by(() =>
    this.moves.length ? this.#read(Object.keys(this.aids.refusals)) : [],
  );
  #advised = $derived.by(() => this.#read(this.host().advised ?? []));

  constructor(
    private scene: () => Scene<View, Aids>,
    private host: () => Pick<Host, 'legalMoves' | 'advised' | 'rated'>,
  ) {}

  get view(): View {
    return this.scene().view;
  }

  get aids(): Aids {
    return this.scene().aids;
  }

  get step(): string {
    return this.view.agenda[0]?.step ?? '';
  }

  /** Whether the player has chosen a power, and is now to choose its target. */
  get isAiming(): boolean {
    return this.#aim !== undefined;
  }

  /** The verb whose targets are on offer. A question needs no choosing of one. */
  get verb(): string | undefined {
    const asked = FREE_STEPS.includes(this.step)
      ? undefined
      : this.moves.find((move) => move.place);
    return this.#aim?.verb ?? asked?.verb;
  }

  /** The card that the Cardinal is finding a lender for. */
  get cardToBorrowFor(): string | undefined {
    return this.#aim?.card;
  }

  /** The character's powers that need a target, each behind a button of its own. */
  get powers(): string[] {
    const verbs = this.moves.flatMap(({ area, verb }) => (area ? [verb] : []));
    const isOnACard = (verb: string) => BUILDS.includes(verb) || verb.startsWith('use ');
    return this.step === 'turn' ? distinct(verbs).filter((verb) => !isOnACard(verb)) : [];
  }

  /** The places of what is laid out to choose from, or is being asked about. Twins are all there. */
  get offers(): string[] {
    const { aside, site, players, agenda } = this.view;
    const cards = (names: (string | null | undefined)[]) => names.map((name) => `offer:${name}`);
    if (!this.moves.length) return [];
    if (['keep', 'build-at-once'].includes(this.step)) return cards(aside);
    if (this.step === 'take') return cards(players[agenda[0].target].hand);
    if (['confiscate', 'graveyard'].includes(this.step)) return cards([agenda[0].card ?? site]);
    if (this.step === 'give' && site) return cards([site]);
    const isLaidOut = ['pick', 'discard', 'offer', 'search-deck'].includes(this.step);
    return isLaidOut ? this.moves.map((move) => move.place!) : [];
  }

  /** The legal moves that a tap on this piece leads to. */
  movesAt(place: string): Move[] {
    return this.#at(this.moves, withoutCopy(place));
  }

  /** The moves of one of the viewer's own districts, which are aimed at some other piece. */
  usesOf(place: string): Move[] {
    const held = this.step === 'turn' ? 'hand:' : 'offer:';
    const isOwn = place.startsWith(`city:${this.view.seat}:`) || place.startsWith(held);
    if (!isOwn || this.verb) return [];
    const verb = `use ${nameAt(place)}`;
    return this.moves.filter((move) => move.area && move.verb === verb);
  }

  refusedAt(place: string): Move | undefined {
    const refused = this.#at(this.#refused, withoutCopy(place));
    return refused.find(({ verb }) => this.verb || verb !== 'borrow');
  }

  whyNotAt(place: string): string | undefined {
    const move = this.refusedAt(place);
    return move && explain(this.aids.refusals[move.text]);
  }

  /** A target glows. Other pieces that could be used stay quiet until their power is chosen. */
  isTarget(place: string): boolean {
    const isPlain = ({ verb, area }: Move) =>
      area === 'role' || area === 'offer' || BUILDS.includes(verb) || verb === 'use smithy';
    const moves = this.movesAt(place);
    return this.verb ? moves.length > 0 : moves.some(isPlain) || this.usesOf(place).length > 0;
  }

  /** What attacking this district costs, once the player is thinking of it. */
  priceAt(place: string): number | undefined {
    const [move] = place.startsWith('city:') ? this.movesAt(place) : [];
    const isAsked = this.verb || this.focus === place;
    return isAsked && move?.area ? this.view.amounts[move.text] : undefined;
  }

  isChosen(place: string): boolean {
    // A character is one piece wherever it is drawn.
    const key = place.startsWith('role:') ? withoutCopy(place) : place;
    return this.focus === key || this.several.includes(key);
  }

  chanceAt(place: string): string | undefined {
    return chanceAt(this.host(), (move) => this.#read([move])[0].place === withoutCopy(place));
  }

  isPointed(place: string): boolean {
    return this.#advised.some((move) => move.place === withoutCopy(place));
  }

  /** Chooses a piece that can be used now. Any other opens large, and the gesture goes on. */
  tap(tapped: string, element: HTMLElement): void {
    const place = tapped.startsWith('role:') ? withoutCopy(tapped) : tapped;
    const verbs = distinct(this.movesAt(place).map((move) => move.verb));
    const isFree = this.step === 'turn' && !this.verb && this.moves.length > 0;
    const isUnbuildable =
      isFree && place.startsWith('hand:') && !this.focus?.match(/^(role|city|seat)/);
    if (!verbs.length && !this.usesOf(place).length && !isUnbuildable) {
      return looking.open(element, this.whyNotAt(place));
    }
    this.doubted = null;
    if (!this.verb && place.startsWith('role:') && verbs[0] in this.aids.several)
      this.aim(verbs[0]);
    if (this.verb && this.verb in this.aids.several) this.#toggleOneOfSeveral(place);
    else this.focus = this.focus === place ? null : place;
  }

  /** Shows a power's targets. The card in focus becomes its first, or the one that it is about. */
  aim(verb: string): void {
    const card = this.focus ?? this.offers[0];
    this.#aim = { verb, card: verb === 'borrow' ? withoutCopy(card) : undefined };
    this.several = verb in this.aids.several && this.focus ? [this.focus] : [];
    this.focus = null;
  }

  /** Steps back once. */
  cancel(): void {
    if (this.doubted) this.doubted = null;
    else if (this.focus) this.focus = null;
    else this.clear();
  }

  clear(): void {
    [this.focus, this.several, this.doubted, this.#aim] = [null, [], null, undefined];
  }

  /**
   * Chooses the piece, or drops it if it was chosen. Past the limit, it replaces the oldest choice.
   */
  #toggleOneOfSeveral(place: string): void {
    const { most } = this.aids.several[this.verb!];
    const others = this.several.filter((chosen) => chosen !== place);
    this.several = others.length < this.several.length ? others : [...others, place].slice(-most);
  }

  #at(moves: Move[], place: string): Move[] {
    const [verb, card] = [this.verb, this.#aim?.card];
    const aimed = verb ? moves.filter((move) => move.verb === verb) : moves;
    if (card) return aimed.filter((move) => move.place === card && `seat:${move.number}` === place);
    return aimed.filter((move) => move.place === place);
  }

  /**
   * Parses the moves. The Wizard's new card is on offer, not in the hand, so no card of the hand
   * can stand for it.
   */
  #read(texts: string[]): Move[] {
    const moves = texts.map((text) => readMove(text, this.view.seat));
    if (this.step !== 'build-at-once') return moves;
    return moves.map((move) => ({ ...move, place: move.place?.replace('hand:', 'offer:') }));
  }
}
