"""Reads of logs and lists."""

import orjson
from sqlalchemy import Connection, bindparam, delete, insert, select, update

from regalia.host.schemas.answers import TableList
from regalia.host.schemas.tables import ChatMessage, Summary
from regalia.host.table import lists
from regalia.host.table.chat import shown, writers
from regalia.host.table.entries import Entry
from regalia.host.table.table import Table, rebuild
from regalia.server.store.people import names
from regalia.server.store.play import chat
from regalia.server.store.schema.play import entries, sittings, tables, unfinished
from regalia.server.store.schema.ratings import rating_changes
from regalia.server.store.summaries import readable

PAGE = 50

_LOG_AFTER = (
    select(entries.c.version, entries.c.kind, entries.c.at, entries.c.data)
    .where(entries.c.table_id == bindparam("id"), entries.c.version > bindparam("after"))
    .order_by(entries.c.version)
)


def log_after(connection: Connection, table_id: str, version: int) -> list[Entry]:
    """The table's entries after `version`.

    Raises ValueError, KeyError or TypeError if the log is damaged.
    """
    rows = connection.execute(_LOG_AFTER, {"id": table_id, "after": version}).all()
    if rows and rows[-1].version != version + len(rows):
        raise ValueError("the log has a gap")
    return [Entry.read(row.at, row.kind, orjson.loads(row.data)) for row in rows]


def load_table(connection: Connection, table_id: str) -> Table | None:
    """Rebuilds the table from its log, with its players' names.

    Returns None if it is gone, or its log is damaged.
    """
    try:
        table = rebuild(table_id, log_after(connection, table_id, 0))
    except (ValueError, LookupError, TypeError, AttributeError, AssertionError):
        return None
    table.name_players(names.look_up(connection, table.named_ids))
    return table


def due_tables(connection: Connection, now: int, limit: int) -> list[str]:
    query = select(tables.c.id).where(tables.c.due_at <= now).order_by(tables.c.due_at)
    return list(connection.scalars(query.limit(limit)))


def stop_waking(connection: Connection, table_id: str) -> None:
    connection.execute(update(tables).where(tables.c.id == table_id).values(due_at=None))


def _shown(
    connection: Connection, stored: list[lists.StoredSummary], reader: str | None = None
) -> list[Summary]:
    """The summaries as `reader` sees them, with the names that the players have now."""
    known = names.look_up(connection, lists.named_ids(stored))
    return [lists.shown(summary, known, reader) for summary in stored]


def open_tables(connection: Connection, opened_after: int) -> list[Summary]:
    query = select(tables.c.summary).where(tables.c.open_since > opened_after)
    texts = connection.scalars(query.order_by(tables.c.open_since.desc()).limit(PAGE))
    return _shown(connection, readable(texts))


def tables_of_guest(
    connection: Connection, guest: str, is_over: bool, before: str | None
) -> TableList:
    """One page of a player's tables. `is_over` asks for the games that have their result."""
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
    found = _shown(connection, readable(row.summary for row in rows[:PAGE]), guest)
    for summary in found:
        summary["rating_change"] = changes.get((summary["id"], lists.rated_seat(summary, guest)))
    return {"tables": found, "next": rows[PAGE - 1].sort_key if len(rows) > PAGE else None}


def _stored(connection: Connection, table_ids: list[str]) -> list[lists.StoredSummary]:
    return readable(connection.scalars(select(tables.c.summary).where(tables.c.id.in_(table_ids))))


def summaries(
    connection: Connection, table_ids: list[str], reader: str | None = None
) -> dict[str, Summary]:
    """The summaries by table id. With `reader`, they are as that player's own lists show them."""
    found = _shown(connection, _stored(connection, table_ids), reader)
    return {summary["id"]: summary for summary in found}


def unfinished_tables(connection: Connection) -> list[Summary]:
    """The newest tables that are waiting or being played."""
    query = (
        select(tables.c.summary)
        .join_from(unfinished, tables, tables.c.id == unfinished.c.table_id)
        .where(tables.c.status != "closed")
        .order_by(unfinished.c.created_at.desc())
    )
    return _shown(connection, readable(connection.scalars(query.limit(PAGE))))


def chat_at(connection: Connection, table_id: str) -> list[ChatMessage]:
    """The last lines, as they show at that table. A damaged or deleted table has none."""
    if (table := load_table(connection, table_id)) is None:
        return []
    lines = chat.latest_lines(connection, table.chat_id)
    return shown(lines, table.sitters, names.look_up(connection, writers(lines)))


def try_writing(connection: Connection) -> None:
    """Writes as much as a move does, and leaves nothing behind."""
    connection.execute(
        insert(entries), {"table_id": "", "version": 0, "kind": "", "at": 0, "data": ""}
    )
    connection.execute(delete(entries).where(entries.c.table_id == ""))
