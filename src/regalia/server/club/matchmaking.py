"""Seats together two players who want the same game.

A seek is a row that its player renews every few seconds, so any process can serve it. No table
exists until two players are ready. If one of them then leaves without having sat down, the table
is closed.
"""

import secrets
from functools import partial

from sqlalchemy import Connection

from regalia.host import tokens
from regalia.host.schemas.tables import ClockTerms
from regalia.host.table import steps, upkeep, waiting
from regalia.host.table.entries import Entry, Step
from regalia.host.table.seat import Seat
from regalia.host.table.table import Table
from regalia.host.wall_clock import now
from regalia.server.live.registry import RoomRegistry
from regalia.server.schemas.players import SeekState
from regalia.server.store.club import seeks
from regalia.server.store.club.seeks import Seek
from regalia.server.store.play.changes import Change, table_change, write_changes

_CLOCK: ClockTerms = {"seconds": 600, "increment": 10, "days": None}


def _started_table(game: str, guests: list[str]) -> Change:
    """A running game, at which each player gets a token by sitting down."""
    seats = [Seat(None, guest, tokens.unknown_hash(), "present", given_keys={}) for guest in guests]
    secrets.SystemRandom().shuffle(seats)
    terms = waiting.creation(
        game,
        seats,
        {},
        invite_hash=tokens.unknown_hash(),
        host_hash=tokens.unknown_hash(),
        wait_for_host=False,
        listed=False,
        rated=True,
        clock=_CLOCK,
    )
    created = Entry(now(), terms)
    table = Table(tokens.new_id(), created)
    return table_change(table, [created, *steps.take(table, [], created.at)], just_ended=False)


def _close_unless_seated(guest: str, table: Table) -> list[Step]:
    has_not_come = any(seat.holder == guest and not seat.keys for seat in table.seats)
    return upkeep.close(table) if has_not_come else []


class Matchmaker:
    def __init__(self, rooms: RoomRegistry) -> None:
        self._rooms = rooms
        self._database = rooms.database
        self._lapse_ms = 1000 * rooms.settings.limits.seek_seconds

    async def renew(self, seek: Seek, is_ready: bool) -> SeekState:
        return await self._database.write(partial(self._renew, seek, is_ready))

    def _renew(self, seek: Seek, is_ready: bool, connection: Connection) -> SeekState:
        table_id = seeks.renew(connection, seek, is_ready, now())
        # A player who has been silent for half of a seek's life has probably gone.
        lately = now() - self._lapse_ms // 2
        rival = is_ready and not table_id and seeks.lock_ready_rival(connection, seek, lately)
        if rival:
            change = _started_table(seek.game, [seek.guest, rival])
            write_changes(connection, [change])
            table_id = change.table_id
            for paired in (seek, Seek(rival, seek.game)):
                seeks.note_table(connection, paired, table_id)
        has_rival = bool(table_id) or seeks.has_rival(connection, seek, lately)
        return {"table": table_id, "has_rival": has_rival}

    async def leave(self, seek: Seek) -> None:
        """Ends the seek. It is read again if it gets a table at the last moment."""
        while found := await self._database.read(lambda c: seeks.find(c, seek)):
            if await self._end(found):
                return

    async def end_lapsed(self) -> None:
        for seek in await self._database.read(lambda c: seeks.lapsed(c, now() - self._lapse_ms)):
            await self._end(seek)

    async def _end(self, seek: Seek) -> bool:
        """The table is dealt with first, so that a crash in between leaves the work to be found."""
        if seek.table_id:
            await self._rooms.run_if_there(seek.table_id, partial(_close_unless_seated, seek.guest))
        return await self._database.write(lambda c: seeks.remove(c, seek))
