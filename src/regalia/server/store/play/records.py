"""The records of the games that a database holds."""

from collections.abc import Iterator
from contextlib import ExitStack, closing
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import Connection, select

from regalia.host.table import reports
from regalia.server.store import copies
from regalia.server.store.database import (
    Database,
    known_revisions,
    schema_revision,
    upgrade_schema,
)
from regalia.server.store.play import queries
from regalia.server.store.schema.play import replays, tables


def record(connection: Connection, table_id: str) -> str | None:
    """The table's record, or None if its log is damaged."""
    table = queries.load_table(connection, table_id)
    return reports.record(table) if table else None


def records(source: Database, with_running: bool) -> Iterator[tuple[str, str | None]]:
    """Each game that has its result, with its table's id."""
    is_wanted = tables.c.id.in_(select(replays.c.table_id)) | (tables.c.status == "over")
    if with_running:
        is_wanted |= tables.c.status == "playing"
    with ExitStack() as stack:
        connection = stack.enter_context(source.snapshot())
        if schema_revision(connection) != known_revisions()[0]:
            # An older server may be running on it, so only a copy is upgraded.
            path = Path(stack.enter_context(TemporaryDirectory()), "copy.db")
            copies.copy_to_file(connection, path)
            copy = stack.enter_context(closing(Database(str(path))))
            connection = stack.enter_context(copy.rebuilding())
            upgrade_schema(connection)
        query = select(tables.c.id).where(is_wanted).order_by(tables.c.id)
        for table_id in connection.scalars(query).all():
            yield table_id, record(connection, table_id)
