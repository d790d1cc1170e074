"""Tournaments, their entrants and their pairings."""

from typing import Any, NamedTuple

import orjson
from sqlalchemy import (
    ColumnElement,
    Connection,
    Select,
    bindparam,
    delete,
    exists,
    func,
    insert,
    select,
    update,
)

from regalia.server.refusal import Refusal
from regalia.server.schemas.tournaments import (
    Entrant,
    EntrantStatus,
    Pairing,
    StoredTournament,
    TournamentList,
    TournamentSummary,
    TournamentTerms,
)
from regalia.server.store.changes import Change, to_json, write_changes
from regalia.server.store.database import Conflict
from regalia.server.store.schema.club import entrants, guests, pairings, tournaments
from regalia.server.store.schema.play import tables

_LISTED = 20

_IS_PLAYING = exists().where(
    pairings.c.tournament == tournaments.c.id, pairings.c.deadline.is_not(None)
)
_DUE = select(tournaments.c.id).where(tournaments.c.due_at <= bindparam("now"), ~_IS_PLAYING)
_IS_LATE = (tables.c.status == "waiting") & pairings.c.deadline.between(
    bindparam("earliest"), bindparam("now")
)
_TO_SETTLE = (
    select(*pairings.c["tournament", "round", "number", "table_id", "players"], tables.c.status)
    .join_from(pairings, tables, tables.c.id == pairings.c.table_id)
    .where(pairings.c.deadline >= 0, tables.c.status.in_(["over", "closed"]) | _IS_LATE)
)


class OpenPairing(NamedTuple):
    tournament: str
    round: int
    number: int
    table_id: str
    players: list[str]
    table_status: str


def add(
    connection: Connection, id: str, organiser: str, title: str, terms: TournamentTerms, now: int
) -> None:
    row = {"id": id, "organiser": organiser, "title": title, "terms": to_json(terms)}
    times = {"created_at": now, "due_at": terms["starts_at"]}
    state = {"status": "open", "round": 0, "listed_at": now if terms["listed"] else None}
    connection.execute(insert(tournaments), row | times | state)


def load(connection: Connection, id: str, for_update: bool = False) -> StoredTournament:
    query = select(tournaments).where(tournaments.c.id == id)
    row = connection.execute(query.with_for_update() if for_update else query).first()
    if row is None:
        raise Refusal("tournament-not-found")
    own = entrants.c
    # Pairings before entrants, so that every paired player is among those read.
    paired = connection.execute(
        select(pairings)
        .where(pairings.c.tournament == id, pairings.c.round <= row.round)
        .order_by(pairings.c.round, pairings.c.number)
    ).all()
    entered = connection.execute(
        select(own.guest, guests.c.name, own.first_round, own.rating, own.status)
        .join_from(entrants, guests, guests.c.id == own.guest, isouter=True)
        .where(own.tournament == id)
        .order_by(own.first_round, own.rating.desc(), own.joined_at, own.guest)
    )
    return StoredTournament(
        id,
        row.organiser,
        row.title,
        orjson.loads(row.terms),
        row.status,
        row.round,
        row.created_at,
        row.due_at,
        [Entrant(*entrant) for entrant in entered],
        [
            {
                "round": pairing.round,
                "table": pairing.table_id,
                "players": orjson.loads(pairing.players),
                "places": pairing.places and orjson.loads(pairing.places),
                "deadline": pairing.deadline,
            }
            for pairing in paired
        ],
    )


def change(connection: Connection, id: str, **values: object) -> None:
    connection.execute(update(tournaments).where(tournaments.c.id == id).values(values))


def add_entrant(
    connection: Connection, id: str, guest: str, first_round: int, rating: int, now: int
) -> None:
    row = {"tournament": id, "guest": guest, "first_round": first_round, "rating": rating}
    connection.execute(insert(entrants), row | {"joined_at": now, "status": "playing"})


def mark_entrant(connection: Connection, id: str, guest: str, status: EntrantStatus) -> None:
    own = update(entrants).where(entrants.c.tournament == id, entrants.c.guest == guest)
    connection.execute(own.values(status=status))


def remove_entrant(connection: Connection, id: str, guest: str) -> None:
    own = delete(entrants).where(entrants.c.tournament == id, entrants.c.guest == guest)
    connection.execute(own)


def expel(connection: Connection, guest: str) -> None:
    """Takes a player out of all that have not ended, and calls off those that wait for them."""
    is_entered = (entrants.c.guest == guest, tournaments.c.id == entrants.c.tournament)
    is_in_open, is_in_running = (
        exists().where(*is_entered, tournaments.c.status == own) for own in ("open", "running")
    )
    connection.execute(delete(entrants).where(entrants.c.guest == guest, is_in_open))
    own = update(entrants).where(entrants.c.guest == guest, is_in_running)
    connection.execute(own.values(status="removed"))
    unstarted = (tournaments.c.organiser == guest) & (tournaments.c.status == "open")
    connection.execute(
        update(tournaments).where(unstarted).values(status="cancelled", due_at=None, listed_at=None)
    )


def due(connection: Connection, now: int) -> list[str]:
    """Those whose next round can be paired now."""
    return list(connection.scalars(_DUE, {"now": now}))


def _take_turn(connection: Connection, read: StoredTournament, **values: object) -> None:
    """Of the processes that have read the same round, all but one get Conflict."""
    columns = tournaments.c
    is_as_read = (columns.round == read.round) & (columns.status == read.status)
    this = update(tournaments).where(columns.id == read.id, is_as_read)
    if not connection.execute(this.values(values)).rowcount:
        raise Conflict
    # The round was paired for these players, and somebody may have come or gone since.
    if load(connection, read.id).entrants != read.entrants:
        raise Conflict


def start_round(
    connection: Connection, read: StoredTournament, paired: list[Pairing], made: list[Change]
) -> None:
    """The round, its pairings and their tables are stored together."""
    _take_turn(connection, read, round=read.round + 1, status="running")
    rows = [
        {
            "tournament": read.id,
            "round": read.round + 1,
            "number": index,
            "table_id": own["table"],
            "players": to_json(own["players"]),
            "places": own["places"] and to_json(own["places"]),
            "deadline": own["deadline"],
        }
        for index, own in enumerate(paired)
    ]
    connection.execute(insert(pairings), rows)
    write_changes(connection, made)


def end(connection: Connection, read: StoredTournament) -> None:
    """One whose time came without two players is called off."""
    _take_turn(connection, read, status="over" if read.round else "cancelled", due_at=None)


def pairings_to_settle(connection: Connection, earliest: int, now: int) -> list[OpenPairing]:
    """Those whose game has ended, or whose players should have come."""
    rows = connection.execute(_TO_SETTLE, {"earliest": earliest, "now": now}).tuples()
    return [OpenPairing(*row[:4], orjson.loads(row[4]), row[5]) for row in rows]


def settle(
    connection: Connection, pairing: OpenPairing, places: list[int | None], now: int
) -> None:
    own, id = pairings.c, pairing.tournament
    row = connection.execute(
        select(tournaments).where(tournaments.c.id == id).with_for_update()
    ).one()
    key = (own.tournament == id) & (own.round == pairing.round) & (own.number == pairing.number)
    unsettled = update(pairings).where(key, own.places.is_(None))
    if not connection.execute(unsettled.values(places=to_json(places), deadline=None)).rowcount:
        return
    if row.status != "running":
        return
    absent = [guest for guest, place in zip(pairing.players, places, strict=True) if place is None]
    missed = update(entrants).where(entrants.c.tournament == id, entrants.c.guest.in_(absent))
    connection.execute(missed.where(entrants.c.status == "playing").values(status="absent"))
    terms: TournamentTerms = orjson.loads(row.terms)
    pause = 0 if pairing.round == terms["rounds"] else terms["pause_seconds"] * 1000
    change(connection, id, due_at=now + pause)


def stop_waiting(connection: Connection, id: str, now: int) -> None:
    """For the players who have not come to their tables."""
    awaited = update(pairings).where(pairings.c.tournament == id, pairings.c.deadline > now)
    connection.execute(awaited.values(deadline=now))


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
    is_own = tournaments.c.id.in_(entered) | (tournaments.c.organiser == guest)
    return _summaries(connection, _newest(is_own, most))


def lists(connection: Connection, guest: str | None) -> TournamentList:
    listed = select(tournaments).where(tournaments.c.listed_at >= 0)
    return {
        "mine": of_player(connection, guest, _LISTED) if guest else [],
        "listed": _summaries(
            connection, listed.order_by(tournaments.c.listed_at.desc()).limit(_LISTED)
        ),
    }
