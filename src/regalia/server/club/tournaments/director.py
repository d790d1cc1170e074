"""Runs the tournaments. Each step follows from what is stored, so any process can take it, and a
crash between two steps loses neither."""

import asyncio
from concurrent.futures import BrokenExecutor
from contextlib import suppress
from functools import partial

from sqlalchemy import Connection

from regalia.host.refusal import Refusal
from regalia.host.table import verdict
from regalia.host.table.entries import Step
from regalia.host.table.table import Table
from regalia.host.wall_clock import now
from regalia.server.club.tournaments import tables
from regalia.server.club.tournaments.pairing import next_round, rounds_left
from regalia.server.club.tournaments.tables import Places, RollCall
from regalia.server.live.registry import RoomRegistry
from regalia.server.store.club import pairings, tournaments
from regalia.server.store.club.pairings import OpenPairing
from regalia.server.store.database import Conflict
from regalia.server.workers.pool import Workers

# After a restart, those who could not come while the server was down get this long.
_GRACE = 60_000
# Damage shows only when a table is loaded, so each open one is loaded this often.
_PATROL = 600_000


def _needs_attention(roll: RollCall) -> bool:
    pairing = roll.pairing
    if pairing.has_ended or pairing.table_status not in ("waiting", "playing"):
        return True
    if pairing.table_status == "waiting":
        return roll.is_late or roll.is_called_off or bool(roll.gone)
    # Every game here has a clock. The server stops waking a table only once it is found damaged.
    return pairing.table_due_at is None


def _settle(settled: OpenPairing, places: Places | None, connection: Connection) -> None:
    """Ends a pairing. The round's last one starts the pause, unless that round is the last."""
    id = settled.tournament
    is_running = tournaments.lock(connection, id) == "running"
    if not pairings.settle(connection, settled, places) or not is_running:
        return
    if not pairings.still_open(connection, id):
        tournament = tournaments.load(connection, id)
        pause = tournament.terms["pause_seconds"] if rounds_left(tournament) else 0
        tournaments.change(connection, id, due_at=now() + 1000 * pause)


class Director:
    def __init__(self, rooms: RoomRegistry) -> None:
        self._rooms = rooms
        self._database = rooms.database
        self._worker = Workers(1, niceness=5)
        self._started_at = now()
        # By tournament, so that a slow pairing holds up no other tournament's tables.
        self._pairing: dict[str, asyncio.Task[None]] = {}
        # When each open table was last loaded for its check.
        self._patrolled_at: dict[str, int] = {}

    async def advance(self) -> None:
        rolls = await self._database.read(partial(self._roll_calls, None))
        await self._attend_all([roll for roll in rolls if _needs_attention(roll)])
        await self._attend_all(self._next_to_patrol(rolls))
        for id in await self._database.read(lambda c: tournaments.due(c, now())):
            if id not in self._pairing:
                self._pairing[id] = self._rooms.spawn(self._pair_while_due(id))

    async def attend_to(self, id: str, withdrawn: str | None = None) -> None:
        """Applies a change to one tournament's tables at once, before a game can start there."""
        rolls = await self._database.read(partial(self._roll_calls, id))
        for roll in rolls:
            if withdrawn in roll.gone:
                with suppress(Refusal):
                    room = self._rooms.room(roll.pairing.table_id)
                    await room.run(partial(tables.stand_up, player=withdrawn))
        await self._attend_all([roll for roll in rolls if _needs_attention(roll)])

    def _roll_calls(self, id: str | None, connection: Connection) -> list[RollCall]:
        moment, found = now(), pairings.still_open(connection, id)
        gone = tournaments.not_playing(connection, {pairing.tournament for pairing in found})
        # A deadline that passed before this process started is not held against anyone at once.
        earliest = self._started_at if moment < self._started_at + _GRACE else 0
        rolls = []
        for pairing in found:
            statuses = gone.get(pairing.tournament, {})
            missing = {player: statuses[player] for player in pairing.players if player in statuses}
            rolls.append(RollCall(pairing, missing, earliest <= pairing.deadline <= moment))
        return rolls

    def _next_to_patrol(self, rolls: list[RollCall]) -> list[RollCall]:
        """At most one table is checked for damage each time, since loading it delays the others."""
        known = self._patrolled_at
        self._patrolled_at = {
            roll.pairing.table_id: known.get(roll.pairing.table_id, 0) for roll in rolls
        }
        for roll in rolls:
            if self._patrolled_at[roll.pairing.table_id] < now() - _PATROL:
                self._patrolled_at[roll.pairing.table_id] = now()
                return [roll]
        return []

    async def _attend_all(self, rolls: list[RollCall]) -> None:
        """Attends to each open pairing. One that fails now is tried again at the next advance."""
        for roll in rolls:
            with suppress(Refusal, Conflict):
                await self._attend(roll)

    async def _attend(self, roll: RollCall) -> None:
        absentees: list[str] = []

        def command(table: Table) -> list[Step]:
            absentees[:] = roll.absentees(table)
            return roll.steps(table)

        def outcome(table: Table) -> tuple[bool, Places | None]:
            has_ended = table.status == "closed" or verdict.result(table) is not None
            return has_ended, roll.places_if_closed(table)

        try:
            has_ended, places = await self._rooms.room(roll.pairing.table_id).do(command, outcome)
        except Refusal as refusal:
            if refusal.code not in ("table-damaged", "table-not-found"):
                raise
            has_ended, places = True, roll.places_if_lost()

        def store(connection: Connection) -> None:
            if has_ended:
                _settle(roll.pairing, places, connection)
            tournaments.mark_absent(
                connection, roll.pairing.tournament, roll.pairing.round, absentees
            )

        if has_ended or absentees:
            await self._database.write(store)

    async def _pair_while_due(self, id: str) -> None:
        """Pairs rounds for as long as one is due.

        A round that holds only wins by default is over at once, so the next may follow.
        """
        try:
            with suppress(Conflict, BrokenExecutor):
                while await self._pair(id):
                    pass
        finally:
            del self._pairing[id]

    async def _pair(self, id: str) -> bool:
        tournament = await self._database.read(lambda c: tournaments.load(c, id))
        # Another process may have paired it since it was found due.
        is_due = tournament.due_at is not None and tournament.due_at <= now()
        if not is_due or tournament.is_in_round:
            return False
        can_start = tournament.round or len(tournament.entrants) > 1
        if can_start and (groups := await self._worker.run(next_round, tournament)):
            paired, laid = tables.lay_round(tournament, groups)
            await self._database.write(
                lambda c: tournaments.start_round(c, tournament, paired, laid)
            )
            return not laid
        await self._database.write(lambda c: tournaments.end(c, tournament))
        return False

    def close(self) -> None:
        self._worker.close()
