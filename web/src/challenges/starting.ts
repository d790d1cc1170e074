/** Opens the table of a daily deal or a solo challenge. The host seats the rivals and deals. */
import { openTable } from '../lib/tables';

const own = (game: string) => ({ game, seats: [{ kind: 'here', name: '' }], first: 0 });

export const openDaily = (game: string, date: string) => openTable({ ...own(game), daily: date });

export const openSolo = (game: string, number: number) => openTable({ ...own(game), solo: number });
