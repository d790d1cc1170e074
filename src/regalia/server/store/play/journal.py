"""Writes tables' changes. Those that arrive together share one transaction, and one disk sync."""

import asyncio
import time
from functools import partial

from sqlalchemy import Connection

from regalia.host.refusal import Refusal
from regalia.server.store.channel import News, notify
from regalia.server.store.database import Conflict, Database
from regalia.server.store.play.changes import Change, write_changes

_MAX_BATCH = 200


class Journal:
    def __init__(self, database: Database, process_id: str) -> None:
        self._database = database
        self._process_id = process_id
        self._waiting: list[tuple[Change, asyncio.Future[None]]] = []
        self._flusher: asyncio.Task[None] | None = None
        # For the metrics.
        self.written = self.failed = 0
        self.seconds = 0.0

    async def commit(self, change: Change) -> None:
        """Returns once the change is durable. Raises Conflict or a Refusal if it is not."""
        done = asyncio.get_running_loop().create_future()
        self._waiting.append((change, done))
        if self._flusher is None or self._flusher.done():
            self._flusher = asyncio.create_task(self._flush())
        await done

    async def drain(self) -> None:
        """Returns once all that was handed in so far has been written, or has failed."""
        if self._flusher:
            await asyncio.wait([self._flusher])

    async def _flush(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting[:_MAX_BATCH], self._waiting[_MAX_BATCH:]
            await self._write_batch(batch)

    async def _write_batch(self, batch: list[tuple[Change, asyncio.Future[None]]]) -> None:
        failure, began = None, time.monotonic()
        try:
            await self._database.write(partial(self._write, [change for change, _ in batch]))
        except Exception as error:
            is_database_away = isinstance(error, Refusal) and error.code == "storage-unavailable"
            # Any other failure may be one change's alone, and must not refuse the others.
            if len(batch) > 1 and not is_database_away:
                for item in batch:
                    await self._write_batch([item])
                return
            failure = error
        self.seconds += time.monotonic() - began
        self.written += 0 if failure else len(batch)
        self.failed += len(batch) if failure and not isinstance(failure, Conflict) else 0
        for _, done in batch:
            if done.done():
                continue
            if failure:
                done.set_exception(failure)
            else:
                done.set_result(None)

    def _write(self, changes: list[Change], connection: Connection) -> None:
        write_changes(connection, changes)
        if self._database.is_shared:
            news: News = {
                "from": self._process_id,
                "changed": [change.table_id for change in changes if change.entries],
                "chats": [change.table_id for change in changes if not change.entries],
            }
            notify(connection, news)
