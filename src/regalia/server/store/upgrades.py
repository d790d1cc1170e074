"""Brings a database to this release's schema: alone, and only after keeping a copy of it."""

import hashlib
import time
from pathlib import Path

from sqlalchemy import Connection, exc, text

from regalia.server.settings import data_folder
from regalia.server.store import copies
from regalia.server.store.database import (
    Database,
    bad_database,
    known_revisions,
    log,
    schema_revision,
    upgrade_schema,
)

_MIGRATION_LOCK = 0x72656761
# A process that has just stopped may take a moment to lose its connections.
_PATIENCE_SECONDS = 3
# These two are left out: a server that is starting too, and waits for the lock, and a connection
# that PgBouncer has reset and keeps for its next client.
_OTHER_WRITERS = text("""
    SELECT pid, usename, client_addr, application_name FROM pg_stat_activity
    WHERE datname = current_database() AND pid <> pg_backend_pid()
        AND has_table_privilege(usesysid, 'entries', 'INSERT')
        AND pid NOT IN (SELECT pid FROM pg_locks WHERE locktype = 'advisory' AND NOT granted)
        AND query <> 'DISCARD ALL'""")


def upgrade(database: Database) -> None:
    """Upgrades the schema. The database stays as it was unless the whole upgrade succeeds."""
    try:
        if database.is_shared:
            _upgrade_postgres(database)
        else:
            _upgrade_sqlite(database)
    except exc.DBAPIError as error:
        raise bad_database(f"cannot open or upgrade {database}: {error.orig}") from None


def _is_current(database: Database, connection: Connection) -> bool:
    revision = schema_revision(connection)
    if revision is not None:
        database.require_known(revision)
    return revision == known_revisions()[0]


def _upgrade_sqlite(database: Database) -> None:
    with database.snapshot() as connection:
        if _is_current(database, connection):
            return
    with database.rebuilding(alone=True) as connection:
        if revision := schema_revision(connection):
            _keep_copy(database, connection, Path(f"{database.path}.schema-{revision}"))
        upgrade_schema(connection)


def _upgrade_postgres(database: Database) -> None:
    # An idle connection of our own would count as another process.
    database.engine.dispose()
    with database.rebuilding() as connection:
        connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})")
        if _is_current(database, connection):
            return
        if revision := schema_revision(connection):
            _await_being_alone(database, connection)
            # Locking every table keeps a program that connects now from writing what the copy would
            # lack.
            quoted = connection.dialect.identifier_preparer.format_table
            names = ", ".join(map(quoted, copies.stored_tables(connection)))
            connection.exec_driver_sql(f"LOCK TABLE {names} IN EXCLUSIVE MODE")
            address = hashlib.sha256(str(database).encode()).hexdigest()[:8]
            _keep_copy(database, connection, Path(f"postgresql-{address}.schema-{revision}"))
        upgrade_schema(connection)


def _await_being_alone(database: Database, connection: Connection) -> None:
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while other := connection.execute(_OTHER_WRITERS).first():
        if time.monotonic() > deadline:
            client = f"{other.usename} at {other.client_addr or 'a local socket'}"
            who = f"PostgreSQL's process {other.pid}, for {other.application_name or client}"
            reason = f"it is open in another program ({who}); stop every older Regalia first"
            raise bad_database(f"{database} was not upgraded, since {reason}")
        time.sleep(0.1)
        # Within a transaction, PostgreSQL would give the same list again.
        connection.exec_driver_sql("SELECT pg_stat_clear_snapshot()")


def _keep_copy(database: Database, connection: Connection, path: Path) -> None:
    """Backs the database up before an upgrade.

    The copy is named for its schema, so a start that keeps failing does not fill the disk.
    """
    try:
        path = path if path.is_absolute() else data_folder() / path
        copies.copy_to_file(connection, path)
    except (OSError, exc.DBAPIError) as error:
        reason = f"no copy of it could be made at {path}: {getattr(error, 'orig', error)}"
        raise bad_database(f"{database} was not upgraded, since {reason}") from None
    log.warning("upgrading the database; a copy of it as it was is at %s", path)
