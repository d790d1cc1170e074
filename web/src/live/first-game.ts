/** A first game is an ordinary one against the first rival, with the tips turned on. */

import { loadGuide } from '../games';
import { Slots } from '../lib/store';
import { openTable, usualSeats } from '../lib/tables';
import type { GameInfo } from '../lib/types';

/** By game, the tips that have been read. A game that has no entry shows no tips. */
export const tipsRead = new Slots<string[]>('tips');

export async function playFirstGame({ name, levels }: GameInfo): Promise<void> {
  const { players, options } = await loadGuide(name);
  await openTable({ game: name, seats: usualSeats(players, levels[0]), first: 0, options });
  tipsRead.at(name).write([]);
}
