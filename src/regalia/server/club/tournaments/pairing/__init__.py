"""Who plays whom in the next round, and in which seats.

The same tournament always gives the same pairing, since every search here has a fixed seed and
counts its steps, not its time.
"""

from regalia.server.club.tournaments.pairing import large_tables, round_robin, swiss
from regalia.server.club.tournaments.pairing.history import Group, History
from regalia.server.club.tournaments.standings import standings
from regalia.server.schemas.tournaments import StoredTournament

__all__ = ["Group", "History", "expected_rounds", "next_round", "rounds_left"]


def rounds_left(tournament: StoredTournament) -> int:
    """How many rounds are still to be paired. For a round-robin this is a lower bound."""
    if rounds := tournament.terms["rounds"]:
        return rounds - tournament.round
    history, size = History(tournament), tournament.terms["table_size"]
    if size == 2:
        return round_robin.least_rounds(round_robin.games_left(history))
    return large_tables.least_rounds(history, size)


def expected_rounds(tournament: StoredTournament) -> int:
    return tournament.round + (rounds_left(tournament) if tournament.is_on else 0)


def next_round(tournament: StoredTournament) -> list[Group]:
    """The next round's tables. Empty once the tournament is over."""
    history, size = History(tournament), tournament.terms["table_size"]
    if not (left := rounds_left(tournament)):
        return []
    if tournament.terms["system"] == "round-robin":
        return round_robin.pairs(history) if size == 2 else large_tables.round_robin(history, size)
    if len(history.playing) < 2:
        return []
    points = {row["id"]: row["points"] for row in standings(tournament)}
    if size == 2:
        return swiss.pairs(history, points, left)
    return large_tables.swiss(history, points, size, left)
