"""A table in memory. It takes one change at a time: append durably, confirm, then tell."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from typing import Any, TypeVar

from sqlalchemy import Connection

from regalia.core.errors import RegaliaError
from regalia.schemas import View, view_of
from regalia.server.live.subscribers import Subscriber, Subscribers, chat_message
from regalia.server.refusal import Refusal
from regalia.server.schemas.tables import ChatMessage, KeyedChatMessage, Presence
from regalia.server.settings import Limits
from regalia.server.store import queries
from regalia.server.store.changes import chat_change, table_change
from regalia.server.store.database import Conflict, Database, log
from regalia.server.store.journal import Journal
from regalia.server.table import playing
from regalia.server.table.entries import (
    Close,
    ClubStep,
    Concede,
    Create,
    Desert,
    Entry,
    Move,
    Rematch,
    Rename,
    Resign,
    Start,
    Step,
    Substitute,
    Timeout,
)
from regalia.server.table.steps import overdue, take
from regalia.server.table.table import Table
from regalia.server.workers.bots import BotWorkers

T = TypeVar("T")
Command = Callable[[Table], list[Step]]

_ATTEMPTS = 5
_RETRY_SECONDS = 1.0
# How long a bot's move is left to the process that made the last change.
_GRACE_SECONDS = 3.0
_ALWAYS_TAKEN = (
    Start | Move | Timeout | Resign | Substitute | Concede | Desert | Rematch | Close | ClubStep
)


def now() -> int:
    return time.time_ns() // 1_000_000


def _without_keys(messages: list[KeyedChatMessage]) -> list[ChatMessage]:
    return [
        {
            "number": own["number"],
            "seat": own["seat"],
            "name": own["name"],
            "guest": own.get("guest"),
            "text": own["text"],
            "at": own["at"],
        }
        for own in messages
        if own["text"]
    ]


def _rewrites_chat(entries: list[Entry]) -> bool:
    return any(isinstance(entry.step, Rename) for entry in entries)


@dataclass(frozen=True)
class Services:
    database: Database
    journal: Journal
    bot_workers: BotWorkers
    limits: Limits
    spawn: Callable[[Coroutine[Any, Any, object]], asyncio.Task[Any]]
    report_presence: Callable[[str, Presence], None]
    closing: asyncio.Event


class Room:
    def __init__(self, table_id: str, services: Services) -> None:
        self.id = table_id
        self.services = services
        self.subscribers = Subscribers(lambda here: services.report_presence(table_id, here))
        self.chat: list[KeyedChatMessage] = []
        self.last_used = time.monotonic()
        self.version = 0
        self._lock = asyncio.Lock()
        # Ahead of the database only while the lock is held. None means that it must be read again.
        self._table: Table | None = None
        # There is one only while somebody waits for news.
        self._changed: asyncio.Event | None = None
        # A bot's thinking, and the version of the position that it is about.
        self._thinker: asyncio.Task[None] | None = None
        self._thinking_of: int | None = None
        self._timer: asyncio.TimerHandle | None = None
        self._rings_at = 0

    @property
    def is_busy(self) -> bool:
        return bool(self.subscribers.connected) or self._lock.locked()

    @property
    def is_loaded(self) -> bool:
        return self._table is not None

    @asynccontextmanager
    async def visit(self) -> AsyncIterator[Table]:
        """The table as it is stored, held still."""
        self.last_used = time.monotonic()
        async with self._lock:
            yield await self._current()

    async def create(self, terms: Create) -> None:
        """Raises Conflict if the table exists."""
        async with self._lock:
            created = Entry(now(), terms)
            await self._append(Table(self.id, created), [], [created])

    async def do(self, command: Command, answer: Callable[[Table], T]) -> T:
        self.last_used = time.monotonic()
        async with self._lock:
            for _ in range(_ATTEMPTS):
                with suppress(Conflict):
                    table = await self._current()
                    if late := overdue(table, now()):
                        await self._append(table, late, [])
                    await self._append(table, command(table), [])
                    return answer(table)
        raise Refusal("storage-unavailable")

    async def run(self, command: Command) -> None:
        await self.do(command, lambda _: None)

    async def say(self, token_hash: str | None, text: str, key: str | None) -> None:
        for _ in range(_ATTEMPTS):
            async with self.visit() as table:
                seat = playing.require_seat(table, token_hash)
                if key and any(message["key"] == key for message in self.chat):
                    return None
                number = self._last_chat_number() + 1
                if number > self.services.limits.log_entries:
                    raise Refusal("table-log-full")
                message = KeyedChatMessage(
                    number=number,
                    seat=seat,
                    name=table.seats[seat].name,
                    guest=table.seats[seat].guest,
                    key=key,
                    text=text,
                    at=now(),
                )
                try:
                    await self.services.journal.commit(chat_change(self.id, message))
                except Conflict:
                    self._table = None
                    continue
                return self._hear([message])
        raise Refusal("storage-unavailable")

    def chat_messages(self) -> list[ChatMessage]:
        return _without_keys(self.chat)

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
            self.subscribers.admit(subscriber, table, now())
            subscriber.tell(chat_message(self.chat_messages()))

    def dismiss(self, subscriber: Subscriber) -> None:
        self.subscribers.dismiss(subscriber)
        self.last_used = time.monotonic()

    async def refresh(self) -> None:
        """Loads the table or catches up with it, where nobody is waiting for an answer."""
        try:
            async with self._lock:
                await self._current()
        except Refusal as refusal:
            if refusal.code == "table-damaged":
                with suppress(Refusal):
                    await self.services.database.write(lambda c: queries.stop_waking(c, self.id))

    def close(self) -> None:
        """Stops acting by itself, and answers those who wait for news."""
        self._wake_waiters()
        for alarm in (self._thinker, self._timer):
            if alarm:
                alarm.cancel()

    def forget(self) -> None:
        """The stored table has been changed by other means than its log."""
        self._table, self.chat = None, []

    async def _current(self) -> Table:
        table, database = self._table, self.services.database
        if table is not None and not database.is_shared:
            return table
        version, chat_number = table.version if table else 0, self._last_chat_number()

        def read(connection: Connection) -> tuple[list[Entry], list[KeyedChatMessage]]:
            entries = queries.log_after(connection, self.id, version)
            heard = 0 if _rewrites_chat(entries) else chat_number
            return entries, queries.chat_after(connection, self.id, heard)

        try:
            entries, messages = await database.read(read)
            if table is None and not entries:
                raise Refusal("table-not-found")
            self._table = None
            current = table or Table(self.id, entries.pop(0))
            for entry in entries:
                current.apply(entry)
        except Refusal:
            raise
        except Exception as error:
            log.error("table %s is damaged: %r", self.id, error)
            raise Refusal("table-damaged") from None
        self._publish(current, _GRACE_SECONDS if table and entries else 0)
        self._hear(messages, _rewrites_chat(entries))
        return current

    async def _append(self, table: Table, steps: list[Step], applied: list[Entry]) -> None:
        if not steps and not applied:
            return
        is_full = table.version >= self.services.limits.log_entries
        if is_full and not isinstance(steps[-1], _ALWAYS_TAKEN):
            raise Refusal("table-log-full")
        # If the write fails, or its outcome is unknown, the stored log decides what happened.
        self._table = None
        was_over = table.status == "over"
        applied += take(table, steps, now())
        just_ended = table.status == "over" and not was_over
        await self.services.journal.commit(table_change(table, applied, just_ended))
        if _rewrites_chat(applied):
            read = self.services.database.read
            self._hear(await read(lambda c: queries.chat_after(c, self.id, 0)), replaces=True)
        self._publish(table, 0)

    def _publish(self, table: Table, grace: float) -> None:
        self._table = table
        if table.version != self.version:
            self.version = table.version
            self._wake_waiters()
            self.subscribers.show(table, now())
        self._set_alarm(table, grace)

    def _last_chat_number(self) -> int:
        return self.chat[-1]["number"] if self.chat else 0

    def _hear(self, messages: list[KeyedChatMessage], replaces: bool = False) -> None:
        if messages:
            self.chat = messages if replaces else (self.chat + messages)[-queries.CHAT_KEPT :]
            self.subscribers.tell_all(chat_message(_without_keys(messages), replaces))

    def _set_alarm(self, table: Table, grace: float) -> None:
        if self.services.closing.is_set():
            return
        bot = table.bot_to_move
        self._set_timer(None if bot else table.due_at)
        # A bot thinks on while its position lasts, whatever else happens at the table.
        position = table.position_version if bot else None
        if position == self._thinking_of:
            return
        self._thinking_of = position
        if self._thinker:
            self._thinker.cancel()
        if bot:
            view = view_of(table.game, table.to_move)
            thinking = self._think(bot, view, table.position_version, grace)
            self._thinker = self.services.spawn(thinking)

    def _set_timer(self, deadline: int | None) -> None:
        """A timer that rings too early is set again then, so most moves can leave it as it is."""
        if deadline is None or (self._timer and self._rings_at <= deadline):
            return
        if self._timer:
            self._timer.cancel()
        self._rings_at = deadline
        self._timer = asyncio.get_running_loop().call_later((deadline - now()) / 1000, self._ring)

    def _ring(self) -> None:
        self._timer = None
        self.services.spawn(self._insist(self._look_at_the_clock))

    def _look_at_the_clock(self, table: Table) -> list[Step]:
        """`do` has already logged whatever was overdue."""
        self._set_alarm(table, 0)
        return []

    async def _think(self, bot: str, view: View, position_version: int, grace: float) -> None:
        await asyncio.sleep(grace)
        try:
            move = await self.services.bot_workers.choose(bot, view)
            await self._insist(lambda table: playing.bot_move(table, position_version, move))
        except Refusal:
            raise
        except Exception as error:
            if bot == "random":
                raise
            other = "random" if bot == "greedy" else "greedy"
            log.error("%s failed at table %s, and %s plays on: %r", bot, self.id, other, error)
            # The error's text might name a secret card, so the table learns only its kind.
            cause = type(error).__name__
            await self._insist(lambda t: playing.substitute(t, position_version, other, cause))
            await self._think(other, view, position_version, 0)

    async def _insist(self, command: Command) -> None:
        while True:
            try:
                # Cancelling a bot's thinking must not cut a write short.
                await asyncio.shield(self.services.spawn(self.run(command)))
                return
            except RegaliaError as error:
                if error.code != "storage-unavailable":
                    raise
                await asyncio.sleep(_RETRY_SECONDS)
