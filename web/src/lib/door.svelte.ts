import { Slot } from './store';

/** Whether a private server has asked for the club's code. */
export const door = $state({ isShut: false });

/** The code that last let this device in, so that a link for a friend can carry it. */
export const clubCode = new Slot<string>('club-code');
