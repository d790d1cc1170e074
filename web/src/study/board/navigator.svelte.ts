/** The place in a study's tree, with the table there. */
import { api } from '../../lib/api';
import type { BoardScene } from '../../lib/openapi';
import type { Scene } from '../../table/contract';
import { sceneAfter } from '../frames';
import { recordOf, type Node } from './tree.svelte';

export class Navigator {
  /** Where the player is going. The table shown follows as soon as it has come. */
  wanted: Node;
  shown = $state.raw<{ node: Node; answer: BoardScene; scene: Scene }>();
  isPlaying = $state(false);
  showsAll = $state(true);
  drawsDeals = $state(true);
  #answers = new WeakMap<Node, BoardScene>();
  #isFetching = false;

  constructor(
    private start: string,
    node: Node,
    private onchange: () => void,
  ) {
    this.wanted = $state.raw(node);
  }

  get isBusy(): boolean {
    return this.isPlaying || this.wanted !== this.shown?.node;
  }

  async goTo(node: Node): Promise<void> {
    this.wanted = node;
    if (this.#isFetching) return;
    this.#isFetching = true;
    try {
      while (!this.#answers.has(this.wanted)) {
        const asked = this.wanted;
        this.#answers.set(asked, await this.#ask(asked, [], false));
      }
      this.#show(this.wanted);
    } catch (error) {
      this.wanted = this.shown?.node ?? this.wanted;
      throw error;
    } finally {
      this.#isFetching = false;
    }
  }

  show(showsAll: boolean): Promise<void> {
    [this.showsAll, this.#answers, this.shown] = [
      showsAll,
      new WeakMap(),
      this.shown && { ...this.shown, scene: { ...this.shown.scene, news: [] } },
    ];
    return this.goTo(this.wanted);
  }

  /** Moves that the tree has already are followed, with the deals that they had. */
  async play(moves: string[], draws = this.drawsDeals): Promise<void> {
    if (this.isBusy) return;
    let [node, rest] = [this.wanted, moves];
    while (rest.length) {
      const from = rest[0].startsWith('deal') ? node : node.dealt;
      const known = from.children.find((child) => child.move === rest[0]);
      node = known ?? from;
      if (!known) break;
      rest = rest.slice(1);
    }
    if (moves.length && !rest.length && (!draws || node.children.length))
      return this.goTo(draws ? node.dealt : node);
    this.isPlaying = true;
    try {
      const answer = await this.#ask(node, rest, draws);
      const end = node.grow(answer.played);
      this.#answers.set(end, answer);
      if (answer.played.length) this.onchange();
      await this.goTo(end);
    } finally {
      this.isPlaying = false;
    }
  }

  #ask(node: Node, moves: string[], draw: boolean): Promise<BoardScene> {
    const body = { record: recordOf(this.start, node), moves, draw, shows_all: this.showsAll };
    return api<BoardScene>('/boards/scene', { body, patience: 60_000 });
  }

  /** Only a short step forward is shown in motion. */
  #show(node: Node): void {
    const [answer, before] = [this.#answers.get(node)!, this.shown];
    const isStep =
      before &&
      before.node !== node &&
      node.line.slice(-6).some((own) => own.parent === before.node);
    this.shown = { node, answer, scene: sceneAfter(isStep ? before.scene : undefined, answer) };
  }
}
