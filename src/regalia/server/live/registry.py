"""The rooms of one process. Each is loaded when needed or due, and dropped when idle."""

import asyncio
import re
import time
from contextlib import suppress
from functools import partial

from regalia.host import tokens
from regalia.host.live.background import Background
from regalia.host.refusal import Refusal
from regalia.host.schemas.tables import Presence
from regalia.host.table.steps import Command
from regalia.host.wall_clock import now
from regalia.server.live.room import Room, Services
from regalia.server.settings import Settings
from regalia.server.store import channel
from regalia.server.store.database import Database, log
from regalia.server.store.play import queries
from regalia.server.store.play.journal import Journal
from regalia.server.workers.bots import BotWorkers
from regalia.server.workers.studies import StudyWorkers

_SWEEP_SECONDS = 1.0
# Each process repeats who is online this often, and is forgotten after missing a few.
_PRESENCE_SECONDS = 5.0
_TABLES_A_NOTICE = 100


def _log_failure(error: BaseException) -> None:
    if not isinstance(error, Refusal):
        log.error("a background task failed", exc_info=error)


class RoomRegistry:
    def __init__(self, settings: Settings, database: Database) -> None:
        self.settings = settings
        self.database = database
        self.rooms: dict[str, Room] = {}
        self._id = tokens.new_id()
        self._background = Background(_log_failure)
        self.spawn = self._background.spawn
        self._unreported: dict[str, Presence] = {}
        # By table and other process: the seats online there, and when it last said so. This
        # includes tables that have no room in this process.
        self._online_elsewhere: dict[str, dict[str, tuple[list[int], float]]] = {}
        self.bot_workers = BotWorkers(settings.bot_workers, settings.bot_seconds)
        self.study_workers = StudyWorkers(settings.bot_workers, settings.limits.waiting_studies)
        self.journal = Journal(database, self._id)
        self._services = Services(
            database,
            self.journal,
            self.bot_workers,
            settings.limits,
            self.spawn,
            self.room,
            self._rooms_of_chat,
            self._report_presence,
            asyncio.Event(),
        )

    def open(self) -> None:
        self.spawn(self._sweep_for_ever())
        if self.database.is_shared:
            self.spawn(channel.listen(self.database, self._on_news, self._catch_up))
            self.spawn(self._repeat_presence())

    def stop_work(self) -> None:
        """Lets every request that is waiting for something have its answer now."""
        self._services.closing.set()
        for room in self.rooms.values():
            room.close()
        self.bot_workers.close()
        self.study_workers.close()

    async def close(self) -> None:
        self.stop_work()
        await self.journal.drain()
        await self._background.stop()
        self.database.close()

    def room(self, table_id: str) -> Room:
        if table_id not in self.rooms:
            if not re.fullmatch("[a-z0-9]{1,32}", table_id):
                raise Refusal("table-not-found")
            self.rooms[table_id] = Room(table_id, self._services)
        room = self.rooms[table_id]
        room.last_used = time.monotonic()
        return room

    def _rooms_of_chat(self, chat_id: str) -> list[Room]:
        return [room for room in self.rooms.values() if room.chat_id == chat_id]

    async def show_new_name(self, guest: str) -> None:
        """Has every table in memory, in any process, look the player up again."""
        if self.database.is_shared:
            news: channel.News = {"from": self._id, "renamed": guest}
            await self.database.write(partial(channel.notify, news=news))
        await self._look_up_again(guest)

    async def _look_up_again(self, guest: str) -> None:
        for room in [room for room in self.rooms.values() if guest in room.named_ids]:
            await room.refresh(with_people=True)

    def is_online(self, table_id: str, seat: int) -> bool:
        """Whether the seat's player has the table open, through any process."""
        room, heard = self.rooms.get(table_id), self._online_elsewhere.get(table_id, {})
        is_here = room is not None and seat in room.subscribers.here["online"]
        return is_here or any(seat in online for online, _ in heard.values())

    async def run_if_there(self, table_id: str, command: Command) -> None:
        """Runs the command at a table, unless that is gone or damaged."""
        room = self.room(table_id)
        try:
            await room.run(command)
        except Refusal as refusal:
            if refusal.code not in ("table-not-found", "table-damaged"):
                raise
        self.let_go(room)

    def let_go(self, room: Room) -> None:
        """Has a room dropped soon unless someone uses it, since a chore may load thousands."""
        room.last_used = time.monotonic() - self.settings.limits.idle_seconds + 2 * _SWEEP_SECONDS

    async def _sweep_for_ever(self) -> None:
        while True:
            self._look_at_rooms()
            with suppress(Refusal):
                await self._wake_due_tables()
            await asyncio.sleep(_SWEEP_SECONDS)

    def _look_at_rooms(self) -> None:
        """Rings the timers that are late, and drops the rooms that are idle."""
        moment = time.monotonic()
        for room in list(self.rooms.values()):
            room.time.ring_if_late()
            patience = self.settings.limits.idle_seconds if room.version else _SWEEP_SECONDS
            if room.subscribers.connected and not room.is_loaded:
                self.spawn(room.refresh())
            elif not room.is_busy and moment - room.last_used > patience:
                room.close()
                del self.rooms[room.id]

    async def _wake_due_tables(self) -> None:
        """Finds the bots' turns and the deadlines of tables that are not in memory."""
        # Tables whose bots are already thinking are due too, so the limit leaves room for them.
        begun_by_requests = self.bot_workers.waiting - self.bot_workers.deciding[""]
        most = self.settings.limits.waiting_bots + begun_by_requests
        for table_id in await self.database.read(lambda c: queries.due_tables(c, now(), most)):
            if not self.room(table_id).is_loaded:
                await self.room(table_id).refresh()

    def _catch_up(self) -> None:
        for room in self.rooms.values():
            self.spawn(room.refresh(with_people=True))

    def _on_news(self, news: channel.News) -> None:
        if news["from"] == self._id:
            return
        for table_id in news.get("changed", []):
            if table_id in self.rooms:
                self.spawn(self.rooms[table_id].refresh())
        for chat_id in news.get("chats", []):
            for chatting in self._rooms_of_chat(chat_id):
                self.spawn(chatting.refresh(with_people=True))
        if guest := news.get("renamed"):
            self.spawn(self._look_up_again(guest))
        for table_id, presence in news.get("presence", {}).items():
            heard = self._online_elsewhere.setdefault(table_id, {})
            heard[news["from"]] = presence["online"], time.monotonic()
            if room := self.rooms.get(table_id):
                if news["from"] not in room.subscribers.elsewhere:
                    self._report_presence(table_id, room.subscribers.here)
                room.subscribers.note_elsewhere(news["from"], presence)

    def _report_presence(self, table_id: str, here: Presence) -> None:
        if self.database.is_shared:
            if not self._unreported:
                self.spawn(self._announce_presence())
            self._unreported[table_id] = here

    async def _announce_presence(self) -> None:
        reports, self._unreported = list(self._unreported.items()), {}
        for start in range(0, len(reports), _TABLES_A_NOTICE):
            part = dict(reports[start : start + _TABLES_A_NOTICE])
            news: channel.News = {"from": self._id, "presence": part}
            await self.database.write(partial(channel.notify, news=news))

    async def _repeat_presence(self) -> None:
        while True:
            await asyncio.sleep(_PRESENCE_SECONDS)
            oldest = time.monotonic() - 3 * _PRESENCE_SECONDS
            self._online_elsewhere = {
                table_id: fresh
                for table_id, heard in self._online_elsewhere.items()
                if (
                    fresh := {
                        process: report for process, report in heard.items() if report[1] > oldest
                    }
                )
            }
            for room in self.rooms.values():
                room.subscribers.forget_silent(3 * _PRESENCE_SECONDS)
                if room.subscribers.connected:
                    self._report_presence(room.id, room.subscribers.here)
