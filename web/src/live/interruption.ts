/** What stands in the way of play, with the buttons that clear it. */
import { server } from '../lib/api';
import { isOnDevice } from '../lib/base';
import { t } from '../lib/i18n.svelte';
import { attempt } from '../lib/toasts.svelte';
import type { ServerInfo } from '../lib/types';
import type { Session } from './session.svelte';
import { tickingNow } from './ticker.svelte';

export interface Interruption {
  text: string;
  buttons: { label: string; run(): void }[];
}

type Limits = ServerInfo['limits'];

/** Why a stand-in may be called for the player to move, if one may. */
function complaint(session: Session, limits: Limits): string | undefined {
  const { to_move: seat, seats, clock, turn_began: began } = session.table!;
  if (seat === null || !session.seats.length || session.seats.includes(seat) || clock?.days) return;
  if (seats[seat].bot || seats[seat].stand_in || session.table!.tournament) return;
  const waited = (tickingNow() + session.skew - began) / 1000;
  if (session.presence.online.includes(seat)) {
    return !clock && waited > limits.stall_seconds ? 'player-stalls' : undefined;
  }
  return waited > limits.absence_seconds ? 'player-absent' : undefined;
}

/** What a seat's own player is told while a bot stands in, with why they cannot return, if so. */
function ownAbsence(session: Session, seat: number): string {
  const { seats, clock, tournament, result } = session.table!;
  const { status, may_return: mayReturn } = seats[seat];
  if (status === 'left') return session.hasStopped(seat) ? 'you-stopped' : 'you-left';
  if (mayReturn) return result || clock?.days ? 'you-timed-out' : 'you-timed-out-once';
  if (tournament) return 'you-timed-out-tournament';
  return clock?.days ? 'you-timed-out-turn' : 'you-timed-out-final';
}

/** A move that is late takes the dock's place, so the player sees it for as long as it may count. */
export function lateMove(session: Session): Interruption | undefined {
  if (session.delay === 'unsent') {
    const buttons = [{ label: t('cancel'), run: () => session.cancelMove() }];
    return { text: t(isOnDevice ? 'device-move-waits' : 'offline-sending'), buttons };
  }
  const cut = isOnDevice ? 'device-move-waits' : 'offline-sent';
  return session.delay && { text: t(session.isOnline ? 'move-sent' : cut), buttons: [] };
}

export function absence(session: Session, limits?: Limits): Interruption | undefined {
  const { seats, to_move: mover, paused, clock } = session.table!;
  const away = session.seats.filter((seat) => ['left', 'timed-out'].includes(seats[seat].status));
  if (away.length) {
    const isAlone = session.seats.length === 1;
    const isOut = away.find(
      (seat) => seats[seat].status === 'timed-out' && !seats[seat].may_return,
    );
    const sharedText =
      isOut === undefined || clock?.days
        ? t('bot-stands-in')
        : t('player-timed-out-again', { name: session.names[isOut] });
    const buttons = away
      .filter((seat) => seats[seat].may_return)
      .map((seat) => ({
        label: isAlone ? t('take-seat-back') : t('player-is-back', { name: session.names[seat] }),
        run: () => session.act('return', seat),
      }));
    return { text: isAlone ? t(ownAbsence(session, away[0])) : sharedText, buttons };
  }
  const reason = limits && complaint(session, limits);
  if (reason) {
    const button = {
      label: t('call-stand-in'),
      run: () =>
        attempt(() =>
          server.post('/api/tables/{table_id}/stand-in', {
            ...session.asSeat(),
            body: { seat: mover! },
          }),
        ),
    };
    return { text: t(reason, { name: session.names[mover!] }), buttons: [button] };
  }
  return paused ? { text: t('paused'), buttons: [] } : undefined;
}
