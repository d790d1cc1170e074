/** The position that is being edited, which this browser keeps for each game. */
import type { BoardStart } from '../../lib/openapi';
import { go } from '../../lib/router.svelte';
import { recall, remember } from '../../lib/storage';
import { dealtScene, startTree } from '../board/drafts';

export const keptPosition = (game: string) => recall<object>(`editor.${game}`);
export const keepPosition = (game: string, position: object) =>
  remember(`editor.${game}`, position);

export function editPosition(game: string, position: object): void {
  keepPosition(game, position);
  go(`editor/${game}`);
}

export const dealtPosition = async (table: Partial<BoardStart>) =>
  (await dealtScene(await startTree(table))).position;
