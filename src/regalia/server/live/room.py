"""A table in memory. It takes one change at a time, and stores it before anyone is told."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from typing import TypeVar

from sqlalchemy import Connection

from regalia.core.errors import RegaliaError
from regalia.host.limits import Limits
from regalia.host.live.bot_turns import BotTurns, Spawn
from regalia.host.live.timekeeper import Timekeeper
from regalia.host.refusal import Refusal
from regalia.host.schemas.tables import ChatMessage, Presence
from regalia.host.table import chat, rematches
from regalia.host.table.access import require_seat
from regalia.host.table.entries import (
    Create,
    Entry,
    Step,
)
from regalia.host.table.names import Label, Names, form_key
from regalia.host.table.steps import Command, overdue, require_room, take
from regalia.host.table.table import Table
from regalia.server.live.subscribers import Subscriber, Subscribers
from regalia.server.store.database import Conflict, Database, log
from regalia.server.store.people import names
from regalia.server.store.play import queries
from regalia.server.store.play.changes import chat_change, table_change
from regalia.server.store.play.chat import latest_lines
from regalia.server.store.play.journal import Journal
from regalia.server.workers.bots import BotWorkers

T = TypeVar("T")

_ATTEMPTS = 5
_RETRY_SECONDS = 1.0
# When another process made the last change, it gets this long to make the bot's move.
_GRACE_SECONDS = 3.0


@dataclass(frozen=True)
class Services:
    database: Database
    journal: Journal
    bot_workers: BotWorkers
    limits: Limits
    spawn: Spawn
    room: Callable[[str], "Room"]
    rooms_of_chat: Callable[[str], list["Room"]]
    report_presence: Callable[[str, Presence], None]
    closing: asyncio.Event


class Room:
    def __init__(self, table_id: str, services: Services) -> None:
        self.id = table_id
        self.services = services
        self.subscribers = Subscribers(lambda here: services.report_presence(table_id, here))
        self.time = Timekeeper(lambda: services.spawn(self._run_until_stored(self._check_deadline)))
        self.last_used = time.monotonic()
        self.version = 0
        # These two are known once the table has been read.
        self.chat_id: str | None = None
        self.named_ids: set[str | None] = set()
        self._lines: list[chat.Line] = []
        self._lock = asyncio.Lock()
        # The table may differ from the stored log only while the lock is held. None means that it
        # must be read again.
        self._table: Table | None = None
        # This event exists only while a request is waiting for the table to change.
        self._changed: asyncio.Event | None = None
        self._bots = BotTurns(services.bot_workers, services.spawn, self._run_until_stored)

    @property
    def is_busy(self) -> bool:
        return bool(self.subscribers.connected) or self._lock.locked()

    @property
    def is_loaded(self) -> bool:
        return self._table is not None

    @asynccontextmanager
    async def visit(self) -> AsyncIterator[Table]:
        """Gives the table as it is stored, and holds off changes until the block ends."""
        self.last_used = time.monotonic()
        async with self._lock:
            yield await self._current()

    async def create(self, terms: Create) -> None:
        """Stores a new table. Raises Conflict if it exists."""
        async with self._lock:
            created = Entry(self.time.now(), terms)
            await self._append(Table(self.id, created), [], [created])

    async def do(
        self, command: Command, answer: Callable[[Table], T], label: Label | None = None
    ) -> T:
        """Runs and stores a command, and returns `answer(table)`.

        `label` is stored too if the command seats someone.
        """
        self.last_used = time.monotonic()
        async with self._lock:
            table = await self._obey(command, label)
            answered = answer(table)
        if withdrawal := rematches.withdrawal(table):
            earlier_id, withdraw = withdrawal
            await self.services.room(earlier_id).run(withdraw)
        return answered

    async def run(self, command: Command) -> None:
        await self.do(command, lambda _: None)

    async def _obey(self, command: Command, label: Label | None) -> Table:
        for _ in range(_ATTEMPTS):
            with suppress(Conflict):
                table = await self._current()
                if late := overdue(table, self.time.now()):
                    await self._append(table, late, [])
                await self._append(table, command(table), [], label)
                return table
        raise Refusal("storage-unavailable")

    async def say(self, token_hash: str | None, text: str, key: str | None) -> None:
        for _ in range(_ATTEMPTS):
            with suppress(Conflict):
                chat_id = await self._add_line(token_hash, text, key)
                for room in self.services.rooms_of_chat(chat_id):
                    if room is not self:
                        await room.refresh(with_people=True)
                return
            await self.refresh(with_people=True)
        raise Refusal("storage-unavailable")

    async def _add_line(self, token_hash: str | None, text: str, key: str | None) -> str:
        """Stores a chat line, and returns the chat's id.

        Raises Conflict if another room has added a line first.
        """
        async with self.visit() as table:
            seat, limits = table.seats[require_seat(table, token_hash)], self.services.limits
            if line := chat.next_line(self._lines, seat, text, key, self.time.now(), limits):
                # The seat may have moved to this player since the names were read.
                self.named_ids |= chat.writers([line])
                await self.services.journal.commit(chat_change(table.chat_id, line))
                self._lines = [*self._lines, line][-chat.SHOWN_LINES :]
                self._show_chat(table)
            return table.chat_id

    async def chat_messages(self) -> list[ChatMessage]:
        async with self.visit() as table:
            if self.services.database.is_shared:
                await self._show_new_names(table)
            return self.subscribers.chat

    async def wait_for_news(self, version: int, seconds: float) -> None:
        async with self.visit() as table:
            if table.version != version or self.services.closing.is_set():
                return
            self._changed = changed = self._changed or asyncio.Event()
        with suppress(TimeoutError):
            await asyncio.wait_for(changed.wait(), seconds)

    def _wake_waiters(self) -> None:
        if self._changed:
            self._changed.set()
            self._changed = None

    async def admit(self, subscriber: Subscriber) -> None:
        async with self.visit() as table:
            self.subscribers.admit(subscriber, table, self.time.now())

    def dismiss(self, subscriber: Subscriber) -> None:
        self.subscribers.dismiss(subscriber)
        self.last_used = time.monotonic()

    async def refresh(self, with_people: bool = False) -> None:
        """Loads the table or reads its new entries, in the background. It raises no refusal.

        With `with_people` it also reads the names and the chat again, and shows what has changed.
        """
        try:
            async with self._lock:
                table = await self._current()
                if with_people:
                    await self._show_new_names(table)
        except Refusal as refusal:
            if refusal.code == "table-damaged":
                with suppress(Refusal):
                    await self.services.database.write(lambda c: queries.stop_waking(c, self.id))

    def close(self) -> None:
        """Stops the bots and the timer, and answers the requests that wait for a change."""
        self._wake_waiters()
        self._bots.stop()
        self.time.stop()

    async def forget(self) -> None:
        """Drops the table from memory, after its rows were changed other than through its log."""
        # A read that began before the change would otherwise bring the old table back.
        async with self._lock:
            self._table, self._lines = None, []

    async def _current(self) -> Table:
        table, database = self._table, self.services.database
        if table is not None and not database.is_shared:
            return table
        version = table.version if table else 0
        try:
            entries = await database.read(lambda c: queries.log_after(c, self.id, version))
            if table is None and not entries:
                raise Refusal("table-not-found")
            self._table = None
            current = table or Table(self.id, entries.pop(0))
            seating = current.sitters
            for entry in entries:
                current.apply(entry)
        except Refusal:
            raise
        except Exception as error:
            log.error("table %s is damaged: %r", self.id, error)
            raise Refusal("table-damaged") from None
        if table is None or current.sitters != seating:
            await self._read_names_and_chat(current)
        self._publish(current, _GRACE_SECONDS if table and entries else 0)
        return current

    async def _append(
        self, table: Table, steps: list[Step], applied: list[Entry], label: Label | None = None
    ) -> None:
        if not steps and not applied:
            return
        require_room(table, steps, self.services.limits)
        # If the write fails, or its outcome is unknown, the stored log decides what happened.
        self._table = None
        was_over, seating = table.status == "over", [] if applied else table.sitters
        applied += take(table, steps, self.time.now())
        just_ended = table.status == "over" and not was_over
        await self.services.journal.commit(table_change(table, applied, just_ended, label))
        if table.sitters != seating:
            await self._read_names_and_chat(table)
        self._publish(table, 0)

    def _publish(self, table: Table, grace: float) -> None:
        self._table = table
        self.time.has_seen(table.updated_at)
        if table.version != self.version:
            self.version = table.version
            self._wake_waiters()
            self.subscribers.show(table, self.time.now())
        self._set_alarm(table, grace)

    async def _read_names_and_chat(self, table: Table) -> bool:
        """Reads the chat and the names, and tells whether a name at the table has changed."""
        # A player who is renamed during the read must find this room.
        self.chat_id, self.named_ids = table.chat_id, self.named_ids | table.named_ids

        def read(connection: Connection) -> tuple[list[chat.Line], Names]:
            lines = latest_lines(connection, table.chat_id)
            return lines, names.look_up(connection, table.named_ids | chat.writers(lines))

        self._lines, found = await self.services.database.read(read)
        self.named_ids |= chat.writers(self._lines)
        keys = {*table.named_ids, *map(form_key, table.players)}
        has_changed = any(found.get(key or "") != table.names.get(key or "") for key in keys)
        table.name_players(found)
        self._show_chat(table)
        return has_changed

    async def _show_new_names(self, table: Table) -> None:
        if await self._read_names_and_chat(table):
            self.subscribers.show(table, self.time.now(), again=True)

    def _show_chat(self, table: Table) -> None:
        self.subscribers.show_chat(table, chat.shown(self._lines, table.sitters, table.names))

    def _set_alarm(self, table: Table, grace: float) -> None:
        if not self.services.closing.is_set():
            self.time.ring_at(table.alarm_at)
            self._bots.follow(table, grace)

    def _check_deadline(self, table: Table) -> list[Step]:
        """Only sets the timer again, since `do` has already logged whatever was overdue."""
        self._set_alarm(table, 0)
        return []

    async def _run_until_stored(self, command: Command) -> None:
        while True:
            try:
                # Cancelling a bot's thinking must not cut a write short.
                await asyncio.shield(self.services.spawn(self.run(command)))
                return
            except RegaliaError as error:
                if error.code != "storage-unavailable":
                    raise
                await asyncio.sleep(_RETRY_SECONDS)
