/** The game for which the player wants to be called while they do something else. */
import { Slot } from './store';

export const standingSeek = new Slot<{ game: string; until: number }>('seek');

/**
 * The visit to a table at which a search has just seated the player. If the table is closed during
 * that visit, the search goes on.
 */
export const seating: { visit?: number } = {};
