/** The position that is being edited, which this browser keeps for each game. */
import type { BoardStart } from '../../lib/openapi';
import { go } from '../../lib/router.svelte';
import { Slots } from '../../lib/store';
import { dealtScene, startTree } from '../board/drafts';

export const editedPositions = new Slots<object>('editor');
/** The position as the editor was given it. Until it is edited, it is nobody's work. */
const givenPositions = new Slots<object>('editor-given');
/** The edited positions that others have replaced, the latest first. They are saved nowhere else. */
export const earlierPositions = new Slots<object[]>('editor-earlier');

/** The position in the editor, if the player has changed it. */
function workIn(game: string): object[] {
  const [edited, given] = [editedPositions.at(game).read(), givenPositions.at(game).read()];
  return edited && JSON.stringify(edited) !== JSON.stringify(given) ? [edited] : [];
}

export function replacePosition(game: string, position: object): void {
  const work = workIn(game);
  if (work.length) earlierPositions.at(game).update((earlier = []) => [...work, ...earlier]);
  givenPositions.at(game).write(position);
  editedPositions.at(game).write(position);
}

/** Brings back the latest earlier position. Repeating this goes round all of them. */
export function restoreEarlier(game: string): object {
  const [restored, ...others] = [...(earlierPositions.at(game).read() ?? []), ...workIn(game)];
  earlierPositions.at(game).write(others);
  givenPositions.at(game).remove();
  editedPositions.at(game).write(restored);
  return restored;
}

export function editPosition(game: string, position: object): void {
  replacePosition(game, position);
  go(`editor/${game}`);
}

export const firstScene = async (start: Partial<BoardStart>) => dealtScene(await startTree(start));

export const dealtPosition = async (table: Partial<BoardStart>) =>
  (await firstScene(table)).position;
