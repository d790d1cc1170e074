/** Boards and changes that the server does not have yet. Only untouched boards are ever dropped. */
import { newKey } from '../../lib/api';
import { asVisitor } from '../../lib/guest';
import type { BoardStart } from '../../lib/openapi';
import { go } from '../../lib/router.svelte';
import { Slot, Slots } from '../../lib/store';
import { patience } from '../asking';
import type { StudyTree } from '../types';
import type { Outline } from './outline';

export interface Draft {
  tree: StudyTree;
  /** The version of the player's own study that the draft changes. Null for any other board. */
  version: number | null;
  /** The server's version to which the changes were made. */
  base?: Outline;
  /** The digests of the versions that were sent, and may have arrived though no answer did. */
  sent?: string[];
  /** The player has asked to keep it. With this key, asking again makes no second study. */
  key?: string;
  /** Tells one writing of the draft from another, such as another tab's. */
  revision?: string;
  changedAt?: number;
  /** The board was only dealt, so dropping it loses nobody's work. */
  isUntouched?: boolean;
}

const MOST_UNTOUCHED = 8;
export const NEW = 'new-';

export const drafts = new Slots<Draft>('board-draft', (draft) => Boolean(draft.isUntouched));

// Version 0.1 kept all the drafts in one list.
const oldList = new Slot<(Draft & { id: string })[]>('board-drafts');
const moved = oldList
  .read()
  ?.map(({ id, ...draft }) => drafts.at(id).update((known) => known ?? draft));
if (moved?.every(Boolean)) oldList.remove();

export const newestFirst = (entries: [string, Draft][]) =>
  entries.toSorted(([, a], [, b]) => (b.changedAt ?? 0) - (a.changedAt ?? 0));

export const startTree = (body: BoardStart) =>
  asVisitor.post('/api/boards/start', { body, patience });

export const dealtScene = ({ start }: StudyTree) =>
  asVisitor.post('/api/boards/scene', { body: { record: start, draw: true }, patience });

/** Opens a new analysis board. With `deals`, the cards that are due are drawn first. */
export async function openNewBoard(start: BoardStart, deals: boolean): Promise<void> {
  const tree = await startTree(start);
  const played = deals ? (await dealtScene(tree)).played : [];
  const nodes = played.map((move, at) => ({ ...move, parent: at - 1, comment: '' }));
  const id = NEW + newKey().slice(0, 8);
  const untouched = newestFirst(drafts.entries()).filter(([, draft]) => draft.isUntouched);
  for (const [oldId] of untouched.slice(MOST_UNTOUCHED - 1)) drafts.at(oldId).remove();
  drafts.at(id).write({
    tree: { ...tree, nodes },
    version: null,
    changedAt: Date.now(),
    // Setting up a position is work.
    isUntouched: !start.position,
  });
  go(`board/${id}${deals ? '' : '#deals=choose'}`);
}
