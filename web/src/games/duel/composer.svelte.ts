/** A move being put together. What is allowed, and why the rest is not, comes from the engine. */
import { JewelComposer } from '../../jewels/composer.svelte';
import { explain } from '../../lib/toasts.svelte';
import { looking } from '../../table/looking.svelte';
import { chanceAt } from '../../table/ratings';
import { catalog, parts, piecesOf, tokenAt } from './pieces';
import type { Aids, View } from './types';

export const takeOf = (cells: string[]) => ['take', ...cells].join(' ');

const cellsOf = (move: string) => move.split(' ').slice(1);

/** In these phases the player picks one piece, and then confirms it. */
const PICKING = ['reserve', 'copy', 'gem', 'steal', 'royal'];

export class Composer extends JewelComposer<View, Aids> {
  /** The line that is chosen, from end to end. It stays chosen while a card is looked at. */
  cells = $state.raw<string[]>([]);
  /** The cell of the gold that is chosen for reserving. */
  gold = $state<string>();
  /** The player has asked to reserve the card in focus, and has still to choose the gold. */
  isReserving = $state(false);

  protected get mostTokens(): number {
    return catalog.limits.tokens;
  }

  /** The cells of each legal move with this verb. */
  cellsFor(verb: string): string[][] {
    return this.host()
      .legalMoves.filter((move) => move.startsWith(`${verb} `))
      .map(cellsOf);
  }

  /** The legal lines that include these cells, the shortest first. */
  linesThrough(cells: string[]): string[][] {
    return this.cellsFor('take')
      .filter((line) => cells.every((cell) => line.includes(cell)))
      .sort((a, b) => a.length - b.length);
  }

  /** The pieces that can be picked now. */
  get picks(): string[] {
    return PICKING.includes(this.phase!) ? this.host().legalMoves.flatMap(piecesOf) : [];
  }

  /** The move that picks this piece, in a phase that asks for one. */
  picking(piece: string): string | undefined {
    return this.host().legalMoves[this.picks.indexOf(piece)];
  }

  /** Whether a card or a deck is in focus that could be reserved with one of several golds. */
  get lacksGold(): boolean {
    const isAsked = this.isReserving || this.focus?.startsWith('deck:');
    const isOpen = this.phase === 'act' && !this.aids.unreservable[this.reserveMove];
    return Boolean(isAsked && isOpen && !this.gold && this.cellsFor('gold').length > 1);
  }

  /** The move that reserves the piece in focus. */
  get reserveMove(): string {
    const { kind, id } = parts(this.focus ?? '');
    return kind === 'deck' ? `reserve deck ${id}` : `reserve ${id}`;
  }

  /** Whether the piece is marked as one that can be used now. */
  isTarget(piece: string): boolean {
    const { kind, name } = parts(piece);
    if (this.phase !== 'act') return this.picks.includes(piece);
    if (kind === 'cell') return this.lacksGold && this.allows(`gold ${name}`);
    return kind === 'card' && this.allows(`buy ${name}`);
  }

  /**
   * The winning chance to show on a piece. Many lines cross, so only the best one is marked. A
   * review, where nothing can be played, also marks the line that was taken.
   */
  chanceAt(piece: string): string | undefined {
    const best = this.host().rated?.find(({ move }) => move.startsWith('take'))?.move;
    const isMarked = (move: string) =>
      move === best || !move.startsWith('take') || !this.host().legalMoves.length;
    return chanceAt(this.host(), (move) => isMarked(move) && piecesOf(move).includes(piece));
  }

  isPointed(piece: string): boolean {
    return this.host().advised?.flatMap(piecesOf).includes(piece) ?? false;
  }

  /** Chooses a piece that can be used now, and opens any other large. */
  tap(element: HTMLElement): void {
    const piece = element.dataset.piece!;
    const { kind, name } = parts(piece);
    if (this.picks.includes(piece)) return this.choose(piece);
    const isActing = this.phase === 'act';
    if (isActing && kind === 'cell') return this.#tapCell(name);
    const isUsable = kind === 'bag' ? this.allows('replenish') : kind === 'card' || kind === 'deck';
    if (isActing && isUsable) return this.choose(piece);
    const cause = kind === 'bag' ? this.aids.refusals.replenish : undefined;
    looking.open(element, cause && explain(cause));
  }

  choose(piece: string): void {
    super.choose(piece);
    this.isReserving = false;
    if (piece === 'privilege' || piece === 'bag') [this.cells, this.gold] = [[], undefined];
  }

  chooseLine(cells: string[]): void {
    this.clear();
    this.cells = cells;
  }

  /** Steps back once: from the gold to its card, from a card to what was chosen before it, and so on. */
  cancel(): void {
    if (this.isReserving) [this.isReserving, this.gold] = [false, undefined];
    else if (this.focus && this.focus !== 'privilege') this.focus = null;
    else this.clear();
    this.refusal = '';
  }

  clear(): void {
    [this.tokens, this.cells, this.focus, this.gold] = [[], [], null, undefined];
    [this.isReserving, this.refusal] = [false, ''];
  }

  #tapCell(cell: string): void {
    const { cells } = this;
    if (tokenAt(this.view, cell) === 'gold') return this.#tapGold(cell);
    if (this.focus === 'privilege') return void (this.cells = cells[0] === cell ? [] : [cell]);
    if (cells.includes(cell)) {
      const rest = cells.filter((other) => other !== cell);
      return this.chooseLine(!rest.length || this.allows(takeOf(rest)) ? rest : [cell]);
    }
    const [line] = this.linesThrough([...cells, cell]);
    this.chooseLine(line ?? [cell]);
    if (!line) this.refusal = this.whyNoLine([...cells, cell]);
  }

  /** What breaks the line through these cells. Empty if no line passes through them at all. */
  whyNoLine(cells: string[]): string {
    const broken = Object.keys(this.aids.refusals).find(
      (move) => move.startsWith('take') && cells.every((cell) => cellsOf(move).includes(cell)),
    );
    return broken ? this.whyNot(broken)! : '';
  }

  #tapGold(cell: string): void {
    this.refusal = this.whyNot(`gold ${cell}`) ?? '';
    if (this.refusal) return;
    [this.cells, this.gold] = [[], this.gold === cell ? undefined : cell];
    if (this.focus === 'privilege' || this.focus === 'bag') this.focus = null;
  }
}
