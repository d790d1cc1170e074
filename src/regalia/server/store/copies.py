"""Backups and exports, taken from a live database."""

from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import exc, insert, select

from regalia.core.errors import BadOption
from regalia.server.store import queries, schema
from regalia.server.store.database import Database, read_url, upgrade_schema
from regalia.server.table import reports
from regalia.server.table.table import rebuild


def back_up(source: Database, address: str) -> int:
    """Copies one moment of `source`, whole or not at all, and counts its tables."""
    url = read_url(address)
    path = Path(str(url.database))
    try:
        if url.get_backend_name() == "sqlite" and not path.exists():
            return _copy_to_new_file(source, path)
        with closing(Database(address)) as target:
            return _copy(source, target)
    except exc.DBAPIError as error:
        message = f"no backup was made: {error.orig}"
        raise BadOption("bad-value", message, field="target") from None


def _copy_to_new_file(source: Database, path: Path) -> int:
    """The file gets its name only once it is whole."""
    with TemporaryDirectory(".part", path.name, path.parent) as folder:
        with closing(Database(f"{folder}/copy")) as draft:
            count = _copy(source, draft)
            # Closing would do this too, but would not say if it failed.
            with draft.engine.connect() as connection:
                connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").all()
        Path(folder, "copy").replace(path)
    return count


def _copy(source: Database, target: Database) -> int:
    copied = {}
    # One transaction holds the schema too, so a failure leaves the target as it was.
    with source.snapshot() as reading, target.writing() as writing:
        upgrade_schema(writing)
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
    query = select(schema.play.tables.c.id).where(schema.play.tables.c.status.in_(statuses))
    with source.snapshot() as connection:
        for table_id in connection.scalars(query.order_by(schema.play.tables.c.id)).all():
            try:
                table = rebuild(table_id, queries.log_after(connection, table_id, 0))
                yield table_id, reports.record(table)
            except (ValueError, LookupError, TypeError, AttributeError, AssertionError):
                yield table_id, None
