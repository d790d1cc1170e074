"""SQL that is the same on SQLite and PostgreSQL, but has no common form in SQLAlchemy."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import Connection, Result, Table
from sqlalchemy.dialects import postgresql, sqlite


def upsert(connection: Connection, table: Table) -> sqlite.Insert | postgresql.Insert:
    """An insert that can be told what to do on a conflict."""
    return (sqlite.insert if connection.dialect.name == "sqlite" else postgresql.insert)(table)


def run_for_rows(connection: Connection, sql: str, rows: Sequence[Sequence[object]]) -> Result[Any]:
    """Runs one statement, in which "{rows}" stands for all the rows.

    The driver would run a statement for each, and after each wait for the interpreter's lock, which
    a busy event loop holds.
    """
    mark = "?" if connection.dialect.name == "sqlite" else "%s"
    listed = ",".join([f"({','.join([mark] * len(rows[0]))})"] * len(rows))
    values = tuple(value for row in rows for value in row)
    return connection.exec_driver_sql(sql.format(rows=listed), values)
