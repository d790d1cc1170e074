"""Those who follow a table live."""

import asyncio
import time
from collections.abc import Callable, Iterable

from regalia.host.refusal import Refusal
from regalia.host.schemas.tables import ChatMessage, Presence
from regalia.host.table import reports
from regalia.host.table.table import Table
from regalia.schemas import aids_of
from regalia.server.live.outbox import Outbox, error_message
from regalia.server.store.play.changes import to_json
from regalia.server.store.play.chat import KEPT

# Spectators are counted at most this often, so that a crowd costs each of them few messages.
_RECOUNT_SECONDS = 0.5


def _chat_message(messages: list[ChatMessage], replaces: bool) -> str:
    return to_json({"type": "chat", "messages": messages, "reset": replaces})


class Subscriber(Outbox):
    """The views of a table that one socket follows."""

    def __init__(self, token_hashes: list[str | None], version: int, wants_aids: bool) -> None:
        super().__init__()
        # By index in the client's list. None asks for the spectator's view.
        self.token_hashes = dict(enumerate(token_hashes))
        self.version = version
        self.wants_aids = wants_aids
        self.has_state = False
        self.held: list[int] = []

    def may_read_chat(self, table: Table) -> bool:
        return any(map(table.shows_chat_to, [None, *self.token_hashes.values()]))

    def seats(self, table: Table) -> list[int | None]:
        """The views that it is owed. A token that has stopped working is reported and dropped."""
        seats: list[int | None] = []
        for index, token_hash in list(self.token_hashes.items()):
            seat = table.seat_of(token_hash)
            if seat is None and token_hash is not None and not table.is_host(token_hash):
                del self.token_hashes[index]
                self.tell(error_message(Refusal("seat-lost", index=index)))
            elif seat not in seats:
                seats.append(seat)
        return seats or [None]


class Subscribers:
    def __init__(self, on_presence: Callable[[Presence], None]) -> None:
        self.connected: set[Subscriber] = set()
        # The chat as they have been told it.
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
            subscriber.tell(to_json({"type": "presence", **self._with_others(self._head_count())}))
        subscriber.tell(_chat_message(self.chat if subscriber.may_read_chat(table) else [], False))

    def dismiss(self, subscriber: Subscriber) -> None:
        self.connected.discard(subscriber)
        self._count_soon(subscriber)

    def show_chat(self, table: Table, messages: list[ChatMessage]) -> None:
        """Sends the new lines, or all of them if a line that was sent has changed or gone."""
        last = self.chat[-1]["number"] if self.chat else 0
        added = [message for message in messages if message["number"] > last]
        replaces = [*self.chat, *added][-KEPT:] != messages
        self.chat = messages
        if added or replaces:
            text = _chat_message(messages if replaces else added, replaces)
            for subscriber in self.connected:
                if subscriber.may_read_chat(table):
                    subscriber.tell(text)

    def show(self, table: Table, now: int, again: bool = False) -> None:
        """`again` sends a state to those who have its version too, since a name has changed."""
        for subscriber in self.connected if again else ():
            subscriber.has_state = False
        held = [subscriber.held for subscriber in self.connected]
        self._send_state(self.connected, table, now)
        if held != [subscriber.held for subscriber in self.connected]:
            self._count()

    def _send_state(self, subscribers: Iterable[Subscriber], table: Table, now: int) -> None:
        """To each that lacks it."""
        made: dict[tuple[int | None, int, bool], str] = {}
        common = reports.common_state(table, now)
        for subscriber in subscribers:
            seats = subscriber.seats(table)
            subscriber.held = [seat for seat in seats if seat is not None]
            if subscriber.has_state and subscriber.version == table.version:
                continue
            for seat in seats:
                key = (seat, subscriber.version, subscriber.wants_aids)
                if key not in made:
                    state = reports.state(table, seat, subscriber.version, common)
                    if subscriber.wants_aids and table.has_started:
                        state["aids"] = aids_of(table.game, seat, bool(state["legal_moves"]))
                    made[key] = to_json({"type": "state", **state})
                subscriber.tell(made[key])
            subscriber.version, subscriber.has_state = table.version, True

    def _count_soon(self, moved: Subscriber) -> None:
        """A player's coming or going is told at once, and so is the first of a crowd's."""
        if moved.held or not self._recount:
            self._count()
        if not self._recount:
            self._recount = asyncio.get_running_loop().call_later(
                _RECOUNT_SECONDS, self._count_late
            )

    def _count_late(self) -> None:
        self._recount = None
        self._count()

    def _head_count(self) -> Presence:
        online = {seat for subscriber in self.connected for seat in subscriber.held}
        spectators = sum(not subscriber.held for subscriber in self.connected)
        return {"online": sorted(online), "spectators": spectators}

    def _count(self) -> None:
        if (here := self._head_count()) != self.here:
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
        self.tell_all(to_json({"type": "presence", **self.presence()}))

    def tell_all(self, text: str) -> None:
        for subscriber in self.connected:
            subscriber.tell(text)
