/** A move being put together. What is allowed, and why the rest is not, comes from the engine. */
import { t } from '../../lib/i18n.svelte';
import { explain } from '../../lib/toasts.svelte';
import type { Host, Scene } from '../../table/contract';
import { looking } from '../../table/looking.svelte';
import { catalog, piecesOf, tally, total } from './pieces';
import { TOKENS, type Aids, type Token, type View } from './types';

const inOrder = (tokens: Token[]) =>
  tokens.toSorted((a, b) => TOKENS.indexOf(a) - TOKENS.indexOf(b));

export const takeOf = (tokens: Token[]) => ['take', ...inOrder(tokens)].join(' ');

export class Composer {
  /** The tokens chosen to take or to return. They stay chosen while a card is looked at. */
  tokens = $state.raw<Token[]>([]);
  /** The card, deck or noble that was tapped. */
  focus = $state<string | null>(null);
  /** Why the last tap did not do what it was meant to. */
  refusal = $state('');

  constructor(
    private scene: () => Scene<View, Aids>,
    private host: () => Pick<Host, 'legalMoves' | 'advised'>,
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

  /** How many tokens the viewer holds past the limit. */
  get excess(): number {
    return total(this.view.players[this.view.seat!].tokens) - catalog.limits.tokens;
  }

  allows(move: string): boolean {
    return this.host().legalMoves.includes(move);
  }

  /** Nothing for a legal move. */
  whyNot(move: string): string | undefined {
    if (this.allows(move)) return;
    return explain(this.aids.refusals[move] ?? { code: 'choose-action' });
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
    const isNoble = piece.startsWith('noble:');
    const isUsable = isNoble ? this.allows(piece.replace(':', ' ')) : this.phase === 'act';
    if (!isUsable) return looking.open(element);
    this.focus = this.focus === piece ? null : piece;
    this.refusal = '';
  }

  /** Adds the gem if it fits, and otherwise puts its kind back or says why it does not. */
  tapBank(token: Token, element: HTMLElement): void {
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
    if (!this.focus) this.tokens = [];
    [this.focus, this.refusal] = [null, ''];
  }

  clear(): void {
    [this.tokens, this.focus, this.refusal] = [[], null, ''];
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
