"""Making a tournament, entering and leaving it. Each function is one transaction's work."""

from math import ceil

from sqlalchemy import Connection

from regalia import registry
from regalia.host.refusal import Refusal
from regalia.host.table.waiting import resolve_options
from regalia.server.club.tournaments.pairing import expected_rounds
from regalia.server.schemas.club_requests import NewTournament
from regalia.server.schemas.tournaments import (
    EntrantStatus,
    StoredTournament,
    System,
    TournamentTerms,
)
from regalia.server.store.club import tournaments
from regalia.server.store.people import players, ratings

MOST_PLAYERS: dict[System, int] = {"swiss": 256, "round-robin": 32}
_LIVE_WAIT_SECONDS = 180


def read_terms(asked: NewTournament) -> TournamentTerms:
    # A table is smaller when the players do not divide evenly, or some do not come.
    for size in range(asked.table_size, 1, -1):
        resolve_options(asked.game, size, asked.options)
    usual_wait = asked.clock.days * 86_400 if asked.clock.days else _LIVE_WAIT_SECONDS
    return {
        "game": registry.find(asked.game).name,
        "options": asked.options,
        "system": asked.system,
        "table_size": asked.table_size,
        "rounds": asked.rounds,
        "clock": asked.clock.terms(),
        "rated": asked.rated,
        "listed": asked.listed,
        "starts_at": asked.starts_at,
        "wait_seconds": asked.wait_seconds or usual_wait,
        "pause_seconds": asked.pause_seconds,
    }


def takes_entries(tournament: StoredTournament) -> bool:
    """Whether new players may enter.

    They may until half of the rounds have been paired, as long as a round is still to come and
    there is room.
    """
    rounds = expected_rounds(tournament)
    is_early = tournament.round <= ceil(rounds / 2) and tournament.round < rounds
    is_on = tournament.status == "open" or (tournament.status == "running" and is_early)
    return is_on and len(tournament.entrants) < MOST_PLAYERS[tournament.terms["system"]]


def _unended(connection: Connection, id: str) -> StoredTournament:
    """Locks the tournament, and loads it without its pairings."""
    tournaments.lock(connection, id)
    tournament = tournaments.load_without_pairings(connection, id)
    if not tournament.is_on:
        raise Refusal("tournament-over")
    return tournament


def status_of(tournament: StoredTournament, guest: str | None) -> EntrantStatus | None:
    return next((entrant.status for entrant in tournament.entrants if entrant.id == guest), None)


def enter(connection: Connection, id: str, guest: str, now: int) -> None:
    """Enters the player, or brings back one who has withdrawn or missed a game."""
    # The player may have been banned since the request was checked.
    if players.lock(connection, guest)["standing"] == "banned":
        raise Refusal("banned")
    tournament = _unended(connection, id)
    status, terms = status_of(tournament, guest), tournament.terms
    if status == "removed" or not (status or takes_entries(tournaments.load(connection, id))):
        raise Refusal("entries-closed")
    if status:
        return tournaments.mark_entrant(connection, id, guest, "playing")
    players.require_no_block(connection, guest, {tournament.organiser}, guest, "entries-closed")
    options = resolve_options(terms["game"], terms["table_size"], terms["options"])
    rating = ratings.current(connection, guest, registry.find(terms["game"]).rated_as(options))
    return tournaments.add_entrant(connection, id, guest, tournament.round + 1, rating, now)


def leave(connection: Connection, id: str, guest: str, status: EntrantStatus) -> None:
    """Withdraws the player.

    A game of theirs that has begun is played out, and the director deals with one that has not.
    """
    tournament = _unended(connection, id)
    if status_of(tournament, guest) in (None, "removed"):
        return
    if tournament.status == "open":
        tournaments.remove_entrant(connection, id, guest)
        return
    tournaments.mark_entrant(connection, id, guest, status)


def start(connection: Connection, id: str, now: int) -> None:
    """Makes the next round due now.

    That starts the tournament, or cuts short the pause between rounds.
    """
    tournament = _unended(connection, id)
    if tournament.status == "open" and len(tournament.entrants) < 2:
        raise Refusal("too-few-players")
    tournaments.change(connection, id, due_at=now)


def cancel(connection: Connection, id: str) -> None:
    """Calls the tournament off.

    Games that have begun can be played out. The director closes the other tables.
    """
    tournaments.call_off(connection, id, _unended(connection, id).round)
