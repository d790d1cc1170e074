"""Points and tie-breaks, from the pairings alone."""

from collections import defaultdict

from regalia.server.schemas.tournaments import (
    Pairing,
    StandingsRow,
    StoredTournament,
    System,
    TieBreak,
)

# In a round-robin all meet the same rivals, so Buchholz would tell nothing.
TIE_BREAKS: dict[System, list[TieBreak]] = {
    "swiss": ["buchholz", "sonneborn_berger", "wins"],
    "round-robin": ["sonneborn_berger", "wins"],
}
_LATE_ENTRY_POINTS = 0.5
# Thirds do not add up exactly, and equal sums must tie.
_DIGITS = 6


def _against(place: int | None, rival: int | None) -> float:
    if place is None:
        return 0
    return 1 if rival is None or place < rival else 0.5 if place == rival else 0


def _meetings(pairing: Pairing) -> dict[str, dict[str, float]]:
    """What each player scored against each rival. Together they are worth one point."""
    places = dict(zip(pairing["players"], pairing["places"] or [], strict=False))
    return {
        player: {
            rival: _against(places[player], places[rival]) / (len(places) - 1)
            for rival in places
            if rival != player
        }
        for player in places
    }


def standings(tournament: StoredTournament) -> list[StandingsRow]:
    """The tournament's standings.

    The best come first, and removed players last. Equals share a rank, in order of seed.
    """
    is_swiss = tournament.terms["system"] == "swiss"
    by_round: dict[str, list[float | None]] = {
        entrant.id: [None] * tournament.round for entrant in tournament.entrants
    }
    games: dict[str, list[dict[str, float]]] = defaultdict(list)
    wins: dict[str, int] = defaultdict(int)
    for entrant in tournament.entrants:
        if is_swiss and 1 < entrant.first_round <= tournament.round + 1:
            by_round[entrant.id][0] = _LATE_ENTRY_POINTS
    for pairing in tournament.pairings:
        for player, scored in _meetings(pairing).items():
            bye = 1.0 if is_swiss else None
            by_round[player][pairing["round"] - 1] = sum(scored.values()) if scored else bye
            if scored:
                games[player].append(scored)
                wins[player] += round(sum(scored.values()), _DIGITS) == 1
    points = {player: sum(filter(None, scores)) for player, scores in by_round.items()}
    rows: list[StandingsRow] = [
        {
            "id": entrant.id,
            "name": entrant.name,
            "rank": 0,
            "seed": seed,
            "status": entrant.status,
            "rating": entrant.rating,
            "points": round(points[entrant.id], _DIGITS),
            "buchholz": round(
                sum(points[rival] / len(game) for game in games[entrant.id] for rival in game),
                _DIGITS,
            ),
            "sonneborn_berger": round(
                sum(points[rival] * game[rival] for game in games[entrant.id] for rival in game),
                _DIGITS,
            ),
            "wins": wins[entrant.id],
            "by_round": [score and round(score, _DIGITS) for score in by_round[entrant.id]],
        }
        for seed, entrant in enumerate(tournament.entrants, 1)
    ]
    return _ranked(rows, TIE_BREAKS[tournament.terms["system"]])


def _ranked(rows: list[StandingsRow], tie_breaks: list[TieBreak]) -> list[StandingsRow]:
    def merit(row: StandingsRow) -> list[float]:
        return [row["status"] != "removed", row["points"], *(row[name] for name in tie_breaks)]

    rows.sort(key=merit, reverse=True)
    for index, row in enumerate(rows):
        is_level = index and merit(row) == merit(rows[index - 1])
        row["rank"] = rows[index - 1]["rank"] if is_level else index + 1
    return rows
