/** A move being put together. What is allowed, and why the rest is not, comes from the engine. */
import { t } from '../../lib/i18n.svelte';
import { explain } from '../../lib/toasts.svelte';
import type { Host, Scene } from '../../table/contract';
import { chanceAt } from '../../table/ratings';
import { looking } from '../../table/looking.svelte';
import { catalog, isOpen, parts, piecesOf, tally, total } from './pieces';
import { TOKENS, type Aids, type Token, type View } from './types';

const inOrder = (tokens: Token[]) =>
  tokens.toSorted((a, b) => TOKENS.indexOf(a) - TOKENS.indexOf(b));

export const takeOf = (tokens: Token[]) => ['take', ...inOrder(tokens)].join(' ');

/** In these phases the player picks one piece, and this is the move's verb. */
const PICKING_VERBS: Partial<Record<View['phase'], string>> = {
  noble: 'noble',
  claim: 'claim noble',
  city: 'city',
  gem: 'gem',
  copy: 'copy',
  free: 'free',
  discard: 'discard',
};

export class Composer {
  /** The tokens chosen to take or to return. They stay chosen while a card is looked at. */
  tokens = $state.raw<Token[]>([]);
  /** The piece that was tapped. */
  focus = $state<string | null>(null);
  /** The card that a stronghold is to move to, while the player picks which one moves. */
  destination = $state<number>();
  /** Why the last tap did not do what it was meant to. */
  refusal = $state('');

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

  /** What the viewer is being asked, if anything. */
  get phase(): View['phase'] | undefined {
    return this.host().legalMoves.length ? this.view.phase : undefined;
  }

  get focusedCard(): number | undefined {
    return this.focus?.startsWith('card:') ? Number(this.focus.split(':')[1]) : undefined;
  }

  /** The card that bears the viewer's three strongholds, while they may conquer it. */
  get besieged(): number | undefined {
    const own = this.view.players[this.view.seat!];
    return this.phase === 'conquest' ? own.strongholds![0] : undefined;
  }

  /** How many tokens the viewer holds past the limit. */
  get excess(): number {
    return total(this.view.players[this.view.seat!].tokens) - catalog.limits.tokens;
  }

  allows(move: string): boolean {
    return this.host().legalMoves.includes(move);
  }

  /** Why the move is illegal, in words, or undefined if it is legal. */
  whyNot(move: string): string | undefined {
    if (this.allows(move)) return;
    return explain(this.aids.refusals[move] ?? { code: 'choose-action' });
  }

  /** The move that picks this piece, in a phase that asks for one. */
  picking(piece: string): string | undefined {
    const verb = this.phase && PICKING_VERBS[this.phase];
    const move = `${verb} ${parts(piece).name}`;
    return verb && piecesOf(move)[0] === piece ? move : undefined;
  }

  /** The pieces that can be picked now. */
  get picks(): string[] {
    return this.phase && PICKING_VERBS[this.phase] ? this.host().legalMoves.flatMap(piecesOf) : [];
  }

  /** The legal moves that bring a stronghold of the viewer's from another card to this one. */
  movesTo(card: number): string[] {
    const { legalMoves } = this.host();
    return legalMoves.filter((move) => move.startsWith('move ') && move.endsWith(` ${card}`));
  }

  /** Whether the piece is marked as one that can be used now. */
  isTarget(piece: string): boolean {
    const { kind, id } = parts(piece);
    if (kind !== 'card' || !['act', 'stronghold', 'conquest'].includes(this.phase!))
      return this.picks.includes(piece);
    if (this.destination) return this.allows(`move ${id} ${this.destination}`);
    if (this.phase === 'stronghold')
      return this.allows(`place ${id}`) || this.allows(`remove ${id}`) || !!this.movesTo(id).length;
    return this.allows(`buy ${id}`) || this.besieged === id;
  }

  /**
   * The winning chance to show on a piece. Many takes use the same tokens, so only the best take is
   * marked.
   */
  chanceAt(piece: string): string | undefined {
    const take = this.host().rated?.find(({ move }) => move.startsWith('take'))?.move;
    const isMarked = (move: string) => move === take || !move.startsWith('take');
    return chanceAt(this.host(), (move) => isMarked(move) && piecesOf(move).includes(piece));
  }

  isPointed(piece: string): boolean {
    return this.host().advised?.flatMap(piecesOf).includes(piece) ?? false;
  }

  count(token: Token): number {
    return this.tokens.filter((chosen) => chosen === token).length;
  }

  /** Chooses a piece that can be used now, and opens any other large. */
  tap(element: HTMLElement): void {
    const piece = element.dataset.piece!;
    if (this.#isUsable(piece)) return this.choose(piece);
    const cause = this.aids.refusals[this.picking(piece) ?? ''];
    looking.open(element, cause && explain(cause));
  }

  choose(piece: string): void {
    this.focus = this.focus === piece ? null : piece;
    this.refusal = '';
  }

  /** Adds the gem if it fits, and otherwise puts its kind back or says why it does not. */
  tapBank(token: Token, element: HTMLElement): void {
    if (this.phase === 'gem') return this.tap(element);
    if (this.phase !== 'act' || token === 'gold') return looking.open(element);
    const more = [...this.tokens, token];
    [this.focus, this.refusal] = [null, ''];
    if (this.#leadsToTake(more)) return void (this.tokens = more);
    if (takeOf(more) in this.aids.refusals) this.refusal = this.whyNot(takeOf(more))!;
    else if (!this.count(token)) {
      this.refusal = this.#leadsToTake([token])
        ? t('sp-put-one-back')
        : this.whyNot(takeOf([token]))!;
    }
    this.#putBack(token);
  }

  /** Chooses one of the viewer's own tokens to return. */
  tapOwn(token: Token): void {
    const hasMore = this.count(token) < this.view.players[this.view.seat!].tokens[token];
    if (hasMore && this.tokens.length < this.excess) this.tokens = [...this.tokens, token];
    else if (this.count(token)) this.#putBack(token);
    else this.tokens = [...this.tokens.slice(1), token];
  }

  /** Steps back once: from a card to the gems chosen before it, and from those to nothing. */
  cancel(): void {
    if (!this.focus) [this.tokens, this.destination] = [[], undefined];
    [this.focus, this.refusal] = [null, ''];
  }

  clear(): void {
    [this.tokens, this.focus, this.destination, this.refusal] = [[], null, undefined, ''];
  }

  #isUsable(piece: string): boolean {
    const { kind, id } = parts(piece);
    if (this.phase === 'act') return kind === 'card' || kind === 'deck';
    if (this.phase !== 'stronghold') return this.picks.includes(piece);
    if (this.destination) return this.isTarget(piece);
    return kind === 'card' && isOpen(this.view, id);
  }

  #putBack(token: Token): void {
    this.tokens = this.tokens.filter((chosen) => chosen !== token);
  }

  /** Whether some legal take includes these tokens. */
  #leadsToTake(tokens: Token[]): boolean {
    const wanted = tally(tokens);
    return this.host().legalMoves.some((move) => {
      const [verb, ...taken] = move.split(' ');
      const counts = tally(taken as Token[]);
      return verb === 'take' && TOKENS.every((token) => counts[token]! >= wanted[token]!);
    });
  }
}
