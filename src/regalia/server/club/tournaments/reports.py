"""A tournament as its page and its CSV show it."""

import csv
import io

from regalia.server.club.tournaments.entering import takes_entries
from regalia.server.club.tournaments.pairing import expected_rounds
from regalia.server.club.tournaments.standings import TIE_BREAKS, standings
from regalia.server.schemas.players import Player
from regalia.server.schemas.tournaments import StoredTournament, Tournament


def report(
    tournament: StoredTournament, organiser: Player, invite: str | None, now: int
) -> Tournament:
    is_between_rounds = all(own["places"] is not None for own in tournament.pairings)
    return {
        "id": tournament.id,
        "title": tournament.title,
        "terms": tournament.terms,
        "status": tournament.status,
        "round": tournament.round,
        "created_at": tournament.created_at,
        "players": len(tournament.entrants),
        "organiser": organiser,
        "now": now,
        "rounds": expected_rounds(tournament),
        "next_round_at": tournament.due_at if is_between_rounds else None,
        "takes_entries": takes_entries(tournament),
        "tie_breaks": TIE_BREAKS[tournament.terms["system"]],
        "standings": standings(tournament),
        "pairings": tournament.pairings,
        "invite": invite,
    }


def _as_text(cell: str) -> str:
    """A spreadsheet runs "=1+1" and rounds "007". After an apostrophe it does neither."""
    is_plain = cell[:1].isalpha() and cell.casefold() not in ("true", "false")
    return cell if is_plain or not cell else f"'{cell}"


def standings_csv(tournament: StoredTournament) -> str:
    tie_breaks = TIE_BREAKS[tournament.terms["system"]]
    rounds = [f"round_{number + 1}" for number in range(tournament.round)]
    # Without the byte-order mark, Excel misreads Persian and Hebrew.
    file = io.StringIO()
    file.write("\ufeff")
    writer = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(["rank", "name", "player", "status", "points", *tie_breaks, *rounds])
    for row in standings(tournament):
        who = [_as_text(row["name"] or ""), f"#{row['id']}", row["status"]]
        figures = [row["points"], *(row[name] for name in tie_breaks), *row["by_round"]]
        writer.writerow([row["rank"], *who, *("" if own is None else own for own in figures)])
    return file.getvalue()
