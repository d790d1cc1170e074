"""Backups and exports, taken from a live database."""

from collections.abc import Iterator

from sqlalchemy import insert, select

from regalia.core.errors import BadOption
from regalia.server.store import queries, schema
from regalia.server.store.database import Database
from regalia.server.table import reports
from regalia.server.table.table import rebuild


def copy_database(source: Database, target: Database) -> int:
    """Copies one moment of `source` into an empty database, and counts its tables."""
    target.migrate()
    copied = {}
    with source.snapshot() as reading, target.writing() as writing:
        for table in schema.metadata.sorted_tables:
            if writing.execute(select(table).limit(1)).first():
                raise BadOption("bad-value", "the target already holds data", field="target")
            rows = reading.execute(select(table).execution_options(yield_per=5000)).mappings()
            copied[table.name] = 0
            for part in rows.partitions():
                writing.execute(insert(table), [dict(row) for row in part])
                copied[table.name] += len(part)
    return copied["tables"]


def records(source: Database, statuses: list[str]) -> Iterator[tuple[str, str | None]]:
    """Each game's table id with its record, which is None if its log is damaged."""
    query = select(schema.tables.c.id).where(schema.tables.c.status.in_(statuses))
    with source.snapshot() as connection:
        for table_id in connection.scalars(query.order_by(schema.tables.c.id)).all():
            try:
                table = rebuild(table_id, queries.log_after(connection, table_id, 0))
                yield table_id, reports.record(table)
            except (ValueError, LookupError, TypeError, AttributeError, AssertionError):
                yield table_id, None
