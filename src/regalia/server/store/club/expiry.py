"""Finds and deletes what has expired, and measures how much space the database takes."""

import shutil

from sqlalchemy import Connection, exists, func, select

from regalia.host.table.entries import ClubStep
from regalia.server.store.club import erasure
from regalia.server.store.database import Database
from regalia.server.store.schema.club import (
    blocks,
    codes,
    entrants,
    guests,
    passkeys,
    reports,
    tournaments,
)
from regalia.server.store.schema.play import entries, tables, unfinished, visits
from regalia.server.store.schema.study import mistakes, reviewed_games, studies

BATCH = 100
_MEGABYTE = 1_000_000


def idle_tables(connection: Connection, before: int, after_id: str) -> list[tuple[str, str]]:
    """Unfinished tables in which nothing has happened since then, with their statuses."""
    is_active = exists().where(
        entries.c.table_id == unfinished.c.table_id,
        entries.c.at >= before,
        entries.c.kind.not_in([step.kind for step in ClubStep.__args__]),
    )
    query = (
        select(tables.c.id, tables.c.status)
        .join_from(unfinished, tables, tables.c.id == unfinished.c.table_id)
        .where(unfinished.c.created_at < before, unfinished.c.table_id > after_id, ~is_active)
        .order_by(unfinished.c.table_id)
    )
    return list(connection.execute(query.limit(BATCH)).tuples())


def drop_closed_table(connection: Connection, table_id: str) -> None:
    """Deletes a closed table, unless an open report names it and so needs its chat."""
    if not connection.scalar(select(exists().where(reports.c.table_id == table_id))):
        erasure.erase_table(connection, table_id)


def drop_unused_guests(connection: Connection, before: int) -> int:
    """Deletes guests not seen since `before`, if only their name and their devices are stored."""
    is_used = (
        exists().where(visits.c.guest == guests.c.id)
        | exists().where(entrants.c.guest == guests.c.id)
        | exists().where(tournaments.c.organiser == guests.c.id)
        | exists().where(studies.c.player == guests.c.id)
        | exists().where(reviewed_games.c.player == guests.c.id)
        | exists().where(mistakes.c.player == guests.c.id)
        | exists().where(blocks.c.guest == guests.c.id)
        | exists().where((reports.c.reporter == guests.c.id) | (reports.c.player == guests.c.id))
        | exists().where(passkeys.c.guest == guests.c.id)
        | exists().where(codes.c.guest == guests.c.id, codes.c.kind == "recovery")
    )
    is_plain = (guests.c.standing == "active") & ~guests.c.is_admin
    query = select(guests.c.id).where(guests.c.seen_at < before, is_plain, ~is_used).limit(BATCH)
    found = connection.scalars(query).all()
    for guest in found:
        erasure.erase_player(connection, guest)
    return len(found)


def megabytes(database: Database, connection: Connection) -> tuple[float, float | None]:
    """What the data take, and what is free for them. PostgreSQL does not tell the second."""
    if database.is_shared:
        size = select(func.pg_database_size(func.current_database()))
        return connection.execute(size).scalar_one() / _MEGABYTE, None
    pages, reusable, page_size = (
        connection.exec_driver_sql(f"PRAGMA {name}").scalar_one()
        for name in ("page_count", "freelist_count", "page_size")
    )
    free = shutil.disk_usage(database.path.parent).free
    return (pages - reusable) * page_size / _MEGABYTE, (free + reusable * page_size) / _MEGABYTE
