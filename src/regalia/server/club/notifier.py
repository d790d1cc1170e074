"""Sends the notices that have come due. A move only notes them, and never waits for one."""

import asyncio
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from regalia.server.club import push
from regalia.server.live.registry import RoomRegistry
from regalia.server.live.room import now
from regalia.server.schemas.tables import Summary
from regalia.server.store import credentials, notices, queries
from regalia.server.store.changes import to_json
from regalia.server.store.database import log
from regalia.server.store.notices import Notice

_THREADS = 8
_MOST_IN_FLIGHT = 200
_ATTEMPTS = 5
_FIRST_WAIT = 15
# A player who is at the table needs no notice, but may only seem to be: a phone has just slept.
_SECOND_LOOK = 60
_LIVE_LIFETIME = 600
_LIFETIME = 3 * 86_400
_DRAIN_SECONDS = 3


def _seats_concerned(notice: Notice, table: Summary) -> list[int]:
    """There are none if the notice is no longer true."""
    seats = table["seats"]
    own = [at for at, seat in enumerate(seats) if seat.get("holder") == notice.to.guest]
    if notice.kind != "invitation":
        return [at for at in own if at == table["to_move"] and seats[at]["status"] == "present"]
    awaits_host = all(seat["status"] == "present" for seat in seats)
    awaited = [at for at in own if awaits_host or seats[at]["status"] == "invited"]
    return awaited if table["status"] == "waiting" else []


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
        table_ids = [notice.table_id for notice in taken]
        tables = await self._database.read(lambda c: queries.summaries(c, table_ids))
        for notice in taken:
            if table := tables.get(notice.table_id):
                self._track(self._rooms.spawn(self._deliver(key, notice, table)))

    async def _deliver(self, key: str, notice: Notice, table: Summary) -> None:
        if not (seats := _seats_concerned(notice, table)):
            return
        is_live = bool((table["clock"] or {}).get("seconds"))
        is_there = self._rooms.is_online(notice.table_id, seats[0])
        # A tab that was left open for days must not cost the game.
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
        if outcome.kind == "gone":
            device, endpoint = notice.to.device, notice.to.endpoint
            await self._database.write(lambda c: notices.unsubscribe(c, device, endpoint))
        elif outcome.kind == "later" and notice.attempts + 1 < _ATTEMPTS:
            await self._put_back(notice, outcome.wait or _FIRST_WAIT << notice.attempts)
        elif outcome.kind != "sent":
            log.warning("%s did not take a notice", notice.to.endpoint.split("/")[2])

    async def _put_back(self, notice: Notice, seconds: int) -> None:
        await self._database.write(lambda c: notices.put_back(c, notice, now() + 1000 * seconds))

    async def close(self) -> None:
        """Those that it has taken are no other process's to send, so it finishes them."""
        self._is_closed = True
        deadline = asyncio.get_running_loop().time() + _DRAIN_SECONDS
        while self._in_flight and (left := deadline - asyncio.get_running_loop().time()) > 0:
            await asyncio.wait(self._in_flight, timeout=left)
        self._threads.shutdown(wait=False, cancel_futures=True)
