"""The pairings of tournaments.

A game's places are read from its table's result. A pairing stores places only where no table has
a result: for a bye, a win by default, or a table that was closed or damaged.
"""

from collections.abc import Iterator
from typing import Any, NamedTuple

import orjson
from sqlalchemy import ColumnElement, Connection, bindparam, case, exists, insert, select, update

from regalia.server.schemas.tournaments import Call, Pairing, TournamentStatus
from regalia.server.store.play.changes import to_json
from regalia.server.store.schema.club import pairings, tournaments
from regalia.server.store.schema.play import tables, unfinished
from regalia.server.store.summaries import read_summary

IS_OPEN = pairings.c.deadline >= 0

_WITH_TABLES = pairings.outerjoin(tables, tables.c.id == pairings.c.table_id)
_WITH_TOURNAMENTS = _WITH_TABLES.join(tournaments, tournaments.c.id == pairings.c.tournament)
_HAS_ENDED = ~exists().where(unfinished.c.table_id == pairings.c.table_id)
# A two-player game's summary is needed only once the game has ended.
_SUMMARY_IF_NEEDED = case((_HAS_ENDED | bindparam("is_large"), tables.c.summary))
_OF_ROUNDS = (
    select(*pairings.c["round", "table_id", "players", "places", "deadline"], _SUMMARY_IF_NEEDED)
    .select_from(_WITH_TABLES)
    .where(pairings.c.tournament == bindparam("id"))
    .where(pairings.c.round.between(bindparam("first"), bindparam("last")))
    .order_by(pairings.c.round, pairings.c.number)
)
_OPEN = (
    select(*pairings.c["tournament", "round", "number", "table_id", "players", "deadline"])
    .add_columns(tournaments.c.status, tables.c.status, tables.c.due_at, _HAS_ENDED)
    .select_from(_WITH_TOURNAMENTS)
    .where(IS_OPEN)
)
_WAITING = (
    select(*pairings.c["tournament", "round", "table_id", "deadline"])
    .add_columns(tournaments.c.title, tables.c.summary)
    .select_from(_WITH_TOURNAMENTS)
    .where(IS_OPEN, tables.c.status == "waiting", tournaments.c.status == "running")
    .order_by(pairings.c.deadline, pairings.c.table_id)
)


class OpenPairing(NamedTuple):
    """A pairing for which its round still waits."""

    tournament: str
    round: int
    number: int
    table_id: str
    players: list[str]
    deadline: int
    tournament_status: TournamentStatus
    table_status: str | None
    table_due_at: int | None
    # The table has its result, or has been deleted.
    has_ended: bool


def _pairing(row: Any) -> Pairing:
    round, table_id, players, places, deadline, summary = row
    pairing: Pairing = {
        "round": round,
        "table": table_id,
        "players": orjson.loads(players),
        "places": places and orjson.loads(places),
        "deadline": deadline,
    }
    if table := read_summary(summary):
        seated = [seat["guest"] for seat in table["seats"]]
        # The second release took an erased player out of their games, but it stored the places.
        if (result := table["result"]) and (all(seated) or not places):
            place_of = dict(zip(seated, result["places"], strict=True))
            pairing["places"] = [place_of.get(player) for player in pairing["players"]]
        elif deadline and not result and len(seated) < len(pairing["players"]):
            pairing["left_out"] = [player for player in pairing["players"] if player not in seated]
    return pairing


def of_rounds(
    connection: Connection, id: str, first: int, last: int, table_size: int
) -> list[Pairing]:
    asked = {"id": id, "first": first, "last": last, "is_large": table_size > 2}
    return [_pairing(row) for row in connection.execute(_OF_ROUNDS, asked).all()]


def add_round(connection: Connection, id: str, paired: list[Pairing]) -> None:
    rows = [
        {
            "tournament": id,
            "round": pairing["round"],
            "number": number,
            "table_id": pairing["table"],
            "players": to_json(pairing["players"]),
            "places": pairing["places"] and to_json(pairing["places"]),
            "deadline": pairing["deadline"],
        }
        for number, pairing in enumerate(paired)
    ]
    connection.execute(insert(pairings), rows)


def still_open(connection: Connection, id: str | None = None) -> list[OpenPairing]:
    """The open pairings of one tournament, or of all."""
    query = _OPEN.where(pairings.c.tournament == id) if id else _OPEN
    rows = connection.execute(query).all()
    return [OpenPairing(*row)._replace(players=orjson.loads(row.players)) for row in rows]


def _in_round(id: str, round: int) -> ColumnElement[bool]:
    return (pairings.c.tournament == id) & (pairings.c.round == round)


def settle(connection: Connection, pairing: OpenPairing, places: list[int | None] | None) -> bool:
    """Marks the pairing as ended. Returns False if another process has already done so."""
    this = _in_round(pairing.tournament, pairing.round) & (pairings.c.number == pairing.number)
    values = {"places": places and to_json(places), "deadline": None}
    return bool(connection.execute(update(pairings).where(this, IS_OPEN).values(values)).rowcount)


def void_round_unless_begun(connection: Connection, id: str, round: int) -> None:
    """Takes back the byes and the wins by default of a round in which no game has started."""
    query = select(tables.c.status).select_from(_WITH_TABLES).where(_in_round(id, round))
    statuses = set(connection.scalars(query))
    if "waiting" in statuses and statuses.isdisjoint(["playing", "over"]):
        connection.execute(update(pairings).where(_in_round(id, round)).values(places=None))


def calls(connection: Connection) -> Iterator[tuple[str, Call]]:
    """Each player for whom a tournament's table is waiting to start, with the call to it."""
    for id, round, table_id, deadline, title, summary in connection.execute(_WAITING).all():
        table = read_summary(summary)
        for seat in table["seats"] if table else []:
            call: Call = {
                "tournament": id,
                "title": title,
                "round": round,
                "table": table_id,
                "deadline": deadline,
                "has_come": seat["status"] == "present",
            }
            yield seat["guest"] or "", call
