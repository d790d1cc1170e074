"""Chores are work at tables. Each is stored in its cause's transaction, so no crash loses it."""

from typing import Literal, NamedTuple

from sqlalchemy import Connection, bindparam, delete, insert, select, update

from regalia.host import tokens
from regalia.server.store.schema.club import chores
from regalia.server.store.schema.play import sittings, tables, unfinished, visits

ChoreKind = Literal["sign-out", "ban", "rename", "erase", "block", "close", "annul"]
# Each chore is repeated after this many milliseconds, to catch requests that were in flight.
_AGAIN_AFTER = 3000
_DUE = select(chores).where(chores.c.due_at <= bindparam("now")).order_by(chores.c.due_at).limit(20)


class Chore(NamedTuple):
    id: str
    kind: ChoreKind
    # A player, or for the last two kinds a table.
    subject: str
    device: str | None
    due_at: int
    is_done: bool


def add(
    connection: Connection, kind: ChoreKind, subject: str, now: int, device: str | None = None
) -> Chore:
    chore = Chore(tokens.new_id(), kind, subject, device, now, False)
    connection.execute(insert(chores), chore._asdict())
    return chore


def due(connection: Connection, now: int) -> list[Chore]:
    return [Chore(*row) for row in connection.execute(_DUE, {"now": now})]


def is_done(connection: Connection, chore: Chore) -> bool:
    return connection.scalar(select(chores.c.is_done).where(chores.c.id == chore.id)) is not False


def note_done(connection: Connection, chore: Chore, now: int) -> None:
    this = chores.c.id == chore.id
    if chore.is_done:
        connection.execute(delete(chores).where(this))
    else:
        connection.execute(
            update(chores).where(this).values(is_done=True, due_at=now + _AGAIN_AFTER)
        )


def waiting_tables_of(connection: Connection, guest: str) -> list[str]:
    query = (
        select(sittings.c.table_id)
        .join_from(sittings, tables, tables.c.id == sittings.c.table_id)
        .where(sittings.c.guest == guest, ~sittings.c.is_over, tables.c.status == "waiting")
    )
    return list(connection.scalars(query))


def tables_of(connection: Connection, guest: str, device: str | None) -> list[str]:
    """The tables that the player or device has visited, with the unfinished ones first."""
    query = (
        select(visits.c.table_id, unfinished.c.table_id.is_(None))
        .join_from(visits, unfinished, unfinished.c.table_id == visits.c.table_id, isouter=True)
        .where(visits.c.guest == guest)
    )
    rows = connection.execute(query.where(visits.c.device == device) if device else query)
    return [table_id for table_id, _ in sorted(set(rows.tuples()), key=lambda row: row[1])]


def forget_visits(connection: Connection, guest: str, table_id: str) -> None:
    connection.execute(delete(visits).where(visits.c.guest == guest, visits.c.table_id == table_id))
