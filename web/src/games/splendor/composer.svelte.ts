/** A move being put together. What is allowed, and why the rest is not, comes from the engine. */
import { JewelComposer } from '../../jewels/composer.svelte';
import { tally } from '../../jewels/counts';
import type { Token } from '../../jewels/types';
import { t } from '../../lib/i18n.svelte';
import { explain } from '../../lib/toasts.svelte';
import { looking } from '../../table/looking.svelte';
import { chanceAt } from '../../table/ratings';
import { catalog, isOpen, parts, piecesOf } from './pieces';
import { TOKENS, type Aids, type View } from './types';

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

export class Composer extends JewelComposer<View, Aids> {
  /** The card that a stronghold is to move to, while the player picks which one moves. */
  destination = $state<number>();

  /** The card that bears the viewer's three strongholds, while they may conquer it. */
  get besieged(): number | undefined {
    const own = this.view.players[this.view.seat!];
    return this.phase === 'conquest' ? own.strongholds![0] : undefined;
  }

  protected get mostTokens(): number {
    return catalog.limits.tokens;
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

  /** Chooses a piece that can be used now, and opens any other large. */
  tap(element: HTMLElement): void {
    const piece = element.dataset.piece!;
    if (this.#isUsable(piece)) return this.choose(piece);
    const cause = this.aids.refusals[this.picking(piece) ?? ''];
    looking.open(element, cause && explain(cause));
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
    this.putBack(token);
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
