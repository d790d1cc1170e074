/** A study's variations. Of a node's children, the first is the main one. */
import { CHANCE, type PlayedMove, type StudyTree } from '../types';

export class Node {
  children = $state.raw<Node[]>([]);
  comment = $state('');

  /** The start has no move, and no parent. */
  constructor(
    readonly move = '',
    readonly seat = 0,
    readonly parent?: Node,
  ) {}

  get isDeal(): boolean {
    return this.seat === CHANCE;
  }

  /** From the first move to this one. */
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

  /** After the main deals that follow it. */
  get dealt(): Node {
    return this.children[0]?.isDeal ? this.children[0].dealt : this;
  }

  /** The position at the decision before this one. */
  get previous(): Node {
    const decision = this.line.findLast((node) => !node.isDeal);
    return decision?.parent ?? this.parent ?? this;
  }

  /** Gives the last of these moves, and adds those that are new. */
  grow(played: PlayedMove[]): Node {
    return played.reduce<Node>((parent, { move, seat }) => {
      const known = parent.children.find((child) => child.move === move);
      if (!known) parent.children = [...parent.children, new Node(move, seat, parent)];
      return known ?? parent.children.at(-1)!;
    }, this);
  }

  promote(): void {
    for (const node of this.line)
      node.parent!.children = [node, ...node.parent!.children.filter((own) => own !== node)];
  }

  remove(): void {
    this.parent!.children = this.parent!.children.filter((own) => own !== this);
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

export function rootOf({ nodes, comment }: StudyTree): Node {
  const root = Object.assign(new Node(), { comment });
  const made: Node[] = [];
  for (const node of nodes) {
    made.push((made[node.parent] ?? root).grow([node]));
    made.at(-1)!.comment ||= node.comment;
  }
  return root;
}

export function nodesOf(root: Node): StudyTree['nodes'] {
  const all = root.descendants();
  // eslint-disable-next-line svelte/prefer-svelte-reactivity -- it never changes
  const places = new Map(all.map((node, at) => [node, at]));
  return all.map(({ move, seat, comment, parent }) => ({
    parent: places.get(parent!) ?? -1,
    move,
    seat,
    comment,
  }));
}

export function recordOf(start: string, node: Node): string {
  const moves = node.line.map((own) =>
    own.isDeal ? `   ${own.move}` : `${own.seat}: ${own.move}`,
  );
  return `${start.split('\n\n')[0]}\n\n${moves.join('\n')}\n`;
}

/** The record's `name SEAT:` lines. */
export function namesIn(start: string, players: number): (string | null)[] {
  return Array.from({ length: players }, (_, seat) => {
    const name = new RegExp(`^name ${seat}: (.*)$`, 'm').exec(start)?.[1];
    return name?.startsWith('"') ? JSON.parse(name) : (name ?? null);
  });
}
