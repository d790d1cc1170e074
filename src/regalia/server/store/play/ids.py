"""What an id names. Its kind is looked up, and never guessed from how the id looks."""

from typing import Literal, NamedTuple

from sqlalchemy import Connection, Text, bindparam, insert, literal, select, union_all

from regalia.host import tokens
from regalia.server.store.schema.play import replays, tables
from regalia.server.store.schema.study import studies, uploads

# A table's id opens the table and its chat. A replay's opens only the record of that table's game.
Kind = Literal["table", "replay", "upload", "study"]

_ID = bindparam("id", type_=Text)
_FIND = union_all(
    select(literal("table"), tables.c.id).where(tables.c.id == _ID),
    select(literal("replay"), replays.c.table_id).where(replays.c.id == _ID),
    select(literal("upload"), uploads.c.id).where(uploads.c.id == _ID),
    select(literal("study"), studies.c.id).where(studies.c.id == _ID),
)


class Found(NamedTuple):
    kind: Kind
    # What it is stored under. For a replay that is its table's id, which its reader is never told.
    key: str

    @property
    def table_id(self) -> str | None:
        return self.key if self.kind in ("table", "replay") else None


def find(connection: Connection, id: str) -> Found | None:
    row = connection.execute(_FIND, {"id": id}).first() if id.isprintable() else None
    return Found(*row) if row else None


def table_named(connection: Connection, id: str) -> str | None:
    """The table that has this id, or whose replay has it."""
    found = find(connection, id)
    return found.table_id if found else None


def add_replay(connection: Connection, table_id: str) -> None:
    connection.execute(insert(replays), {"id": tokens.new_id(), "table_id": table_id})


def replays_of(connection: Connection, table_ids: list[str]) -> dict[str, str]:
    """Each table's replay id. Only a table that has its result has one."""
    query = select(replays.c.table_id, replays.c.id).where(replays.c.table_id.in_(table_ids))
    return dict(connection.execute(query).tuples().all())
