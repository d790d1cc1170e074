/** The place in a study's tree, with the table there. */
import { asVisitor } from '../../lib/guest';
import type { BoardScene } from '../../lib/openapi';
import { Slots } from '../../lib/store';
import { patience } from '../asking';
import { Session } from '../session.svelte';
import type { Keeper } from './keeper.svelte';
import type { Node } from './tree.svelte';

/** What is played from a node, and is not in the tree yet. */
interface Addition {
  moves: string[];
  draws: boolean;
}
type Step = { node: Node; adds?: Addition };
/** A scene, with the node of the tree that it shows. */
export type Placed = BoardScene & { node: Node };

/** By board. A move joins the tree only once the engine has answered, and waits here until then. */
const unanswered = new Slots<Addition & { from: string }>('board-move');

export class Navigator {
  showsAll = $state(true);
  drawsDeals = $state(true);
  readonly session = new Session<Step, Placed>({
    ask: (step) => this.#ask(step),
    keep: ({ node, adds }, answer) => {
      const slot = unanswered.at(this.keeper.id);
      if (adds && !answer) slot.write({ ...adds, from: node.key });
      else slot.remove();
    },
    isSequel: ({ answer: { node } }, { answer: before }) =>
      node !== before.node && node.line.slice(-6).some((step) => step.parent === before.node),
  });
  #answers = new WeakMap<Node, Placed>();

  constructor(private keeper: Keeper) {
    keeper.onmerge = () => this.#stayInTree();
  }

  /** Where the player is going. The table shown follows as soon as it has come. */
  get node(): Node {
    const { wanted, shown } = this.session;
    return wanted?.node ?? shown?.answer.node ?? this.keeper.study.root;
  }

  open(node: Node): Promise<void> {
    const adds = unanswered.at(this.keeper.id).read();
    const from = adds && this.keeper.study.find(adds.from);
    return from ? this.session.open({ node: from, adds }, { node }) : this.session.open({ node });
  }

  goTo(node: Node): Promise<void> {
    return this.session.go({ node });
  }

  show(showsAll: boolean): Promise<void> {
    [this.showsAll, this.#answers] = [showsAll, new WeakMap()];
    return this.goTo(this.node);
  }

  /** Moves that the tree has already are followed, with the deals that they had. */
  play(moves: string[], draws = this.drawsDeals): Promise<void> {
    let [node, rest] = [this.node, moves];
    while (rest.length) {
      const from = rest[0].startsWith('deal') ? node : node.dealt;
      const known = from.child(rest[0]);
      node = known ?? from;
      if (!known) break;
      rest = rest.slice(1);
    }
    const isKnown = moves.length && !rest.length && (!draws || node.children.length);
    if (isKnown) return this.session.play({ node: draws ? node.dealt : node });
    return this.session.play({ node, adds: { moves: rest, draws } });
  }

  /**
   * Fetches the scene for a step. A move that was played joins the tree, also if the player has
   * gone elsewhere meanwhile.
   */
  async #ask({ node, adds }: Step): Promise<Placed> {
    const answers = this.#answers;
    if (!adds && answers.has(node)) return answers.get(node)!;
    const record = this.keeper.study.recordAt(node);
    const body = { record, moves: adds?.moves, draw: adds?.draws, shows_all: this.showsAll };
    const scene = await asVisitor.post('/api/boards/scene', { body, patience });
    const end = node.grow(scene.played);
    if (scene.played.length) this.keeper.noteChange();
    answers.set(end, { ...scene, node: end });
    return answers.get(end)!;
  }

  /** Steps back if the line that is shown was deleted, as by another device. */
  #stayInTree(): void {
    const cut = this.node.line.find((node) => !node.parent!.children.includes(node));
    if (cut) void this.goTo(cut.parent!);
  }
}
