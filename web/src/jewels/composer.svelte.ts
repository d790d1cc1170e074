/** The part of putting a move together that both games share. */
import { explain } from '../lib/toasts.svelte';
import type { Refusal } from '../lib/types';
import type { Host, Scene } from '../table/contract';
import { total } from './counts';
import type { Counts, Token } from './types';

interface JewelView {
  seat: number | null;
  phase: string;
  players: { tokens: Counts }[];
}

interface JewelAids {
  outcomes: Record<string, { asks_how_to_pay: boolean }>;
  refusals: Record<string, Pick<Refusal, 'code'>>;
}

export abstract class JewelComposer<
  View extends JewelView = JewelView,
  Aids extends JewelAids = JewelAids,
> {
  /** The tokens chosen to take or to return. They stay chosen while a card is looked at. */
  tokens = $state.raw<Token[]>([]);
  /** The piece that was tapped. */
  focus = $state<string | null>(null);
  /** Why the last tap did not do what it was meant to. */
  refusal = $state('');

  constructor(
    private scene: () => Scene<View, Aids>,
    protected host: () => Pick<Host, 'legalMoves' | 'advised' | 'rated'>,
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

  /** How many tokens a player may keep. */
  protected abstract get mostTokens(): number;

  /** How many tokens the viewer holds past the limit. */
  get excess(): number {
    return total(this.view.players[this.view.seat!].tokens) - this.mostTokens;
  }

  allows(move: string): boolean {
    return this.host().legalMoves.includes(move);
  }

  /** Why the move is illegal, in words, or undefined if it is legal. */
  whyNot(move: string): string | undefined {
    if (this.allows(move)) return;
    return explain(this.aids.refusals[move] ?? { code: 'choose-action' });
  }

  count(token: Token): number {
    return this.tokens.filter((chosen) => chosen === token).length;
  }

  choose(piece: string): void {
    this.focus = this.focus === piece ? null : piece;
    this.refusal = '';
  }

  /** Chooses one of the viewer's own tokens to return. */
  tapOwn(token: Token): void {
    const hasMore = this.count(token) < this.view.players[this.view.seat!].tokens[token]!;
    if (hasMore && this.tokens.length < this.excess) this.tokens = [...this.tokens, token];
    else if (this.count(token)) this.putBack(token);
    else this.tokens = [...this.tokens.slice(1), token];
  }

  protected putBack(token: Token): void {
    this.tokens = this.tokens.filter((chosen) => chosen !== token);
  }
}
