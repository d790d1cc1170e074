/** Shows a learner each of the guide's tips once, at the first decision at which it matters. */

import { hasGuide, loadGuide } from '../games';
import type { Guide, Scene, Tip } from '../table/contract';
import { tipsRead } from './first-game';
import { unreadTips } from './tips';

/** Make it while a component is being set up. */
export class Tutor {
  #guide = $state.raw<Guide>();
  #slot;
  #read: string[] | undefined;
  /** The tips that were read at this decision. */
  #readHere: string[];
  #tips: Tip[];

  /** `decision` gives the learner's scene and moves, or nothing while they have no move to make. */
  constructor(game: string, decision: () => { scene: Scene; moves: string[] } | undefined) {
    this.#slot = tipsRead.at(game);
    this.#read = $derived(this.#slot.current);
    const isOn = $derived(this.#read !== undefined && hasGuide(game));
    $effect(() => {
      // Without its tips the game can still be played.
      if (isOn) loadGuide(game).then((guide) => (this.#guide = guide), Boolean);
    });
    const position = $derived(JSON.stringify(decision()?.scene.view));
    this.#readHere = $derived((void position, []));
    this.#tips = $derived.by(() => {
      const now = decision();
      if (!now || !this.#guide || !this.#read) return [];
      return unreadTips(this.#guide.tips(now.scene, now.moves), this.#read, this.#readHere);
    });
  }

  get tip(): Tip | undefined {
    return this.#tips[0];
  }

  get hasMore(): boolean {
    return this.#tips.length > 1;
  }

  /** The learner has read the tip, or has made a move with it in sight. */
  markRead(): void {
    const id = this.tip?.id;
    if (!id) return;
    this.#readHere = [...this.#readHere, id];
    this.#read = [...this.#read!, id];
    this.#slot.update((read) => read && [...read, id]);
  }
}
