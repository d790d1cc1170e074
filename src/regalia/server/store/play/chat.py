"""Chat lines. A line refers to its writer by id, and a rematch adds to the chat before it."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, insert, or_, select, update

from regalia.host.schemas.tables import ChatMessage
from regalia.host.table.names import Names, name_of
from regalia.server.store.schema.club import guests
from regalia.server.store.schema.play import chat

KEPT = 200


class Line(NamedTuple):
    number: int
    sitter: str | None
    # The seat's player, and the player whose device wrote the line.
    guest: str | None
    holder: str | None
    # The sender's key, which makes a retry safe.
    key: str | None
    # An erased line has no text. It keeps its number, which no later line may take.
    text: str
    at: int


_AFTER = (
    select(*chat.c[Line._fields])
    .where(chat.c.table_id == bindparam("id"), chat.c.number > bindparam("after"))
    .order_by(chat.c.number.desc())
    .limit(KEPT)
)


def lines_after(connection: Connection, chat_id: str, number: int) -> list[Line]:
    rows = connection.execute(_AFTER, {"id": chat_id, "after": number}).all()
    return [Line(*row) for row in reversed(rows)]


def add(connection: Connection, chat_id: str, line: Line) -> None:
    # A seat can outlive its player, on the device that it was moved to.
    living = select(guests.c.id).where(guests.c.id == line.guest).scalar_subquery()
    connection.execute(
        insert(chat).values({**line._asdict(), "table_id": chat_id, "guest": living})
    )


def writers(lines: Sequence[Line]) -> set[str | None]:
    """The ids whose renaming or erasure would change how these lines show."""
    return {id for line in lines for id in (line.sitter, line.guest, line.holder)}


def shown(lines: Sequence[Line], sitters: Sequence[str | None], names: Names) -> list[ChatMessage]:
    """`sitters` are those of the table where the lines are read, by seat."""
    seats = {sitter: seat for seat, sitter in enumerate(sitters) if sitter}
    return [
        {
            "number": line.number,
            "seat": seats.get(line.sitter or ""),
            "name": name_of(names, line.sitter, line.guest),
            "guest": line.guest or line.holder,
            "text": line.text,
            "at": line.at,
        }
        for line in lines
        if line.text
    ]


def written_by(connection: Connection, guest: str, chat_id: str) -> list[str]:
    is_theirs = or_(chat.c.guest == guest, chat.c.holder == guest)
    query = select(chat.c.text).where(chat.c.table_id == chat_id, is_theirs)
    return list(connection.scalars(query.order_by(chat.c.number)))


def erase_lines_of(connection: Connection, guest: str) -> None:
    for writer in (chat.c.guest, chat.c.holder):
        connection.execute(update(chat).where(writer == guest).values(text="", key=None))
