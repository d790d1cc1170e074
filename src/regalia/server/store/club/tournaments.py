"""Tournaments and their entrants."""

from collections import defaultdict
from dataclasses import replace
from typing import Any

import orjson
from sqlalchemy import (
    ColumnElement,
    Connection,
    Select,
    bindparam,
    case,
    delete,
    exists,
    func,
    insert,
    select,
    update,
)

from regalia.host.refusal import Refusal
from regalia.server.schemas.tournaments import (
    Entrant,
    EntrantStatus,
    Pairing,
    StoredTournament,
    TournamentList,
    TournamentStatus,
    TournamentSummary,
    TournamentTerms,
)
from regalia.server.store.club import pairings
from regalia.server.store.database import Conflict
from regalia.server.store.play.changes import Change, to_json, write_changes
from regalia.server.store.schema import club
from regalia.server.store.schema.club import entrants, guests, tournaments
from regalia.server.store.statements import upsert

_LISTED = 20
_CALLED_OFF = {"status": "cancelled", "due_at": None, "listed_at": None}

_IS_IN_ROUND = exists().where(club.pairings.c.tournament == tournaments.c.id, pairings.IS_OPEN)
_DUE = select(tournaments.c.id).where(tournaments.c.due_at <= bindparam("now"), ~_IS_IN_ROUND)
_BY_ID = select(tournaments).where(tournaments.c.id == bindparam("id"))
# A ban also takes a player's rank in the tournaments that are over, until it is lifted.
_STATUS = case((guests.c.standing == "banned", "removed"), else_=entrants.c.status)
_ENTRANTS = (
    select(entrants.c.guest, guests.c.name, entrants.c.first_round, entrants.c.rating, _STATUS)
    .join_from(entrants, guests, guests.c.id == entrants.c.guest, isouter=True)
    .where(entrants.c.tournament == bindparam("id"))
    .order_by(entrants.c.first_round, entrants.c.rating.desc())
    .order_by(entrants.c.joined_at, entrants.c.guest)
)


def add(
    connection: Connection, id: str, organiser: str, title: str, terms: TournamentTerms, now: int
) -> None:
    row = {"id": id, "organiser": organiser, "title": title, "terms": to_json(terms)}
    times = {"created_at": now, "due_at": terms["starts_at"]}
    state = {"status": "open", "round": 0, "listed_at": now if terms["listed"] else None}
    # A request that is sent again with its key has the same id.
    connection.execute(
        upsert(connection, tournaments).on_conflict_do_nothing(), row | times | state
    )


def lock(connection: Connection, id: str) -> TournamentStatus | None:
    """Holds other writers off the tournament until the transaction ends."""
    query = select(tournaments.c.status).where(tournaments.c.id == id).with_for_update()
    status: TournamentStatus | None = connection.scalar(query)
    return status


def remove_if_empty(connection: Connection, id: str) -> None:
    if lock(connection, id) == "open" and not _entrants(connection, id):
        connection.execute(delete(tournaments).where(tournaments.c.id == id))


def _entrants(connection: Connection, id: str) -> list[Entrant]:
    return [Entrant(*row) for row in connection.execute(_ENTRANTS, {"id": id}).all()]


def load_without_pairings(connection: Connection, id: str) -> StoredTournament:
    row = connection.execute(_BY_ID, {"id": id}).first()
    if row is None:
        raise Refusal("tournament-not-found")
    terms, times = orjson.loads(row.terms), (row.created_at, row.due_at)
    # The entrants are read after the round, so that all who are paired in it are among them.
    entered = _entrants(connection, id)
    return StoredTournament(
        id, row.organiser, row.title, terms, row.status, row.round, *times, entered, []
    )


def load(
    connection: Connection, id: str, known: StoredTournament | None = None
) -> StoredTournament:
    """Loads a tournament with its pairings.

    The past rounds of `known`, an earlier reading, cannot change and are not read again.
    """
    tournament = load_without_pairings(connection, id)
    first = known.round if known else 1
    past = [pairing for pairing in known.pairings if pairing["round"] < first] if known else []
    size = tournament.terms["table_size"]
    rest = pairings.of_rounds(connection, id, first, tournament.round, size)
    return replace(tournament, pairings=past + rest)


def change(connection: Connection, id: str, **values: object) -> None:
    connection.execute(update(tournaments).where(tournaments.c.id == id).values(values))


def add_entrant(
    connection: Connection, id: str, guest: str, first_round: int, rating: int, now: int
) -> None:
    row = {"tournament": id, "guest": guest, "first_round": first_round, "rating": rating}
    connection.execute(insert(entrants), row | {"joined_at": now, "status": "playing"})


def mark_entrant(connection: Connection, id: str, guest: str, status: EntrantStatus) -> None:
    this = update(entrants).where(entrants.c.tournament == id, entrants.c.guest == guest)
    connection.execute(this.values(status=status))


def mark_absent(connection: Connection, id: str, round: int, absentees: list[str]) -> None:
    """Marks the players as absent, unless that round is past or the tournament has ended."""
    is_current = exists().where(
        tournaments.c.id == id, tournaments.c.round == round, tournaments.c.status == "running"
    )
    missed = update(entrants).where(entrants.c.tournament == id, entrants.c.guest.in_(absentees))
    connection.execute(
        missed.where(entrants.c.status == "playing", is_current).values(status="absent")
    )


def remove_entrant(connection: Connection, id: str, guest: str) -> None:
    this = delete(entrants).where(entrants.c.tournament == id, entrants.c.guest == guest)
    connection.execute(this)


def not_playing(connection: Connection, ids: set[str]) -> dict[str, dict[str, EntrantStatus]]:
    """The statuses of the entrants who are not playing, by tournament and then by player."""
    query = select(*entrants.c["tournament", "guest", "status"])
    query = query.where(entrants.c.tournament.in_(ids), entrants.c.status != "playing")
    found: dict[str, dict[str, EntrantStatus]] = defaultdict(dict)
    for id, guest, status in connection.execute(query) if ids else []:
        found[id][guest] = status
    return found


def call_off(connection: Connection, id: str, round: int) -> None:
    change(connection, id, **_CALLED_OFF)
    pairings.void_round_unless_begun(connection, id, round)


def expel(connection: Connection, guest: str) -> None:
    """Takes a banned or erased player out of all tournaments that have not ended.

    Those that they organise leave the public list, and are called off unless they have started.
    """
    entered = select(entrants.c.tournament).where(entrants.c.guest == guest)
    is_on = tournaments.c.id.in_(entered) & tournaments.c.status.in_(["open", "running"])
    query = select(tournaments.c.id, tournaments.c.status).where(is_on).order_by(tournaments.c.id)
    for id, status in connection.execute(query.with_for_update()).all():
        if status == "open":
            remove_entrant(connection, id, guest)
        else:
            mark_entrant(connection, id, guest, "removed")
    organised = update(tournaments).where(tournaments.c.organiser == guest)
    connection.execute(organised.values(listed_at=None))
    connection.execute(organised.where(tournaments.c.status == "open").values(_CALLED_OFF))


def keep_ban(connection: Connection, guest: str) -> None:
    """Marks a banned player's entries as removed, so that erasing them restores no rank."""
    is_banned = exists().where(guests.c.id == guest, guests.c.standing == "banned")
    entries = update(entrants).where(entrants.c.guest == guest, is_banned)
    connection.execute(entries.values(status="removed"))


def due(connection: Connection, now: int) -> list[str]:
    """The tournaments whose next round can be paired now."""
    return list(connection.scalars(_DUE, {"now": now}))


def _take_turn(connection: Connection, read: StoredTournament, **values: object) -> None:
    """Updates the tournament, or raises Conflict if it has changed since `read`.

    So only one process moves a round on.
    """
    columns = tournaments.c
    is_as_read = (columns.round == read.round) & (columns.status == read.status)
    this = update(tournaments).where(columns.id == read.id, is_as_read)
    if not connection.execute(this.values(values)).rowcount:
        raise Conflict
    # The round was paired for these players, and somebody may have come or gone since.
    if _entrants(connection, read.id) != read.entrants:
        raise Conflict


def start_round(
    connection: Connection, read: StoredTournament, paired: list[Pairing], made: list[Change]
) -> None:
    """The round, its pairings and their tables are stored together."""
    _take_turn(connection, read, round=read.round + 1, status="running")
    pairings.add_round(connection, read.id, paired)
    write_changes(connection, made)


def end(connection: Connection, read: StoredTournament) -> None:
    """Ends the tournament, or calls it off if no round was paired."""
    ending = {"status": "over", "due_at": None} if read.round else _CALLED_OFF
    _take_turn(connection, read, **ending)


def _summaries(connection: Connection, query: Select[Any]) -> list[TournamentSummary]:
    is_entered = entrants.c.tournament == tournaments.c.id
    count = select(func.count()).where(is_entered).correlate(tournaments).scalar_subquery()
    return [
        {
            "id": row.id,
            "title": row.title,
            "terms": orjson.loads(row.terms),
            "status": row.status,
            "round": row.round,
            "created_at": row.created_at,
            "players": row.players,
        }
        for row in connection.execute(query.add_columns(count.label("players")))
    ]


def _newest(where: ColumnElement[bool], most: int | None) -> Select[Any]:
    return select(tournaments).where(where).order_by(tournaments.c.created_at.desc()).limit(most)


def of_player(connection: Connection, guest: str, most: int | None) -> list[TournamentSummary]:
    entered = select(entrants.c.tournament).where(entrants.c.guest == guest)
    is_theirs = tournaments.c.id.in_(entered) | (tournaments.c.organiser == guest)
    return _summaries(connection, _newest(is_theirs, most))


def lists(connection: Connection, guest: str | None) -> TournamentList:
    listed = select(tournaments).where(tournaments.c.listed_at >= 0)
    return {
        "mine": of_player(connection, guest, _LISTED) if guest else [],
        "listed": _summaries(
            connection, listed.order_by(tournaments.c.listed_at.desc()).limit(_LISTED)
        ),
    }
