"""A table in memory. It takes one change at a time, and stores it before any page is told."""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from regalia.device import tables
from regalia.device.documents import LOGS
from regalia.device.store import Change, Store
from regalia.device.thinking import Thinking
from regalia.host import messages
from regalia.host.limits import Limits
from regalia.host.live.bot_turns import BotTurns, Spawn
from regalia.host.live.timekeeper import Timekeeper
from regalia.host.messages import Message
from regalia.host.refusal import Refusal, status_of
from regalia.host.table import rematches, steps
from regalia.host.table.entries import Create, Entry
from regalia.host.table.joining import Joining
from regalia.host.table.steps import Command
from regalia.host.table.table import Table
from regalia.host.table.viewers import Viewer, bring_up_to_date, head_count

Tell = Callable[[Message], None]

_RETRY_SECONDS = 2.0
# When another tab made the last change, it gets this long to make the bot's move.
_GRACE_SECONDS = 3.0
_PASSING_STATUS = 503


class Services(NamedTuple):
    store: Store
    thinking: Thinking
    limits: Limits
    spawn: Spawn
    room: Callable[[str], "Room"]


class Room:
    """Its bots and its timer run only while a page shows the table."""

    def __init__(self, table_id: str, services: Services) -> None:
        self.id = table_id
        self.viewers: dict[Viewer, Tell] = {}
        self.time = Timekeeper(lambda: services.spawn(self._run_until_stored(lambda _: [])))
        self._services = services
        self._bots = BotTurns(services.thinking, services.spawn, self._run_until_stored)
        self._lock = asyncio.Lock()
        # The table, and the stored log that it was built from.
        self._known: tuple[Table, str] | None = None

    async def create(self, terms: Create, joinings: Sequence[Joining] = ()) -> None:
        """Stores a new table with its people seated, in one change, unless it exists.

        No rival waits for the player here, so a game is not lost by leaving it for a week.
        """

        async def add(change: Change) -> None:
            if await change.text(LOGS, self.id) is None:
                created = Entry(self.time.now(), replace(terms, patience_days=None))
                table = Table(self.id, created)
                added = [created, *steps.take(table, [], created.at)]
                for joining in joinings:
                    added += steps.take(table, joining.steps(table), created.at)
                    if label := joining.label(self._services.limits):
                        await tables.add_label(change, label)
                change.put_text(LOGS, self.id, tables.appended(None, added))
                await tables.note_entries(change, table, added)

        await self._services.store.change(add)

    async def table(self) -> Table:
        """The table as it is stored, with any time-out that has come due."""
        return await self.run(lambda _: [])

    async def run(self, command: Command) -> Table:
        """Runs and stores a command."""
        # A page that hangs up, or a bot that is stopped, must not cut a write short.
        table = await asyncio.shield(self._services.spawn(self._run(command)))
        if withdrawal := rematches.withdrawal(table):
            earlier_id, withdraw = withdrawal
            # The player may have deleted the earlier game.
            if await self._services.store.reader().text(LOGS, earlier_id):
                await self._services.room(earlier_id).run(withdraw)
        assert isinstance(table, Table)
        return table

    async def admit(self, viewer: Viewer, tell: Tell) -> None:
        table = await self.table()
        self.viewers[viewer] = tell
        self._publish(table, 0)
        tell(messages.presence(head_count(self.viewers)))
        tell(messages.chat([], replaces=False))

    def dismiss(self, viewer: Viewer) -> None:
        self.viewers.pop(viewer, None)
        if not self.viewers:
            self._bots.stop()
            self.time.stop()

    async def refresh(self) -> None:
        """Shows what another tab, or an import, has changed."""
        try:
            await self._run(lambda _: [], _GRACE_SECONDS)
        except Refusal as refusal:
            for tell in self.viewers.values():
                tell(messages.error(refusal))

    async def _run(self, command: Command, grace: float = 0) -> Table:
        async with self._lock:
            while True:
                storing = partial(self._store_steps, command)
                table, log_text, has_run = await self._services.store.change(storing)
                self._known = table, log_text
                self._publish(table, grace)
                if has_run:
                    return table

    async def _store_steps(self, command: Command, change: Change) -> tuple[Table, str, bool]:
        """Gives the table, its log, and whether the command has run.

        A time-out, or news from another tab, takes a change of its own before the command. It is
        then stored and shown even if the command is refused.
        """
        log_text, has_news = await change.text(LOGS, self.id), False
        if self._known is None or self._known[1] != log_text:
            self._known = await tables.load(change, self.id), log_text or ""
            has_news = bool(self.viewers)
        table, log_text = self._known
        overdue = steps.overdue(table, self.time.now())
        may_run = not overdue and not has_news
        if found := command(table) if may_run else overdue:
            steps.require_room(table, found, self._services.limits)
            # If the write fails, the table is ahead of its log and must be built again.
            self._known = None
            added = steps.take(table, found, self.time.now())
            change.put_text(LOGS, self.id, log_text := tables.appended(log_text, added))
            await tables.note_entries(change, table, added)
        self._name_players(table, await tables.names_of(change, table.named_ids))
        return table, log_text, may_run

    def _name_players(self, table: Table, names: dict[str, str]) -> None:
        if names != table.names:
            table.name_players(names)
            for viewer in self.viewers:
                viewer.has_state = False

    def _publish(self, table: Table, grace: float) -> None:
        self.time.has_seen(table.updated_at)
        if not self.viewers:
            return
        for viewer, message in bring_up_to_date(self.viewers, table, self.time.now(), dict):
            self.viewers[viewer](message)
        self.time.ring_at(table.alarm_at)
        self._bots.follow(table, grace)

    async def _run_until_stored(self, command: Command) -> None:
        """A bot's move or a time-out is tried until the device has room for it."""
        while self.viewers:
            try:
                await self.run(command)
                return
            except Refusal as refusal:
                if status_of(refusal) != _PASSING_STATUS:
                    raise
                await asyncio.sleep(_RETRY_SECONDS)
