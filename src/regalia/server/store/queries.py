"""Reads of logs and lists."""

from typing import Any

import orjson
from sqlalchemy import Connection, bindparam, delete, insert, select, update

from regalia.server.schemas.answers import TableList
from regalia.server.schemas.tables import KeyedChatMessage, Summary
from regalia.server.store.schema.play import (
    chat,
    entries,
    sittings,
    tables,
    unfinished,
)
from regalia.server.store.schema.ratings import rating_changes
from regalia.server.table.entries import STEP_OF_KIND, Entry

PAGE = 50
CHAT_KEPT = 200

_LOG_AFTER = (
    select(entries.c.version, entries.c.kind, entries.c.at, entries.c.data)
    .where(entries.c.table_id == bindparam("id"), entries.c.version > bindparam("after"))
    .order_by(entries.c.version)
)
_CHAT_AFTER = (
    select(chat.c.message)
    .where(chat.c.table_id == bindparam("id"), chat.c.number > bindparam("after"))
    .order_by(chat.c.number.desc())
    .limit(CHAT_KEPT)
)


def log_after(connection: Connection, table_id: str, version: int) -> list[Entry]:
    """Raises ValueError, KeyError or TypeError if the log is damaged."""
    rows = connection.execute(_LOG_AFTER, {"id": table_id, "after": version}).all()
    if rows and rows[-1].version != version + len(rows):
        raise ValueError("the log has a gap")
    return [Entry(row.at, STEP_OF_KIND[row.kind](**orjson.loads(row.data))) for row in rows]


def chat_after(connection: Connection, table_id: str, number: int) -> list[KeyedChatMessage]:
    texts = connection.scalars(_CHAT_AFTER, {"id": table_id, "after": number}).all()
    return _readable(list(reversed(texts)))


def _readable(texts: list[str]) -> list[Any]:
    """One damaged row must not spoil a list."""
    found = []
    for text in texts:
        try:
            found.append({**orjson.loads(text)})
        except (ValueError, TypeError):
            continue
    return found


def due_tables(connection: Connection, now: int, limit: int) -> list[str]:
    query = select(tables.c.id).where(tables.c.due_at <= now).order_by(tables.c.due_at)
    return list(connection.scalars(query.limit(limit)))


def stop_waking(connection: Connection, table_id: str) -> None:
    connection.execute(update(tables).where(tables.c.id == table_id).values(due_at=None))


def open_tables(connection: Connection, opened_after: int) -> list[Summary]:
    query = select(tables.c.summary).where(tables.c.open_since > opened_after)
    return _readable(
        list(connection.scalars(query.order_by(tables.c.open_since.desc()).limit(PAGE)))
    )


def tables_of_guest(
    connection: Connection, guest: str, is_over: bool, before: str | None
) -> TableList:
    query = (
        select(tables.c.id, tables.c.summary, sittings.c.sort_key)
        .join_from(sittings, tables, tables.c.id == sittings.c.table_id)
        .where(sittings.c.guest == guest, sittings.c.is_over == is_over)
        .order_by(sittings.c.sort_key.desc())
        .limit(PAGE + 1)
    )
    rows = connection.execute(query.where(sittings.c.sort_key < before) if before else query).all()
    listed = rating_changes.c.table_id.in_([row.id for row in rows])
    changes = {
        (change.table_id, change.seat): change.after - change.before
        for change in connection.execute(select(rating_changes).where(listed))
    }
    summaries: list[Summary] = _readable([row.summary for row in rows[:PAGE]])
    for summary in summaries:
        listed_seats = list(enumerate(summary["seats"]))
        rated = [at for at, seat in listed_seats if seat["guest"] == guest]
        held = [at for at, seat in listed_seats if seat.get("holder", seat["guest"]) == guest]
        change = changes.get((summary["id"], rated[0])) if rated else None
        summary["my_seats"] = sorted({*held, *rated}) if is_over else held
        summary["rating_change"] = change
    return {"tables": summaries, "next": rows[PAGE - 1].sort_key if len(rows) > PAGE else None}


def summaries(connection: Connection, table_ids: list[str]) -> dict[str, Summary]:
    texts = connection.scalars(select(tables.c.summary).where(tables.c.id.in_(table_ids)))
    return {summary["id"]: summary for summary in _readable(list(texts))}


def unfinished_tables(connection: Connection) -> list[Summary]:
    """The newest that are waiting or being played."""
    query = (
        select(tables.c.summary)
        .join_from(unfinished, tables, tables.c.id == unfinished.c.table_id)
        .where(tables.c.status != "closed")
        .order_by(unfinished.c.created_at.desc())
    )
    return _readable(list(connection.scalars(query.limit(PAGE))))


def whole_chat(connection: Connection, table_id: str) -> list[Any]:
    query = select(chat.c.message).where(chat.c.table_id == table_id).order_by(chat.c.number)
    return _readable(list(connection.scalars(query)))


def try_writing(connection: Connection) -> None:
    """Writes as much as a move does, and leaves nothing behind."""
    connection.execute(
        insert(entries), {"table_id": "", "version": 0, "kind": "", "at": 0, "data": ""}
    )
    connection.execute(delete(entries).where(entries.c.table_id == ""))
