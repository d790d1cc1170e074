/** A move being put together. What is allowed comes from the engine's list of legal moves. */

import { catalog, tally, total } from './pieces';
import { TOKENS, type Token, type View } from './types';

export type Selection =
  | { kind: 'tokens'; tokens: Token[] }
  | { kind: 'card'; card: number }
  | { kind: 'deck'; level: number }
  | { kind: 'noble'; noble: number };

const inOrder = (tokens: Token[]) =>
  tokens.toSorted((a, b) => TOKENS.indexOf(a) - TOKENS.indexOf(b));

export class Composer {
  /** One kind of thing at a time, so choosing a card drops the gems chosen before. */
  selection = $state.raw<Selection | null>(null);
  tokens = $derived(this.selection?.kind === 'tokens' ? this.selection.tokens : []);

  constructor(
    private view: () => View,
    private legal: () => string[],
  ) {}

  allows(move: string): boolean {
    return this.legal().includes(move);
  }

  get isActive(): boolean {
    return this.legal().length > 0;
  }

  get take(): string {
    return ['take', ...inOrder(this.tokens)].join(' ');
  }

  /** How many tokens the viewer would hold past the limit, with these added. */
  excess(added = 0): number {
    const { players, seat } = this.view();
    return total(players[seat ?? 0].tokens) + added - catalog.limits.tokens;
  }

  count(token: Token): number {
    return this.tokens.filter((chosen) => chosen === token).length;
  }

  isChosen(selection: Selection): boolean {
    return JSON.stringify(this.selection) === JSON.stringify(selection);
  }

  toggle(selection: Selection): void {
    this.selection = this.isChosen(selection) ? null : selection;
  }

  /** Whether some legal take includes these tokens. */
  leadsToTake(tokens: Token[]): boolean {
    const wanted = tally(tokens);
    return this.legal().some((move) => {
      const [verb, ...taken] = move.split(' ');
      const counts = tally(taken as Token[]);
      return verb === 'take' && TOKENS.every((token) => counts[token]! >= wanted[token]!);
    });
  }

  /** Adds the gem if it fits, else puts its kind back, else starts again from it. */
  tapBank(token: Token): void {
    const more = [...this.tokens, token];
    if (this.leadsToTake(more)) this.#choose(more);
    else if (this.count(token)) this.#without(token);
    else if (this.leadsToTake([token])) this.#choose([token]);
  }

  tapOwn(token: Token): void {
    const { players, seat } = this.view();
    const hasMore = this.count(token) < players[seat!].tokens[token];
    if (hasMore && this.tokens.length < this.excess()) this.#choose([...this.tokens, token]);
    else if (this.count(token)) this.#without(token);
    else this.#choose([...this.tokens.slice(1), token]);
  }

  #without(token: Token): void {
    this.#choose(this.tokens.filter((chosen) => chosen !== token));
  }

  #choose(tokens: Token[]): void {
    this.selection = tokens.length ? { kind: 'tokens', tokens } : null;
  }
}
