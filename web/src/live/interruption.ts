/** What stands in the way of play, with the buttons that clear it. */
import { t } from '../lib/i18n.svelte';
import type { Session } from './session.svelte';
import { tickingNow } from './ticker.svelte';

export interface Interruption {
  text: string;
  buttons: { label: string; run(): void }[];
}

function isMoverAbsent(session: Session, absenceMs: number): boolean {
  const { to_move: seat, seats, clock, turn_began: began } = session.table!;
  if (seat === null || !session.seats.length || clock?.days) return false;
  const isThere = seats[seat].bot || seats[seat].stand_in || session.presence.online.includes(seat);
  return !isThere && tickingNow() + session.skew - began > absenceMs;
}

export function absence(session: Session, absenceMs: number): Interruption | undefined {
  const { seats, to_move: mover, paused } = session.table!;
  const away = session.seats.filter((seat) => ['left', 'timed-out'].includes(seats[seat].status));
  if (away.length) {
    const isAlone = session.seats.length === 1;
    const ownText = t(seats[away[0]].status === 'left' ? 'you-left' : 'you-timed-out');
    const buttons = away.map((seat) => ({
      label: isAlone ? t('take-seat-back') : t('player-is-back', { name: session.names[seat] }),
      run: () => session.act('return', {}, seat),
    }));
    return { text: isAlone ? ownText : t('bot-stands-in'), buttons };
  }
  if (isMoverAbsent(session, absenceMs)) {
    const button = {
      label: t('call-stand-in'),
      run: () => session.act('stand-in', { seat: mover }),
    };
    return { text: t('player-absent', { name: session.names[mover!] }), buttons: [button] };
  }
  return paused ? { text: t('paused'), buttons: [] } : undefined;
}
