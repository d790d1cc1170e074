"""Backups, taken from a live database, and the way back from a backup."""

import shutil
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path
from tempfile import gettempdir

from sqlalchemy import Connection, MetaData, Table, delete, exc, func, insert, select
from sqlalchemy.schema import AddConstraint, DropConstraint

from regalia.core.errors import BadOption
from regalia.server.store import private_files, schema
from regalia.server.store.database import (
    Database,
    known_revisions,
    read_url,
    schema_revision,
    upgrade_schema,
)

_DATED_COPIES = f"regalia-{'[0-9]' * 8}-{'[0-9]' * 6}.db"


def _bad_target(reason: str) -> BadOption:
    return BadOption("bad-value", reason, field="target")


@contextmanager
def _failing_as(outcome: str) -> Iterator[None]:
    try:
        yield
    except (OSError, exc.DBAPIError) as error:
        raise _bad_target(f"{outcome}: {getattr(error, 'orig', error)}") from None


def back_up(source: Database, address: str) -> int:
    """Copies one moment of `source`, whole or not at all, and counts its tables."""
    url = read_url(address)
    with _failing_as("no backup was made"), source.snapshot() as reading:
        if url.get_backend_name() != "sqlite":
            with closing(Database(address)) as target:
                return _copy(reading, target)
        path = Path(str(url.database)).resolve()
        if path.is_dir():
            raise _bad_target(f"{path} is a folder; name a file, or add --keep")
        if path.exists() and (path.stat().st_size or not path.is_file()):
            raise _bad_target("the target already holds data")
        return copy_to_file(reading, path)


def _dated_path(start: Path, end: str) -> Path:
    return Path(f"{start}{datetime.now(UTC):%Y%m%d-%H%M%S}{end}")


def _free_dated_path(start: Path, end: str = "") -> Path:
    while (path := _dated_path(start, end)).exists():
        time.sleep(0.2)
    return path


def back_up_in_turn(source: Database, folder: Path, keep: int) -> tuple[Path, int]:
    """Adds a dated copy to the folder, and only then removes the oldest of the others."""
    folder.mkdir(0o700, parents=True, exist_ok=True)
    made = _free_dated_path(folder / "regalia-", ".db")
    count = back_up(source, str(made))
    present = _dated_path(folder / "regalia-", ".db")
    found = sorted(folder.glob(_DATED_COPIES))
    # A copy dated in the future is from a clock that was wrong, so it counts among the oldest.
    # One dated since ours began is from a backup that runs beside this one, and is left to it.
    older = [path for path in found if path > present] + [path for path in found if path < made]
    while len(older) >= keep:
        older.pop(0).unlink(missing_ok=True)
    for path in older:
        private_files.restrict(path)
    return made, count


def restore(backup: Path, target: Database) -> tuple[int, Path | None]:
    """Restores a backup into `target`.

    Returns the count of tables, and the path of a copy of the SQLite file that it replaced. However
    it is cut short, the target is either as it was or wholly restored.
    """
    folder = Path(gettempdir()) if target.is_shared else target.path.parent
    folder.mkdir(0o700, parents=True, exist_ok=True)
    target.claim()
    with _failing_as("nothing was restored"), private_files.draft_in(folder) as draft:
        # Even reading a SQLite file can write to it, and the backup must not change.
        _copy_with_log(backup, draft)
        with closing(Database(str(draft))) as source:
            _require_sound(source, backup)
            with source.snapshot() as reading:
                if target.is_shared:
                    return _copy(reading, target), None
                count = _count_tables(reading)
            _empty_log(source)
        aside = _keep_aside(target) if target.path.exists() else None
        private_files.publish(draft, target.path)
    return count, aside


def _copy_with_log(path: Path, draft: Path) -> None:
    """Copies a SQLite file with its log, which after a crash holds the latest changes."""
    shutil.copyfile(path, draft)
    if (log := Path(f"{path}-wal")).exists():
        private_files.create(draft_log := Path(f"{draft}-wal"))
        shutil.copyfile(log, draft_log)


def _keep_aside(database: Database) -> Path:
    """Keeps a dated copy of the database.

    It is copied and not moved, so that there is never a moment with no database.
    """
    # A damaged file cannot be opened, and is kept as it is.
    with suppress(exc.DatabaseError):
        database.require_being_alone()
        _empty_log(database)
    database.engine.dispose()
    aside = _free_dated_path(Path(f"{database.path}.before-"))
    with private_files.draft_in(aside.parent) as draft:
        _copy_with_log(database.path, draft)
        private_files.publish(draft, aside)
        if (log := Path(f"{draft}-wal")).exists():
            private_files.publish(log, Path(f"{aside}-wal"))
    return aside


def _require_sound(source: Database, name: Path) -> None:
    try:
        with source.snapshot() as connection:
            query = "SELECT version_num FROM alembic_version"
            revision = connection.exec_driver_sql(query).scalar_one()
            fault = connection.exec_driver_sql("PRAGMA integrity_check(1)").scalar_one()
    except (exc.DBAPIError, exc.NoResultFound) as error:
        fault = getattr(error, "orig", error)
    if fault != "ok":
        raise BadOption("bad-value", f"{name} is no sound backup: {fault}", field="backup")
    if revision not in known_revisions():
        raise BadOption("bad-value", f"{name} was written by a newer Regalia", field="backup")


def _empty_log(database: Database) -> None:
    """Moves the write-ahead log into the file. Closing would too, but would hide a failure."""
    with database.engine.connect() as connection:
        connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").all()


def copy_to_file(reading: Connection, path: Path) -> int:
    """Copies the database to a private SQLite file, which gets its name only once it is whole."""
    with private_files.draft_in(path.parent) as draft:
        with closing(Database(str(draft))) as target:
            count = _copy(reading, target)
            _empty_log(target)
        private_files.publish(draft, path)
    return count


def _copy(reading: Connection, target: Database) -> int:
    target.require_unicode()
    # One transaction holds the schema too, so a failure leaves the target as it was.
    with target.rebuilding() as writing:
        # The copy keeps the source's schema, so that the release which wrote it can still serve it.
        revision = schema_revision(reading)
        if schema_revision(writing) not in (None, revision) or _holds_rows(writing):
            raise _bad_target("the target already holds data")
        upgrade_schema(writing, revision or "head")
        tables = stored_tables(writing)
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
        return _count_tables(writing)


def _count_tables(connection: Connection) -> int:
    return connection.execute(select(func.count()).select_from(schema.play.tables)).scalar_one()


def stored_tables(connection: Connection) -> list[Table]:
    """Regalia's tables as this database has them, whatever its revision."""
    stored = MetaData()
    stored.reflect(connection, only=lambda name, _: name != "alembic_version")
    return list(stored.tables.values())


def _holds_rows(connection: Connection) -> bool:
    tables = stored_tables(connection)
    return any(connection.execute(select(table).limit(1)).first() for table in tables)
