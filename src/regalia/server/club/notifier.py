"""Sends the notices that have come due. A move only notes them, and never waits for one."""

import asyncio
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from sqlalchemy import Connection

from regalia.host.schemas.tables import Summary
from regalia.host.wall_clock import now
from regalia.server.club import push
from regalia.server.live.registry import RoomRegistry
from regalia.server.schemas.players import NoticeKind
from regalia.server.store.database import log
from regalia.server.store.people import credentials, notices
from regalia.server.store.people.notices import Notice
from regalia.server.store.play import queries
from regalia.server.store.play.changes import to_json

_THREADS = 8
_MOST_IN_FLIGHT = 200
_ATTEMPTS = 5
_FIRST_WAIT = 15
# A player who has the table open gets no notice. Their phone may just have gone to sleep, so the
# notice is considered again after this many seconds.
_SECOND_LOOK = 60
_LIVE_LIFETIME = 600
_LIFETIME = 3 * 86_400
_DRAIN_SECONDS = 3


def true_kinds(connection: Connection, table_id: str, guest: str) -> list[NoticeKind]:
    """The kinds of notice about the table that the player could rightly be shown now."""
    table = queries.summaries(connection, [table_id], guest).get(table_id)
    return _true_kinds(table) if table else []


def _true_kinds(table: Summary) -> list[NoticeKind]:
    if not table["awaits_me"]:
        return []
    if table["status"] != "waiting":
        return ["turn", "clock"]
    has_gap = "declined" in table and any(seat["status"] == "free" for seat in table["seats"])
    return ["declined" if has_gap and table["is_host"] else "invitation"]


def _still_true(connection: Connection, taken: list[Notice]) -> list[tuple[Notice, Summary]]:
    """The notices that still apply, each with its table's summary as its player sees it."""
    by_guest: dict[str, list[Notice]] = {}
    for notice in taken:
        by_guest.setdefault(notice.to.guest, []).append(notice)
    found = []
    for guest, theirs in by_guest.items():
        tables = queries.summaries(connection, [notice.table_id for notice in theirs], guest)
        for notice in theirs:
            if (table := tables.get(notice.table_id)) and notice.kind in _true_kinds(table):
                found.append((notice, table))
    return found


class Notifier:
    def __init__(self, rooms: RoomRegistry, sender: push.Sender) -> None:
        self._rooms = rooms
        self._database = rooms.database
        self._sender = sender
        self._threads = ThreadPoolExecutor(_THREADS, "push")
        self._in_flight: set[asyncio.Task[Any]] = set()
        self._is_closed = False
        self._key: str | None = None
        self.outcomes: Counter[str] = Counter()

    async def key(self) -> str:
        """The private VAPID key. Subscriptions are bound to it, so it lives in the database."""
        if self._key is None:
            fresh = await asyncio.to_thread(push.new_key)
            self._key = await self._database.write(
                lambda c: credentials.server_key(c, "vapid", fresh)
            )
        return self._key

    async def send_those_due(self) -> None:
        if not await self._database.read(lambda c: notices.is_any_due(c, now())) or self._is_closed:
            return
        self._track(self._rooms.spawn(self._take_and_send()))

    def _track(self, task: asyncio.Task[Any]) -> None:
        self._in_flight.add(task)
        task.add_done_callback(self._in_flight.discard)

    async def _take_and_send(self) -> None:
        key, most = await self.key(), max(0, _MOST_IN_FLIGHT - len(self._in_flight))
        taken = await self._database.write(lambda c: notices.take_due(c, now(), most))
        for notice, table in await self._database.read(lambda c: _still_true(c, taken)):
            self._track(self._rooms.spawn(self._deliver(key, notice, table)))

    async def _deliver(self, key: str, notice: Notice, table: Summary) -> None:
        is_live = bool((table["clock"] or {}).get("seconds"))
        is_there = any(self._rooms.is_online(notice.table_id, seat) for seat in table["my_seats"])
        # A daily clock's warning is always sent, since the open tab may have been forgotten.
        if is_there and (notice.kind != "clock" or is_live):
            if notice.kind == "turn" and not notice.attempts:
                await self._put_back(notice, _SECOND_LOOK)
            return
        message = to_json({"kind": notice.kind, "game": table["game"], "table": table["id"]})
        lifetime = _LIVE_LIFETIME if is_live else _LIFETIME
        outcome = await asyncio.get_running_loop().run_in_executor(
            self._threads, self._sender.send, key, notice.to, message, notice.table_id, lifetime
        )
        self.outcomes[outcome.kind] += 1
        if outcome.kind != "sent":
            # A subscription that has ended is an everyday matter.
            say = log.info if outcome.kind == "gone" else log.warning
            say("%s did not take a notice: %s", push.service_of(notice.to.endpoint), outcome.reason)
        if outcome.kind == "gone":
            device, endpoint = notice.to.device, notice.to.endpoint
            await self._database.write(lambda c: notices.unsubscribe(c, device, endpoint))
        elif outcome.kind == "later" and notice.attempts + 1 < _ATTEMPTS:
            await self._put_back(notice, outcome.wait or _FIRST_WAIT << notice.attempts)

    async def _put_back(self, notice: Notice, seconds: int) -> None:
        await self._database.write(lambda c: notices.put_back(c, notice, now() + 1000 * seconds))

    async def close(self) -> None:
        """Finishes sending the notices that it has taken, since no other process will send them."""
        self._is_closed = True
        deadline = asyncio.get_running_loop().time() + _DRAIN_SECONDS
        while self._in_flight and (left := deadline - asyncio.get_running_loop().time()) > 0:
            await asyncio.wait(self._in_flight, timeout=left)
        self._threads.shutdown(wait=False, cancel_futures=True)
