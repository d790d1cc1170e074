"""Backups and exports, taken from a live database, and the way back from a backup."""

import shutil
from collections.abc import Iterator
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import Connection, MetaData, Table, delete, exc, func, insert, select
from sqlalchemy.schema import AddConstraint, DropConstraint

from regalia.core.errors import BadOption
from regalia.server.store import queries, schema
from regalia.server.store.database import Database, read_url, schema_revision, upgrade_schema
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


def _stamp() -> str:
    return f"{datetime.now(UTC):%Y%m%d-%H%M%S}"


def back_up_in_turn(source: Database, folder: Path, keep: int) -> tuple[Path, int]:
    """Adds a dated copy to the folder, and only then removes the oldest."""
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / f"regalia-{_stamp()}.db"
    count = back_up(source, str(path))
    for old in sorted(folder.glob(f"regalia-{'[0-9]' * 8}-{'[0-9]' * 6}.db"))[:-keep]:
        old.unlink()
    return path, count


def restore(backup: Path, target: Database) -> tuple[int, Path | None]:
    """Returns the count of tables, and where the SQLite file that it replaced now is."""
    target.claim()
    with TemporaryDirectory(
        ".part", "restore", None if target.is_shared else target.path.parent
    ) as folder:
        # Even reading a SQLite file can write to it, and the backup must not change.
        draft = shutil.copyfile(backup, Path(folder, "backup"))
        with closing(Database(str(draft))) as source:
            _require_sound(source, backup)
            source.check()
            if target.is_shared:
                return back_up(source, target.url.render_as_string(hide_password=False)), None
            count = back_up(source, f"{folder}/restored")
        aside = Path(f"{target.path}.before-{_stamp()}") if target.path.exists() else None
        # A log that a crash has left belongs with the old file, and would damage the new one.
        for suffix in ("-wal", "-shm", ""):
            if (old := Path(f"{target.path}{suffix}")).exists():
                old.replace(f"{aside or Path(folder, 'stray')}{suffix}")
        Path(folder, "restored").replace(target.path)
    return count, aside


def _require_sound(source: Database, name: Path) -> None:
    try:
        with source.snapshot() as connection:
            connection.exec_driver_sql("SELECT version_num FROM alembic_version").one()
            fault = connection.exec_driver_sql("PRAGMA quick_check(1)").scalar_one()
    except (exc.DBAPIError, exc.NoResultFound) as error:
        fault = getattr(error, "orig", error)
    if fault != "ok":
        raise BadOption("bad-value", f"{name} is no sound backup: {fault}", field="backup")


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
    # One transaction holds the schema too, so a failure leaves the target as it was.
    with source.snapshot() as reading, target.rebuilding() as writing:
        # The copy keeps the source's schema, so that the release which wrote it can still serve it.
        revision = schema_revision(reading)
        if schema_revision(writing) not in (None, revision) or _holds_rows(writing):
            raise BadOption("bad-value", "the target already holds data", field="target")
        upgrade_schema(writing, revision or "head")
        tables = _stored_tables(writing)
        # Rows come in no order that suits PostgreSQL's foreign keys, so those are added afterwards.
        keys = [key for table in tables for key in table.foreign_key_constraints]
        for key in keys if target.is_shared else []:
            writing.execute(DropConstraint(key))
        for table in tables:
            # A migration may have put rows there, which the source has too.
            writing.execute(delete(table))
            rows = reading.execute(select(table).execution_options(yield_per=5000)).mappings()
            for part in rows.partitions():
                writing.execute(insert(table), [dict(row) for row in part])
        for key in keys if target.is_shared else []:
            writing.execute(AddConstraint(key))
        return writing.execute(select(func.count()).select_from(schema.play.tables)).scalar_one()


def _stored_tables(connection: Connection) -> list[Table]:
    """Regalia's tables as this database has them, whatever its revision."""
    stored = MetaData()
    stored.reflect(connection, only=lambda name, _: name != "alembic_version")
    return list(stored.tables.values())


def _holds_rows(connection: Connection) -> bool:
    tables = _stored_tables(connection)
    return any(connection.execute(select(table).limit(1)).first() for table in tables)


def records(source: Database, statuses: list[str]) -> Iterator[tuple[str, str | None]]:
    """Each game's table id with its record, which is None if its log is damaged."""
    query = select(schema.play.tables.c.id).where(schema.play.tables.c.status.in_(statuses))
    with source.snapshot() as connection:
        for table_id in connection.scalars(query.order_by(schema.play.tables.c.id)).all():
            yield table_id, record(connection, table_id)


def record(connection: Connection, table_id: str) -> str | None:
    try:
        return reports.record(rebuild(table_id, queries.log_after(connection, table_id, 0)))
    except (ValueError, LookupError, TypeError, AttributeError, AssertionError):
        return None
