"""Carries a change to a player, or an admin's act, to every table that it concerns."""

import asyncio
from functools import partial
from typing import assert_never

from regalia.host.table import upkeep
from regalia.host.wall_clock import now
from regalia.server.live.registry import RoomRegistry
from regalia.server.store.club import chores
from regalia.server.store.club.chores import Chore
from regalia.server.store.people import players

_PATIENCE_SECONDS = 5


class Chores:
    def __init__(self, rooms: RoomRegistry) -> None:
        self._rooms = rooms
        self._database = rooms.database
        self._running: dict[str, asyncio.Task[None]] = {}

    async def do_those_due(self) -> None:
        for chore in await self._database.read(lambda c: chores.due(c, now())):
            self.start(chore)

    async def do(self, chore: Chore | None) -> None:
        """Starts the chore, and waits a few seconds at most.

        A longer one goes on in the background.
        """
        if chore:
            await asyncio.wait([self.start(chore)], timeout=_PATIENCE_SECONDS)

    def start(self, chore: Chore) -> asyncio.Task[None]:
        if chore.id not in self._running:
            self._running[chore.id] = task = self._rooms.spawn(self._work(chore))
            task.add_done_callback(lambda _: self._running.pop(chore.id))
        return self._running[chore.id]

    async def _work(self, chore: Chore) -> None:
        subject = chore.subject
        match chore.kind:
            case "close":
                await self._rooms.run_if_there(subject, upkeep.close)
            case "annul":
                await self._rooms.run_if_there(subject, upkeep.annul)
            case "sign-out":
                for table_id in await self._tables_of(chore):
                    await self._rooms.run_if_there(
                        table_id, lambda t: upkeep.revoke(t, subject, chore.device)
                    )
            case "ban":
                await self._ban(chore)
            case "rename":
                await self._rooms.show_new_name(subject)
            case "block":
                await self._block(subject)
            case "erase":
                await self._rooms.show_new_name(subject)
                await self._erase(chore)
            case _:
                assert_never(chore.kind)
        await self._database.write(lambda c: chores.note_done(c, chore, now()))

    async def _tables_of(self, chore: Chore) -> list[str]:
        return await self._database.read(lambda c: chores.tables_of(c, chore.subject, chore.device))

    async def _ban(self, chore: Chore) -> None:
        """Expels a banned player from their tables.

        That includes seats that were moved to another device, since those still bear the player's
        name and rating.
        """
        expel = partial(upkeep.expel, guest=chore.subject, with_moved_seats=True)
        for table_id in await self._tables_of(chore):
            member = await self._database.read(lambda c: players.member(c, chore.subject))
            if member and member["standing"] == "banned":
                await self._rooms.run_if_there(table_id, expel)

    async def _erase(self, chore: Chore) -> None:
        """Resigns an erased player's games and ends their tokens. Their data are gone already."""
        guest = chore.subject
        for table_id in await self._tables_of(chore):
            await self._rooms.run_if_there(table_id, lambda table: upkeep.expel(table, guest))
            await self._database.write(
                partial(chores.forget_visits, guest=guest, table_id=table_id)
            )

    async def _block(self, guest: str) -> None:
        blocked = await self._database.read(lambda c: players.blocked_by(c, guest))
        for table_id in await self._database.read(lambda c: chores.waiting_tables_of(c, guest)):
            await self._rooms.run_if_there(
                table_id, lambda table: upkeep.keep_apart(table, guest, blocked)
            )
