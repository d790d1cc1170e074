"""Reads and writes of chat lines."""

from sqlalchemy import ColumnElement, Connection, bindparam, insert, or_, select, update

from regalia.host.table.chat import SHOWN_LINES, Line
from regalia.server.store.schema.club import guests
from regalia.server.store.schema.play import chat

_LATEST = (
    select(*chat.c[Line._fields])
    .where(chat.c.table_id == bindparam("id"))
    .order_by(chat.c.number.desc())
    .limit(SHOWN_LINES)
)


def latest_lines(connection: Connection, chat_id: str) -> list[Line]:
    rows = connection.execute(_LATEST, {"id": chat_id}).all()
    return [Line(*row) for row in reversed(rows)]


def add(connection: Connection, chat_id: str, line: Line) -> None:
    # The seat's player may have been erased after the seat moved to another's device.
    living = select(guests.c.id).where(guests.c.id == line.guest).scalar_subquery()
    connection.execute(
        insert(chat).values({**line._asdict(), "table_id": chat_id, "guest": living})
    )


def _is_by(guest: str) -> ColumnElement[bool]:
    return or_(chat.c.guest == guest, chat.c.holder == guest)


def chats_of(connection: Connection, guest: str) -> list[str]:
    """The ids of the chats in which the player has written."""
    query = select(chat.c.table_id).where(_is_by(guest)).distinct()
    return list(connection.scalars(query.order_by(chat.c.table_id)))


def written_by(connection: Connection, guest: str, chat_id: str) -> list[str]:
    query = select(chat.c.text).where(chat.c.table_id == chat_id, _is_by(guest))
    return list(connection.scalars(query.order_by(chat.c.number)))


def erase_lines_of(connection: Connection, guest: str) -> None:
    for writer in (chat.c.guest, chat.c.holder):
        connection.execute(update(chat).where(writer == guest).values(text="", key=None))
