"""A tournament as its page and its CSV show it, and what has changed in it."""

from collections.abc import Mapping
from typing import Any

from regalia.core.spreadsheets import text_cell, write_csv
from regalia.host.schemas.tables import Player
from regalia.server.club.tournaments.entering import takes_entries
from regalia.server.club.tournaments.pairing import expected_rounds
from regalia.server.club.tournaments.standings import TIE_BREAKS, standings
from regalia.server.schemas.tournaments import PublicTournament, StoredTournament, TournamentChanges


def report(tournament: StoredTournament, organiser: Player) -> PublicTournament:
    rows = standings(tournament)
    leaders = [row for row in rows if row["rank"] == 1 and row["status"] != "removed"]
    is_over = tournament.status == "over"
    return {
        "id": tournament.id,
        "title": tournament.title,
        "terms": tournament.terms,
        "status": tournament.status,
        "round": tournament.round,
        "created_at": tournament.created_at,
        "players": len(tournament.entrants),
        "organiser": organiser,
        "rounds": expected_rounds(tournament),
        "next_round_at": None if tournament.is_in_round else tournament.due_at,
        "takes_entries": takes_entries(tournament),
        "tie_breaks": TIE_BREAKS[tournament.terms["system"]],
        "winners": [row["id"] for row in leaders if is_over and row["points"]],
        "standings": rows,
        "pairings": tournament.pairings,
    }


def _new_values(old: Mapping[str, Any], new: Mapping[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in new.items() if key not in old or old[key] != value}


def changes(old: PublicTournament, new: PublicTournament, now: int) -> TournamentChanges:
    old_rows, new_rows = ({row["id"]: row for row in one["standings"]} for one in (old, new))
    old_pairings, new_pairings = (
        {str(index): pairing for index, pairing in enumerate(one["pairings"])} for one in (old, new)
    )
    rows: dict[str, dict[str, Any] | None] = {id: None for id in old_rows if id not in new_rows}
    for id, row in _new_values(old_rows, new_rows).items():
        rows[id] = _new_values(old_rows.get(id, {}), row)
    fields = _new_values(old, new)
    return {
        "now": now,
        "fields": {key: fields[key] for key in fields if key not in ("standings", "pairings")},
        "rows": rows,
        "pairings": _new_values(old_pairings, new_pairings),
    }


def standings_csv(tournament: PublicTournament) -> str:
    tie_breaks = tournament["tie_breaks"]
    rounds = [f"round_{number + 1}" for number in range(tournament["round"])]
    lines: list[list[object]] = [
        ["rank", "name", "player", "status", "points", *tie_breaks, *rounds]
    ]
    for row in tournament["standings"]:
        who = [text_cell(row["name"] or ""), f"#{row['id']}", row["status"]]
        figures = [row["points"], *(row[name] for name in tie_breaks), *row["by_round"]]
        lines.append([row["rank"], *who, *("" if cell is None else cell for cell in figures)])
    return write_csv(lines)
