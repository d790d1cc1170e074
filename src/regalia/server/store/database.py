"""Opens a database, and runs work on it away from the event loop."""

import asyncio
import logging
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from alembic.util import CommandError
from filelock import FileLock, Timeout
from sqlalchemy import URL, Connection, create_engine, event, exc, make_url

from regalia.core.errors import BadOption
from regalia.server.refusal import Refusal

T = TypeVar("T")
log = logging.getLogger("regalia")

_MIGRATION_LOCK = 0x72656761
_POSTGRES_TIMEOUTS = {"connect_timeout": 3, "tcp_user_timeout": 8000, "keepalives_idle": 5}


class Conflict(Exception):
    """Another process wrote the same row first."""


def _bad_database(reason: str) -> BadOption:
    return BadOption("bad-value", reason, field="db")


def read_url(text: str) -> URL:
    """A SQLAlchemy URL, or the path of a SQLite file."""
    try:
        url = (
            make_url(text)
            if "://" in text
            else URL.create("sqlite", database=str(Path(text).expanduser()))
        )
    except (exc.ArgumentError, ValueError):
        raise _bad_database("the database's address is no SQLAlchemy URL") from None
    if url.get_backend_name() in ("postgres", "postgresql"):
        return url.set(drivername="postgresql+psycopg")
    if url.get_backend_name() != "sqlite" or url.database in (None, "", ":memory:"):
        raise _bad_database("the database must be a SQLite file or PostgreSQL")
    return url


def find_database(text: str) -> str:
    """The first release read a path as a URL, so "a%20b?.db" may have been stored as "a b"."""
    if "://" in text or Path(text).expanduser().exists():
        return text
    mangled = make_url(f"sqlite:///{Path(text).expanduser()}").database
    if not mangled or not _is_sqlite_file(Path(mangled)):
        return text
    log.warning("using the database %s, which an earlier Regalia made for %s", mangled, text)
    return mangled


def _is_sqlite_file(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return file.read(16) == b"SQLite format 3\0"


def _prepare_sqlite(connection: Any, _record: object) -> None:
    # The driver's own transactions leave out reads and schema changes, so we begin them ourselves.
    connection.isolation_level = None
    connection.execute("PRAGMA journal_mode=WAL")
    connection.execute("PRAGMA synchronous=FULL")
    # On macOS a plain fsync leaves the data in the drive's cache. Other systems ignore this.
    connection.execute("PRAGMA fullfsync=ON")
    connection.execute("PRAGMA foreign_keys=ON")


def _migrations() -> Config:
    config = Config()
    config.set_main_option("script_location", f"{__package__}:migrations")
    return config


def upgrade_schema(connection: Connection, revision: str = "head") -> None:
    config = _migrations()
    config.attributes["connection"] = connection
    command.upgrade(config, revision)


def schema_revision(connection: Connection) -> str | None:
    return MigrationContext.configure(connection).get_current_revision()


class Database:
    def __init__(self, address: str) -> None:
        self.url = read_url(address)
        self.is_shared = self.url.get_backend_name() == "postgresql"
        arguments = _POSTGRES_TIMEOUTS if self.is_shared else {"timeout": 3}
        try:
            self.engine = create_engine(self.url, connect_args=arguments, hide_parameters=True)
        except ImportError:
            raise _bad_database("PostgreSQL needs: pip install 'regalia[postgres]'") from None
        if not self.is_shared:
            event.listen(self.engine, "connect", _prepare_sqlite)
        self._readers = ThreadPoolExecutor(3, "reader")
        self._writer = ThreadPoolExecutor(1, "writer")
        self._lock: FileLock | None = None

    def try_to_claim(self) -> bool:
        """A server keeps SQLite's tables in memory, so a second would serve stale ones."""
        if self.is_shared:
            return True
        self._lock = FileLock(f"{self.path}.lock", thread_local=False)
        try:
            self._lock.acquire(blocking=False)
        except Timeout:
            return False
        return True

    def claim(self) -> None:
        if not self.try_to_claim():
            reason = "stop it first, or share the tables through PostgreSQL"
            raise _bad_database(f"another Regalia is serving {self.path}; {reason}")

    @property
    def path(self) -> Path:
        """Of a SQLite file."""
        return Path(str(self.url.database)).resolve()

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        with self.engine.begin() as connection:
            if not self.is_shared:
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection

    @contextmanager
    def rebuilding(self) -> Iterator[Connection]:
        """A transaction that changes the schema, and whose foreign keys are checked at its end.

        SQLite alters a table by dropping it and making it again, which must not cascade.
        """
        if self.is_shared:
            with self.writing() as connection:
                yield connection
            return
        with self.engine.connect() as connection:
            # This connection will not enforce foreign keys, so it must never return to the pool.
            connection.detach()
            with connection.begin():
                connection.exec_driver_sql("PRAGMA foreign_keys=OFF")
                connection.exec_driver_sql("BEGIN IMMEDIATE")
                yield connection
                if orphan := connection.exec_driver_sql("PRAGMA foreign_key_check").first():
                    fault = f"a row of {orphan.table} refers to a missing row of {orphan.parent}"
                    raise _bad_database(f"{self} was left as it was, since {fault}")

    @contextmanager
    def snapshot(self) -> Iterator[Connection]:
        """Many reads that all see one moment."""
        with self.engine.connect() as connection:
            if self.is_shared:
                connection.execution_options(isolation_level="REPEATABLE READ")
            else:
                connection.exec_driver_sql("BEGIN")
            yield connection

    def __str__(self) -> str:
        return self.url.render_as_string() if self.is_shared else str(self.url.database)

    def migrate(self) -> None:
        try:
            with self.rebuilding() as connection:
                if self.is_shared:
                    connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})")
                upgrade_schema(connection)
        except CommandError:
            raise _bad_database(f"{self} was written by a newer Regalia") from None
        except exc.DBAPIError as error:
            raise _bad_database(f"cannot open {self}: {error.orig}") from None

    def check(self, must_be_current: bool = False) -> None:
        """For commands, which never migrate: an older server may still be running on it."""
        try:
            with self.snapshot() as connection:
                revision = schema_revision(connection)
        except exc.DBAPIError as error:
            raise _bad_database(f"cannot open {self}: {error.orig}") from None
        known = [
            own.revision for own in ScriptDirectory.from_config(_migrations()).walk_revisions()
        ]
        if revision is None:
            raise _bad_database(f"no Regalia has served {self} yet")
        if revision not in known:
            raise _bad_database(f"{self} was written by a newer Regalia")
        if must_be_current and revision != known[0]:
            raise _bad_database(f"{self} is from an older Regalia; serve it once to upgrade it")

    async def read(self, work: Callable[[Connection], T]) -> T:
        def run() -> T:
            try:
                with self.engine.connect() as connection:
                    return work(connection)
            except exc.DBAPIError as error:
                # The database may be back, with only this pooled connection dead.
                if not error.connection_invalidated:
                    raise
                with self.engine.connect() as connection:
                    return work(connection)

        return await self._run(self._readers, run)

    async def write(self, work: Callable[[Connection], T]) -> T:
        """Returns once the work is on disk."""

        def run() -> T:
            with self.writing() as connection:
                return work(connection)

        return await self._run(self._writer, run)

    async def _run(self, threads: ThreadPoolExecutor, run: Callable[[], T]) -> T:
        try:
            return await asyncio.get_running_loop().run_in_executor(threads, run)
        except exc.IntegrityError:
            raise Conflict from None
        except (exc.DBAPIError, exc.TimeoutError) as error:
            if getattr(getattr(error, "orig", None), "sqlstate", None) == "40P01":  # A deadlock.
                raise Conflict from None
            log.error("the database failed: %s", getattr(error, "orig", error))
            raise Refusal("storage-unavailable") from None

    def close(self) -> None:
        self._readers.shutdown()
        self._writer.shutdown()
        self.engine.dispose()
        if self._lock:
            self._lock.release()
