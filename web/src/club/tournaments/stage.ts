/** Where a tournament stands, in one sentence. */

import { t } from '../../lib/i18n.svelte';
import { Person } from '../../lib/person';
import { winnersText } from '../../lib/results';
import type { Pairing, Tournament } from '../../lib/openapi';
import { fromNow, timeOf } from '../../lib/times';

/** A game that was called off has neither places nor a deadline. */
export const isUndecided = ({ places, deadline }: Pairing) => !places && deadline !== null;

function outcome({ winners, standings }: Tournament): string {
  const rows = standings.filter((row) => winners.includes(row.id));
  if (!rows.length) return t('tournament-no-winner');
  return winnersText(rows.map((row) => new Person(row.name ?? t('nameless'))));
}

/**
 * Says where the tournament stands. `now` is a function, so that only a countdown is drawn again as
 * time passes.
 */
export function stageOf(tournament: Tournament, now: () => number): string {
  const { status, round, rounds, terms, standings, next_round_at: next } = tournament;
  if (status === 'cancelled') return t('tournament-cancelled');
  if (status === 'over') return outcome(tournament);
  if (status === 'open') {
    if (!next) return t('starts-by-hand');
    return t('starts-when', { time: timeOf(next), when: fromNow(next - now()) });
  }
  const left = tournament.pairings.filter(isUndecided).length;
  // How many rounds it takes for all to meet at larger tables is known only at the end.
  const isTotalKnown = terms.system === 'swiss' || terms.table_size === 2;
  if (left)
    return t(isTotalKnown ? 'round-running' : 'round-running-open', { round, rounds, left });
  if (!next || next <= now()) return t('round-pairing');
  const hasField = standings.filter((row) => row.status === 'playing').length > 1;
  return t(hasField ? 'round-next' : 'round-too-few', { when: fromNow(next - now()) });
}
