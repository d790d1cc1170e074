/** The game for which the player wants to be called while they do something else. */
import { Slot } from './store';

export const standingSeek = new Slot<{ game: string; until: number }>('seek');
