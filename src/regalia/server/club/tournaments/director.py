"""Runs the tournaments. It remembers nothing: each step follows from what is stored, in one
transaction, so any process can take it, and a crash between two loses neither."""

from concurrent.futures import BrokenExecutor
from contextlib import suppress
from functools import partial

from regalia.server import tokens
from regalia.server.club.tournaments import pairing
from regalia.server.live.registry import RoomRegistry
from regalia.server.live.room import now
from regalia.server.refusal import Refusal
from regalia.server.schemas.tables import Summary
from regalia.server.schemas.tournaments import Pairing, StoredTournament
from regalia.server.store import queries, tournaments
from regalia.server.store.changes import Change, table_change
from regalia.server.store.database import Conflict
from regalia.server.store.tournaments import OpenPairing
from regalia.server.table import upkeep, waiting
from regalia.server.table.entries import Entry
from regalia.server.table.seat import Seat
from regalia.server.table.table import Table
from regalia.server.workers.pool import Workers

# After a restart, those who could not come while the server was down get this long.
_GRACE = 60_000


def _places(players: list[str], table: Summary | None) -> list[int | None]:
    """At a table that was closed, all who had come are level."""
    if table is None:
        return [1] * len(players)
    places = table["result"]["places"] if table["result"] else [1] * len(table["seats"])
    seats = zip(table["seats"], places, strict=True)
    placed = {seat["guest"]: place for seat, place in seats if seat["status"] != "invited"}
    return [placed.get(player) for player in players]


def _lay_table(tournament: StoredTournament, players: list[str]) -> Change:
    terms = tournament.terms
    seats = [Seat.kept_for(own, tokens.unknown_hash()) for own in players]
    created = Entry(
        now(),
        waiting.creation(
            terms["game"],
            seats,
            terms["options"],
            invite_hash=tokens.unknown_hash(),
            host_hash=tokens.unknown_hash(),
            wait_for_host=False,
            listed=False,
            rated=terms["rated"],
            clock=terms["clock"],
            tournament=tournament.id,
        ),
    )
    return table_change(Table(tokens.new_id(), created), [created], just_ended=False)


def _lay_round(
    tournament: StoredTournament, groups: list[pairing.Group]
) -> tuple[list[Pairing], list[Change]]:
    playing = {own.id for own in tournament.entrants if own.status == "playing"}
    deadline = now() + 1000 * tournament.terms["wait_seconds"]
    paired: list[Pairing] = []
    tables = []
    for group in groups:
        own = Pairing(
            round=tournament.round + 1, table=None, players=group, places=None, deadline=None
        )
        if len(playing.intersection(group)) > 1:
            tables.append(_lay_table(tournament, group))
            own["table"], own["deadline"] = tables[-1].table_id, deadline
        else:
            own["places"] = [1 if player in playing else None for player in group]
        paired.append(own)
    return paired, tables


class Director:
    def __init__(self, rooms: RoomRegistry) -> None:
        self._rooms = rooms
        self._database = rooms.database
        self._worker = Workers(1, niceness=5)
        self._started_at = now()

    async def advance(self) -> None:
        moment = now()
        # A deadline that passed before this process started is not held against anyone at once.
        earliest = self._started_at if moment < self._started_at + _GRACE else 0
        due = partial(tournaments.pairings_to_settle, earliest=earliest, now=moment)
        for own in await self._database.read(due):
            with suppress(Refusal):
                await self._settle(own)
        for id in await self._database.read(lambda c: tournaments.due(c, now())):
            with suppress(Conflict, BrokenExecutor):
                await self._pair(id)

    async def _settle(self, own: OpenPairing) -> None:
        if own.table_status == "waiting":
            await self._rooms.room(own.table_id).run(upkeep.start_without_absentees)
            return
        tables = await self._database.read(lambda c: queries.summaries(c, [own.table_id]))
        places = _places(own.players, tables.get(own.table_id))
        await self._database.write(lambda c: tournaments.settle(c, own, places, now()))

    async def _pair(self, id: str) -> None:
        tournament = await self._database.read(lambda c: tournaments.load(c, id))
        # Another process may have paired it since it was found due.
        is_due = tournament.due_at is not None and tournament.due_at <= now()
        if not is_due or any(own["places"] is None for own in tournament.pairings):
            return
        if groups := await self._worker.run(pairing.next_round, tournament):
            laid = _lay_round(tournament, groups)
            await self._database.write(lambda c: tournaments.start_round(c, tournament, *laid))
        else:
            await self._database.write(lambda c: tournaments.end(c, tournament))

    def close(self) -> None:
        self._worker.close()
