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
from filelock import FileLock, Timeout
from sqlalchemy import URL, Connection, create_engine, event, exc, make_url

from regalia.core.errors import BadOption
from regalia.host.refusal import Refusal
from regalia.server.store import private_files

T = TypeVar("T")
log = logging.getLogger("regalia")

# With these, a silent peer is noticed within about fifteen seconds. The URL may override them.
_POSTGRES_TIMEOUTS = {
    "connect_timeout": "3",
    "tcp_user_timeout": "8000",
    "keepalives_idle": "5",
    "keepalives_interval": "1",
}
# SQL_ASCII stores whatever bytes it is given, so it holds UTF-8 too.
_ENCODINGS_FOR_ALL_TEXT = ("UTF8", "SQL_ASCII")


class Conflict(Exception):
    """Another process wrote the same row first."""


def bad_database(reason: str) -> BadOption:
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
        raise bad_database("the database's address is no SQLAlchemy URL") from None
    if url.get_backend_name() in ("postgres", "postgresql"):
        return url.set(drivername="postgresql+psycopg")
    if url.get_backend_name() != "sqlite" or url.database in (None, "", ":memory:"):
        raise bad_database("the database must be a SQLite file or PostgreSQL")
    return url


def find_database(text: str) -> str:
    """The database to open for `text`.

    The first release read a path as a URL, so it may have stored "a%20b?.db" as "a b".
    """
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


def known_revisions() -> list[str]:
    """The schema's revisions, newest first."""
    scripts = ScriptDirectory.from_config(_migrations()).walk_revisions()
    return [script.revision for script in scripts]


def schema_revision(connection: Connection) -> str | None:
    return MigrationContext.configure(connection).get_current_revision()


class Database:
    def __init__(self, address: str) -> None:
        self.url = read_url(address)
        self.is_shared = self.url.get_backend_name() == "postgresql"
        arguments: dict[str, object] = {"timeout": 3}
        if self.is_shared:
            unset = _POSTGRES_TIMEOUTS.keys() - self.url.query.keys()
            arguments = {name: _POSTGRES_TIMEOUTS[name] for name in unset}
            # Otherwise the driver gives bytes in place of text for a SQL_ASCII database.
            arguments["client_encoding"] = "utf8"
        try:
            self.engine = create_engine(self.url, connect_args=arguments, hide_parameters=True)
        except ImportError:
            raise bad_database("PostgreSQL needs: pip install 'regalia[postgres]'") from None
        if not self.is_shared:
            event.listen(self.engine, "connect", _prepare_sqlite)
        self._readers = ThreadPoolExecutor(3, "reader")
        self._writer = ThreadPoolExecutor(1, "writer")
        self._lock: FileLock | None = None

    def try_to_claim(self) -> bool:
        """Locks a SQLite file, or returns False if it is locked.

        A server keeps that file's tables in memory, so a second would serve stale ones.
        """
        if self.is_shared:
            return True
        self._lock = FileLock(f"{self.path}.lock", thread_local=False)
        try:
            self._lock.acquire(blocking=False)
        except Timeout:
            return False
        return True

    def claim(self) -> None:
        if not self.is_shared and not self.path.parent.is_dir():
            raise bad_database(f"cannot open {self}: there is no folder {self.path.parent}")
        if not self.try_to_claim():
            reason = "stop it first, or share the tables through PostgreSQL"
            raise bad_database(f"another Regalia is serving {self.path}; {reason}")

    def make_private(self) -> None:
        """Hides a SQLite file from other users, since it holds the server's keys and every game's
        secrets.
        """
        if not self.is_shared:
            private_files.create(self.path)
            private_files.restrict(self.path)

    def require_unicode(self) -> None:
        if not self.is_shared:
            return
        with self.opening() as connection:
            encoding = connection.exec_driver_sql("SHOW server_encoding").scalar_one()
        if encoding not in _ENCODINGS_FOR_ALL_TEXT:
            advice = "use a database with ENCODING 'UTF8', into which `regalia backup` can copy"
            raise bad_database(f"{self} is in {encoding}, which cannot hold every name; {advice}")

    @property
    def path(self) -> Path:
        """The path of a SQLite database."""
        return Path(str(self.url.database)).resolve()

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        with self.engine.begin() as connection:
            if not self.is_shared:
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection

    @contextmanager
    def rebuilding(self, alone: bool = False) -> Iterator[Connection]:
        """A transaction that changes the schema, and whose foreign keys are checked at its end.

        SQLite alters a table by dropping it and making it again, which must not cascade.
        With `alone`, a SQLite file is refused if another program has it open, and kept from them.
        """
        if self.is_shared:
            with self.writing() as connection:
                yield connection
            return
        if alone:
            self.engine.dispose()
        with self.engine.connect() as connection:
            # This connection will not enforce foreign keys, so it must never return to the pool.
            connection.detach()
            with connection.begin():
                connection.exec_driver_sql("PRAGMA foreign_keys=OFF")
                if alone:
                    self._begin_alone(connection)
                else:
                    connection.exec_driver_sql("BEGIN IMMEDIATE")
                yield connection
                if orphan := connection.exec_driver_sql("PRAGMA foreign_key_check").first():
                    fault = f"a row of {orphan.table} refers to a missing row of {orphan.parent}"
                    raise bad_database(f"{self} was left as it was, since {fault}")

    def require_being_alone(self) -> None:
        """Refuses a SQLite file that another program has open."""
        self.engine.dispose()
        with self.engine.connect() as connection:
            connection.detach()
            self._begin_alone(connection)

    def _begin_alone(self, connection: Connection) -> None:
        # With a write-ahead log, even an idle connection holds a lock that conflicts with this one.
        connection.exec_driver_sql("PRAGMA locking_mode=EXCLUSIVE").close()
        try:
            connection.exec_driver_sql("BEGIN EXCLUSIVE")
        except exc.OperationalError as error:
            if not getattr(error.orig, "sqlite_errorname", "").startswith("SQLITE_BUSY"):
                raise
            reason = "another program has it open; stop that first"
            raise bad_database(f"{self} was left as it was, since {reason}") from None

    @contextmanager
    def snapshot(self) -> Iterator[Connection]:
        """Many reads that all see one moment."""
        with self.engine.connect() as connection:
            if self.is_shared:
                connection.execution_options(isolation_level="REPEATABLE READ")
            else:
                connection.exec_driver_sql("BEGIN")
            yield connection

    @contextmanager
    def opening(self) -> Iterator[Connection]:
        """A snapshot for a command or a start, whose failure is told to the host in plain words."""
        try:
            with self.snapshot() as connection:
                yield connection
        except exc.DBAPIError as error:
            raise bad_database(f"cannot open {self}: {error.orig}") from None

    def __str__(self) -> str:
        if not self.is_shared:
            return str(self.url.database)
        return self.url.difference_update_query(["password", "sslpassword"]).render_as_string()

    def require_known(self, revision: str) -> None:
        if revision not in known_revisions():
            raise bad_database(f"{self} was written by a newer Regalia")

    def check(self, must_be_current: bool = False) -> None:
        """Refuses a database whose schema a command cannot use.

        Commands never migrate, since an older server may still be running.
        """
        with self.opening() as connection:
            revision = schema_revision(connection)
        if revision is None:
            raise bad_database(f"no Regalia has served {self} yet")
        self.require_known(revision)
        if must_be_current and revision != known_revisions()[0]:
            raise bad_database(f"{self} is from an older Regalia; serve it once to upgrade it")

    async def read(self, work: Callable[[Connection], T]) -> T:
        def run() -> T:
            try:
                with self.engine.connect() as connection:
                    return work(connection)
            except exc.DBAPIError as error:
                # Only this pooled connection may be dead, so it is worth trying another.
                if not error.connection_invalidated:
                    raise
                with self.engine.connect() as connection:
                    return work(connection)

        return await self._run(self._readers, run)

    async def write(self, work: Callable[[Connection], T]) -> T:
        """Runs `work` in a transaction, and returns once that is on disk."""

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
