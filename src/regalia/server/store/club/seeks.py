"""The players who are looking for someone to play."""

from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, Select, delete, exists, select, update

from regalia.server.store.people import players
from regalia.server.store.schema.club import guests, seeks
from regalia.server.store.schema.play import tables
from regalia.server.store.statements import upsert


class Seek(NamedTuple):
    guest: str
    game: str
    # The table that was made for the player, once a rival is found.
    table_id: str | None = None


_SEEKS = select(seeks.c.guest, seeks.c.game, seeks.c.table_id)


def _is(seek: Seek) -> ColumnElement[bool]:
    return (seeks.c.guest == seek.guest) & (seeks.c.game == seek.game)


def renew(connection: Connection, seek: Seek, is_ready: bool, now: int) -> str | None:
    """Starts the seek or keeps it alive, and holds other writers off it.

    Returns the table that was made for it, unless that game is no longer being played.
    """
    renewed = {"is_ready": is_ready, "seen_at": now}
    statement = upsert(connection, seeks).on_conflict_do_update(
        index_elements=["guest", "game"], set_=renewed
    )
    connection.execute(statement, {"guest": seek.guest, "game": seek.game, "since": now} | renewed)
    table_id: str | None = connection.scalar(select(seeks.c.table_id).where(_is(seek)))
    is_played = exists().where(tables.c.id == table_id, tables.c.status == "playing")
    if table_id is None or connection.scalar(select(is_played)):
        return table_id
    note_table(connection, seek, None)
    return None


def _rivals(seek: Seek, seen_after: int) -> Select[Any]:
    """Those who seek the same game, and whom no ban or block keeps from this player."""
    return select(seeks.c.guest).where(
        seeks.c.game == seek.game,
        seeks.c.guest != seek.guest,
        seeks.c.table_id.is_(None),
        seeks.c.seen_at > seen_after,
        exists().where(guests.c.id == seeks.c.guest, guests.c.standing == "active"),
        ~players.has_block_between(seek.guest, seeks.c.guest),
    )


def has_rival(connection: Connection, seek: Seek, seen_after: int) -> bool:
    return connection.scalar(_rivals(seek, seen_after).limit(1)) is not None


def lock_ready_rival(connection: Connection, seek: Seek, seen_after: int) -> str | None:
    """The ready rival who has waited longest, held off from other writers.

    One whom another process holds is passed over, so nobody gets two tables, and two players who
    ask at once do not wait for each other's locks.
    """
    query = _rivals(seek, seen_after).where(seeks.c.is_ready).order_by(seeks.c.since).limit(1)
    rival: str | None = connection.scalar(query.with_for_update(skip_locked=True))
    return rival


def note_table(connection: Connection, seek: Seek, table_id: str | None) -> None:
    connection.execute(update(seeks).where(_is(seek)).values(table_id=table_id))


def find(connection: Connection, seek: Seek) -> Seek | None:
    row = connection.execute(_SEEKS.where(_is(seek))).first()
    return Seek(*row) if row else None


def lapsed(connection: Connection, seen_before: int) -> list[Seek]:
    return [Seek(*row) for row in connection.execute(_SEEKS.where(seeks.c.seen_at < seen_before))]


def remove(connection: Connection, seek: Seek) -> bool:
    """Deletes the seek, unless it has got a table since it was read."""
    is_as_read = _is(seek) & seeks.c.table_id.is_not_distinct_from(seek.table_id)
    return connection.execute(delete(seeks).where(is_as_read)).rowcount > 0
