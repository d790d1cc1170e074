"""The club's services in one process, and the work that they do by themselves."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial

from regalia.host import tokens
from regalia.host.refusal import Refusal
from regalia.server.club import expiry, push
from regalia.server.club.chores import Chores
from regalia.server.club.matchmaking import Matchmaker
from regalia.server.club.notifier import Notifier
from regalia.server.club.tournaments.calls import Calls
from regalia.server.club.tournaments.director import Director
from regalia.server.club.tournaments.feeds import Feeds
from regalia.server.live.registry import RoomRegistry
from regalia.server.store.club import expiry as stored
from regalia.server.store.database import Conflict, Database, log
from regalia.server.store.people import credentials

_EXPIRY_SECONDS = 3600
_SPACE_SECONDS = 10


def signing_key(database: Database) -> str:
    """Signs the passes to a private server, and the links to tournaments."""
    with database.writing() as connection:
        return credentials.server_key(connection, "signing", tokens.new_token())


class Club:
    def __init__(self, rooms: RoomRegistry, key: str) -> None:
        self.rooms = rooms
        self.key = key
        self.chores = Chores(rooms)
        self.notifier = Notifier(rooms, push.Sender(rooms.settings))
        self.director = Director(rooms)
        self.matchmaker = Matchmaker(rooms)
        self.feeds = Feeds(rooms.database)
        self.calls = Calls(rooms.database)
        self.is_short_of_space = False

    async def open(self) -> None:
        await self._measure_space()
        for seconds, work in (
            (1, self.chores.do_those_due),
            (0.5, self.notifier.send_those_due),
            (1, self.director.advance),
            (1, self.matchmaker.end_lapsed),
            (1, self.feeds.push),
            (0.5, self.calls.push),
            (_SPACE_SECONDS, self._measure_space),
            (_EXPIRY_SECONDS, partial(expiry.expire, self.rooms)),
        ):
            self.rooms.spawn(_repeat(seconds, work))

    async def close(self) -> None:
        self.director.close()
        await self.notifier.close()

    async def _measure_space(self) -> None:
        database, limits = self.rooms.database, self.rooms.settings.limits
        used, free = await database.read(partial(stored.megabytes, database))
        is_disk_full = free is not None and free < limits.free_megabytes
        was_short, self.is_short_of_space = (
            self.is_short_of_space,
            is_disk_full or used > limits.database_megabytes,
        )
        if self.is_short_of_space and not was_short:
            log.error("space is short, so nothing new is stored but moves; see docs/hosting.md")


async def _repeat(seconds: float, work: Callable[[], Awaitable[object]]) -> None:
    while True:
        try:
            await work()
        except (Refusal, Conflict):
            # The database is unreachable, which is already logged, or another process did the work.
            pass
        except Exception:
            log.exception("the club's background work failed")
        await asyncio.sleep(seconds)
