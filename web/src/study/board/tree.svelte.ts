/** A study's variations. Of a node's children, the first is the main one. */
import type { StartAndMoves } from '../../lib/openapi';
import { fingerprint } from '../fingerprint';
import { CHANCE, type PlayedMove, type StudyTree } from '../types';

export class Node {
  children = $state.raw<Node[]>([]);
  comment = $state('');
  /** Stands for the moves that lead here, so it is the same whatever else the study holds. */
  readonly key: string;

  /** The root node has no move and no parent. */
  constructor(
    readonly move = '',
    readonly seat = 0,
    public parent?: Node,
  ) {
    this.key = fingerprint(parent ? `${parent.key} ${move}` : '');
  }

  child(move: string): Node | undefined {
    return this.children.find((child) => child.move === move);
  }

  get isDeal(): boolean {
    return this.seat === CHANCE;
  }

  /** The nodes from the first move to this one. */
  get line(): Node[] {
    const line: Node[] = this.parent ? [this] : [];
    for (let node = this.parent; node?.parent; node = node.parent) line.push(node);
    return line.reverse();
  }

  /** The frame of a replay of this line. */
  get frame(): number {
    return this.line.filter((node) => !node.isDeal).length;
  }

  get isMain(): boolean {
    return this.line.every((node) => node.parent!.children[0] === node);
  }

  /** This node and the main moves after it. */
  get sequel(): Node[] {
    const nodes: Node[] = [this];
    while (nodes.at(-1)!.children.length) nodes.push(nodes.at(-1)!.children[0]);
    return nodes;
  }

  /** The node that is reached by playing the deals that follow on the main line. */
  get dealt(): Node {
    return this.children[0]?.isDeal ? this.children[0].dealt : this;
  }

  /** The position at the decision before this one. */
  get previous(): Node {
    const decision = this.line.findLast((node) => !node.isDeal);
    return decision?.parent ?? this.parent ?? this;
  }

  /** The comments on the move that led here and on its deals, or on the start and its deals. */
  get comments(): string[] {
    const earlier = this.isDeal ? this.parent!.comments : [];
    return this.comment ? [...earlier, this.comment] : earlier;
  }

  /** Follows these moves, adds those that are new, and returns the last one's node. */
  grow(played: PlayedMove[]): Node {
    return played.reduce<Node>((parent, { move, seat }) => {
      const known = parent.child(move);
      if (!known) parent.children = [...parent.children, new Node(move, seat, parent)];
      return known ?? parent.children.at(-1)!;
    }, this);
  }

  promote(): void {
    for (const node of this.line)
      node.parent!.children = [node, ...node.parent!.children.filter((child) => child !== node)];
  }

  remove(): void {
    this.parent!.children = this.parent!.children.filter((child) => child !== this);
  }

  /** All that follows, in the order of a study's file: each variation after the move it replaces. */
  descendants(): Node[] {
    return this.sequel
      .slice(1)
      .flatMap((main) => [
        main,
        ...main.parent!.children.slice(1).flatMap((other) => [other, ...other.descendants()]),
      ]);
  }
}

export class Study {
  readonly game: string;
  /** The table before the first move, as the engine gave it. */
  readonly start: string;
  readonly root = new Node();
  title = $state('');

  constructor({ game, start, title, comment, nodes }: StudyTree) {
    [this.game, this.start, this.title, this.root.comment] = [game, start, title, comment];
    const made: Node[] = [];
    for (const listed of nodes) {
      const node = (made[listed.parent] ?? this.root).grow([listed]);
      // A file may give one move twice, as the first of two variations.
      node.comment = [node.comment, listed.comment].filter(Boolean).join('\n');
      made.push(node);
    }
  }

  tree(): StudyTree {
    const all = this.root.descendants();
    // eslint-disable-next-line svelte/prefer-svelte-reactivity -- it never changes
    const places = new Map(all.map((node, at) => [node, at]));
    const nodes = all.map(({ move, seat, comment, parent }) => ({
      parent: places.get(parent!) ?? -1,
      move,
      seat,
      comment,
    }));
    const { game, start, title, root } = this;
    return { game, start, title, comment: root.comment, nodes };
  }

  find(key: string): Node | undefined {
    return [this.root, ...this.root.descendants()].find((node) => node.key === key);
  }

  recordAt(node: Node): StartAndMoves {
    return { start: this.start, moves: node.line.map(({ move }) => move) };
  }

  /**
   * The node that an address names: by its key, by its place in the file, or by the frame of a
   * replay of the main line. Nothing, if the study no longer has it.
   */
  nodeAsked(asked: URLSearchParams): Node | undefined {
    const { root } = this;
    if (asked.has('node')) return this.find(asked.get('node')!);
    if (asked.has('at')) return [root, ...root.descendants()][Number(asked.get('at'))];
    const decisions = root.sequel.slice(1).filter((node) => !node.isDeal);
    return (decisions[Number(asked.get('move')) - 1] ?? root).dealt;
  }
}
