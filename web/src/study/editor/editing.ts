/** The position that is being edited, which this browser keeps for each game. */
import type { BoardStart } from '../../lib/openapi';
import { go } from '../../lib/router.svelte';
import { Slots } from '../../lib/store';
import { dealtScene, startTree } from '../board/drafts';

export const editedPositions = new Slots<object>('editor');
/** The position that another one replaced, since it may be saved nowhere else. */
export const earlierPositions = new Slots<object>('editor-earlier');

export function replacePosition(game: string, position: object): void {
  const replaced = editedPositions.at(game).read();
  const isDifferent = replaced && JSON.stringify(replaced) !== JSON.stringify(position);
  if (isDifferent) earlierPositions.at(game).write(replaced);
  editedPositions.at(game).write(position);
}

export function editPosition(game: string, position: object): void {
  replacePosition(game, position);
  go(`editor/${game}`);
}

export const firstScene = async (start: Partial<BoardStart>) => dealtScene(await startTree(start));

export const dealtPosition = async (table: Partial<BoardStart>) =>
  (await firstScene(table)).position;
