"""Writes tables' changes. Those that arrive together share one transaction, and one disk sync."""

import asyncio
from dataclasses import dataclass, field
from functools import partial

import orjson
from sqlalchemy import Connection, bindparam, delete, insert, update

from regalia.server.schemas.tables import KeyedChatMessage
from regalia.server.store import ratings, schema
from regalia.server.store.channel import News, notify
from regalia.server.store.database import Conflict, Database
from regalia.server.table import reports
from regalia.server.table.entries import Arrange, Claim, Close, Create, Entry, Join, Vacate, Verdict
from regalia.server.table.table import Table

_MAX_BATCH = 200
_RESEATING = Create | Join | Vacate | Arrange | Close | Claim
# By column.
Row = dict[str, object]

_ADD_ENTRY = insert(schema.play.entries)
_UPDATE_TABLE = update(schema.play.tables).where(schema.play.tables.c.id == bindparam("table_id"))


def to_json(data: object) -> str:
    return orjson.dumps(data).decode()


@dataclass
class Change:
    """Rows to write, all made on the event loop so that the writer never touches a live table."""

    table_id: str
    entries: list[Row] = field(default_factory=list)
    table_row: Row | None = None
    is_new: bool = False
    sittings: list[Row] | None = None
    rated: ratings.RatedGame | None = None
    chat_row: Row | None = None


def table_change(table: Table, added: list[Entry], just_ended: bool) -> Change:
    """`table` has already applied the entries."""
    first_version = table.version - len(added) + 1
    change = Change(table.id, is_new=first_version == 1)
    for version, (at, step) in enumerate(added, first_version):
        row = {"table_id": table.id, "version": version, "kind": step.kind, "at": at}
        change.entries.append(row | {"data": to_json(step)})
    is_open = table.listed and any(seat.status == "free" for seat in table.seats)
    change.table_row = {
        "status": table.status,
        "open_since": table.created_at if is_open and table.status == "waiting" else None,
        "due_at": table.due_at,
        "summary": to_json(reports.summary(table)),
    }
    if just_ended or any(isinstance(entry.step, _RESEATING) for entry in added):
        is_over = table.status == "over"
        # A finished game is also in the history of the guest whom it rated.
        guests = {seat.holder for seat in table.seats} | {
            seat.guest for seat in table.seats if is_over
        }
        sort_key = f"{table.updated_at:015}-{table.id}"
        sitting = {"table_id": table.id, "is_over": is_over, "sort_key": sort_key}
        change.sittings = [
            sitting | {"guest": guest} for guest in guests if guest and table.status != "closed"
        ]
    for _, step in added:
        if isinstance(step, Verdict) and step.rated:
            change.rated = ratings.rated_game(table, step.places)
    return change


def chat_change(table_id: str, message: KeyedChatMessage) -> Change:
    row = {"table_id": table_id, "number": message["number"], "message": to_json(message)}
    return Change(table_id, chat_row=row)


class Journal:
    def __init__(self, database: Database, process_id: str) -> None:
        self._database = database
        self._process_id = process_id
        self._waiting: list[tuple[Change, asyncio.Future[None]]] = []
        self._flusher: asyncio.Task[None] | None = None

    async def commit(self, change: Change) -> None:
        """Returns once the change is durable. Raises Conflict or a Refusal if it is not."""
        done = asyncio.get_running_loop().create_future()
        self._waiting.append((change, done))
        if self._flusher is None or self._flusher.done():
            self._flusher = asyncio.create_task(self._flush())
        await done

    async def _flush(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting[:_MAX_BATCH], self._waiting[_MAX_BATCH:]
            await self._write_batch(batch)

    async def _write_batch(self, batch: list[tuple[Change, asyncio.Future[None]]]) -> None:
        failure = None
        try:
            await self._database.write(partial(self._write, [change for change, _ in batch]))
        except Exception as error:
            if isinstance(error, Conflict) and len(batch) > 1:
                for item in batch:
                    await self._write_batch([item])
                return
            failure = error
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
            news: News = {"from": self._process_id, "changed": [own.table_id for own in changes]}
            notify(connection, news)


def write_changes(connection: Connection, changes: list[Change]) -> None:
    if entries := [row for change in changes for row in change.entries]:
        connection.execute(_ADD_ENTRY, entries)
    updated = [
        {"table_id": change.table_id, **change.table_row}
        for change in changes
        if change.table_row and not change.is_new
    ]
    if updated:
        connection.execute(_UPDATE_TABLE, updated)
    for change in changes:
        _write_rare_parts(connection, change)


def _write_rare_parts(connection: Connection, change: Change) -> None:
    if change.is_new and change.table_row:
        connection.execute(insert(schema.play.tables), {"id": change.table_id, **change.table_row})
    if change.sittings is not None and not change.is_new:
        at_table = schema.play.sittings.c.table_id == change.table_id
        connection.execute(delete(schema.play.sittings).where(at_table))
    if change.sittings:
        connection.execute(insert(schema.play.sittings), change.sittings)
    if change.rated:
        ratings.rate(connection, change.rated)
    if change.chat_row:
        connection.execute(insert(schema.play.chat), change.chat_row)
