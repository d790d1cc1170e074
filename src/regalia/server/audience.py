"""Those who follow a table live."""

import asyncio
import time
from collections.abc import Callable, Iterable

from regalia.core.errors import RegaliaError
from regalia.core.game import aids_of
from regalia.core.rules import Json
from regalia.server.refusal import Refusal, body_of, status_of
from regalia.server.store.journal import to_json
from regalia.server.table import reports
from regalia.server.table.table import Table

TOO_SLOW = 4408
_MAX_UNSENT = 256
# Spectators are counted at most this often, so that a crowd costs each of them few messages.
_RECOUNT_SECONDS = 0.5


def error_message(error: RegaliaError, key: object = None) -> str:
    return to_json({"type": "error", "status": status_of(error), **body_of(error), "key": key})


class Listener:
    """One socket's views and its unsent messages. Telling it never waits."""

    def __init__(self, token_hashes: list[str | None], version: int, wants_aids: bool) -> None:
        # By index in the client's list. None asks for the spectator's view.
        self.token_hashes = dict(enumerate(token_hashes))
        self.version = version
        self.wants_aids = wants_aids
        self.has_state = False
        self.held: list[int] = []
        self._unsent: asyncio.Queue[str] = asyncio.Queue()
        self._close_code: asyncio.Future[int] = asyncio.get_running_loop().create_future()

    def tell(self, message: str) -> None:
        if self._unsent.qsize() < _MAX_UNSENT:
            self._unsent.put_nowait(message)
        else:
            self.close(TOO_SLOW)

    async def next_message(self) -> str:
        return await self._unsent.get()

    def close(self, code: int = 1000) -> None:
        if not self._close_code.done():
            self._close_code.set_result(code)

    async def closed(self) -> int:
        return await self._close_code

    def seats(self, table: Table) -> list[int | None]:
        """The views that it is owed. A token that has stopped working is reported and dropped."""
        seats: list[int | None] = []
        for index, token_hash in list(self.token_hashes.items()):
            seat = table.seat_of(token_hash)
            if seat is None and token_hash not in (None, table.host_hash):
                del self.token_hashes[index]
                self.tell(error_message(Refusal("seat-lost", index=index)))
            elif seat not in seats:
                seats.append(seat)
        return seats or [None]


class Audience:
    def __init__(self, on_presence: Callable[[Json], None]) -> None:
        self.listeners: set[Listener] = set()
        self._on_presence = on_presence
        self.here: Json = {"online": [], "spectators": 0}
        # Who is connected to the other processes, by process.
        self.elsewhere: dict[str, Json] = {}
        self._recount: asyncio.TimerHandle | None = None

    def admit(self, listener: Listener, table: Table, now: int) -> None:
        self._send_state([listener], table, now)
        self.listeners.add(listener)
        before = self.here
        self._count_soon(listener)
        if self.here == before:
            listener.tell(to_json(self._with_others(self._head_count())))

    def dismiss(self, listener: Listener) -> None:
        self.listeners.discard(listener)
        self._count_soon(listener)

    def show(self, table: Table, now: int) -> None:
        self._send_state(self.listeners, table, now)
        self._count()

    def _send_state(self, listeners: Iterable[Listener], table: Table, now: int) -> None:
        """To each that lacks it."""
        made: dict[tuple[int | None, int, bool], str] = {}
        common = reports.common_state(table, now)
        for listener in listeners:
            seats = listener.seats(table)
            listener.held = [seat for seat in seats if seat is not None]
            if listener.has_state and listener.version == table.version:
                continue
            for seat in seats:
                key = (seat, listener.version, listener.wants_aids)
                if key not in made:
                    state = reports.state(table, seat, listener.version, common)
                    if listener.wants_aids and table.has_started:
                        state["aids"] = aids_of(table.game, seat, bool(state["legal_moves"]))
                    made[key] = to_json({"type": "state", **state})
                listener.tell(made[key])
            listener.version, listener.has_state = table.version, True

    def _count_soon(self, moved: Listener) -> None:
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

    def _head_count(self) -> Json:
        online = {seat for listener in self.listeners for seat in listener.held}
        spectators = sum(not listener.held for listener in self.listeners)
        return {"online": sorted(online), "spectators": spectators}

    def _count(self) -> None:
        if (here := self._head_count()) != self.here:
            self.here = here
            self.tell_all(self.presence())
            self._on_presence(here)

    def note_elsewhere(self, process: str, presence: Json) -> None:
        before = self.presence()
        self.elsewhere[process] = presence | {"heard": time.monotonic()}
        if self.presence() != before:
            self.tell_all(self.presence())

    def forget_silent(self, seconds: float) -> None:
        """Drops the listeners of processes that have stopped reporting."""
        for process, presence in list(self.elsewhere.items()):
            if time.monotonic() - presence["heard"] > seconds:
                del self.elsewhere[process]
                self.tell_all(self.presence())

    def presence(self) -> Json:
        return self._with_others(self.here)

    def _with_others(self, here: Json) -> Json:
        parts = [here, *self.elsewhere.values()]
        online = sorted({seat for part in parts for seat in part["online"]})
        spectators = sum(part["spectators"] for part in parts)
        return {"type": "presence", "online": online, "spectators": spectators}

    def tell_all(self, message: Json) -> None:
        text = to_json(message)
        for listener in self.listeners:
            listener.tell(text)
