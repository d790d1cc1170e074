import type { StandingsRow, Tournament, TournamentChanges } from '../../lib/openapi';

/**
 * Applies a socket's changes. What has not changed stays the same object, and so is not drawn
 * again.
 */
export function withChanges(tournament: Tournament, changes: TournamentChanges): Tournament {
  const rows = new Map(tournament.standings.map((row) => [row.id, row]));
  for (const [id, values] of Object.entries(changes.rows)) {
    if (values) rows.set(id, { ...rows.get(id), ...values } as StandingsRow);
    else rows.delete(id);
  }
  return {
    ...tournament,
    ...changes.fields,
    now: changes.now,
    standings: [...rows.values()].sort(
      (one, other) => one.rank - other.rank || one.seed - other.seed,
    ),
    pairings: Object.assign([...tournament.pairings], changes.pairings),
  };
}
