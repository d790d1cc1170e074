"""Those who follow a table live."""

import asyncio
import time
from collections.abc import Callable, Iterable

from regalia.host import messages
from regalia.host.schemas.requests import Hello
from regalia.host.schemas.tables import ChatMessage, Presence
from regalia.host.table import chat
from regalia.host.table.table import Table
from regalia.host.table.viewers import Viewer, bring_up_to_date, head_count
from regalia.server.live.outbox import Outbox
from regalia.server.store.play.changes import to_json

# The number of spectators is sent at most this often, or a crowd would flood itself.
_RECOUNT_SECONDS = 0.5


class Subscriber(Viewer, Outbox):
    """One socket at a table."""

    def __init__(self, hello: Hello) -> None:
        Viewer.__init__(self, hello)
        Outbox.__init__(self)


class Subscribers:
    def __init__(self, on_presence: Callable[[Presence], None]) -> None:
        self.connected: set[Subscriber] = set()
        # The chat as it was last sent to the subscribers.
        self.chat: list[ChatMessage] = []
        self._on_presence = on_presence
        self.here: Presence = {"online": [], "spectators": 0}
        # Who is connected to the other processes, by process.
        self.elsewhere: dict[str, Presence] = {}
        self._heard: dict[str, float] = {}
        self._recount: asyncio.TimerHandle | None = None

    def admit(self, subscriber: Subscriber, table: Table, now: int) -> None:
        self._send_state([subscriber], table, now)
        self.connected.add(subscriber)
        before = self.here
        self._count_soon(subscriber)
        if self.here == before:
            present = self._with_others(head_count(self.connected))
            subscriber.tell(to_json(messages.presence(present)))
        lines = self.chat if subscriber.may_read_chat(table) else []
        subscriber.tell(to_json(messages.chat(lines, replaces=False)))

    def dismiss(self, subscriber: Subscriber) -> None:
        self.connected.discard(subscriber)
        self._count_soon(subscriber)

    def show_chat(self, table: Table, current: list[ChatMessage]) -> None:
        lines, replaces = chat.news(self.chat, current)
        self.chat = current
        if lines or replaces:
            text = to_json(messages.chat(lines, replaces))
            for subscriber in self.connected:
                if subscriber.may_read_chat(table):
                    subscriber.tell(text)

    def show(self, table: Table, now: int, again: bool = False) -> None:
        """Sends the table's state to the subscribers.

        With `again`, even those who have this version get its state, as after a renaming.
        """
        for subscriber in self.connected if again else ():
            subscriber.has_state = False
        held = [subscriber.held for subscriber in self.connected]
        self._send_state(self.connected, table, now)
        if held != [subscriber.held for subscriber in self.connected]:
            self._count()

    def _send_state(self, subscribers: Iterable[Subscriber], table: Table, now: int) -> None:
        for subscriber, text in bring_up_to_date(subscribers, table, now, to_json):
            subscriber.tell(text)

    def _count_soon(self, moved: Subscriber) -> None:
        """Reports who is connected: at once for a player's coming or going, and in batches for
        spectators'.
        """
        if moved.held or not self._recount:
            self._count()
        if not self._recount:
            self._recount = asyncio.get_running_loop().call_later(
                _RECOUNT_SECONDS, self._count_late
            )

    def _count_late(self) -> None:
        self._recount = None
        self._count()

    def _count(self) -> None:
        if (here := head_count(self.connected)) != self.here:
            self.here = here
            self._tell_presence()
            self._on_presence(here)

    def note_elsewhere(self, process: str, presence: Presence) -> None:
        before = self.presence()
        self.elsewhere[process] = presence
        self._heard[process] = time.monotonic()
        if self.presence() != before:
            self._tell_presence()

    def forget_silent(self, seconds: float) -> None:
        """Drops the subscribers of processes that have stopped reporting."""
        for process, heard in list(self._heard.items()):
            if time.monotonic() - heard > seconds:
                del self.elsewhere[process], self._heard[process]
                self._tell_presence()

    def presence(self) -> Presence:
        return self._with_others(self.here)

    def _with_others(self, here: Presence) -> Presence:
        parts = [here, *self.elsewhere.values()]
        online = sorted({seat for part in parts for seat in part["online"]})
        spectators = sum(part["spectators"] for part in parts)
        return {"online": online, "spectators": spectators}

    def _tell_presence(self) -> None:
        self.tell_all(to_json(messages.presence(self.presence())))

    def tell_all(self, text: str) -> None:
        for subscriber in self.connected:
            subscriber.tell(text)
