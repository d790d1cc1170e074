/** Changes that the server does not have yet. This browser keeps those of the last few boards. */
import { api, newKey } from '../../lib/api';
import type { BoardScene, BoardStart } from '../../lib/openapi';
import { go } from '../../lib/router.svelte';
import { recall, remember } from '../../lib/storage';
import type { StudyTree } from '../types';

export interface Draft {
  id: string;
  tree: StudyTree;
  /** Of the kept study that it changes. */
  version: number | null;
}

const KEY = 'board-drafts';
const MOST_KEPT = 8;
export const NEW = 'new-';

export const allDrafts = () => recall<Draft[]>(KEY) ?? [];
export const draftOf = (id: string) => allDrafts().find((own) => own.id === id);
const without = (id: string) => allDrafts().filter((own) => own.id !== id);
export const dropDraft = (id: string) => remember(KEY, without(id));
export const keepDraft = (draft: Draft) =>
  remember(KEY, [draft, ...without(draft.id)].slice(0, MOST_KEPT));

export const startTree = (body: Partial<BoardStart>) =>
  api<StudyTree>('/boards/start', { body, patience: 60_000 });

export const dealtScene = ({ start }: StudyTree) =>
  api<BoardScene>('/boards/scene', { body: { record: start, draw: true }, patience: 60_000 });

/** With `deals`, the cards that are due are drawn first. */
export async function openNewBoard(start: Partial<BoardStart>, deals: boolean): Promise<void> {
  const tree = await startTree(start);
  const played = deals ? (await dealtScene(tree)).played : [];
  const nodes = played.map((own, at) => ({ ...own, parent: at - 1, comment: '' }));
  const id = NEW + newKey().slice(0, 8);
  keepDraft({ id, tree: { ...tree, nodes }, version: null });
  go(`board/${id}${deals ? '' : '#deals=choose'}`);
}
