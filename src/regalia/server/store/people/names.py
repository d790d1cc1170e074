"""Players' names, and the labels that are typed for seats. Nothing else stores either."""

from collections.abc import Iterable

from sqlalchemy import Connection, Text, bindparam, delete, exists, null, select, union_all

from regalia.host.table.names import Label, Names, form_key
from regalia.server.store.people import players
from regalia.server.store.schema.club import acts, guests
from regalia.server.store.schema.play import labels
from regalia.server.store.statements import upsert

_IDS = bindparam("ids", type_=Text, expanding=True)
_LOOK_UP = union_all(
    select(guests.c.id, guests.c.name, guests.c.form).where(guests.c.id.in_(_IDS)),
    select(labels.c.sitter, labels.c.name, null()).where(labels.c.sitter.in_(_IDS)),
)


def look_up(connection: Connection, ids: Iterable[str | None]) -> Names:
    """The names and forms of address for these ids, which may be of players or of sitters."""
    wanted = [*{id for id in ids if id}]
    rows = connection.execute(_LOOK_UP, {"ids": wanted}).all() if wanted else []
    forms = {form_key(row.id): row.form for row in rows if row.form}
    return {row.id: row.name for row in rows if row.name is not None} | forms


def add_label(connection: Connection, label: Label) -> None:
    """Stores a name that was typed for a seat.

    For their own seat, a player who has no name yet takes it as theirs.
    """
    if label.author and label.is_own:
        name = players.lock(connection, label.author)["name"]
        if name is None:
            return players.name_guest(connection, label.author, label.name)
        if name == label.name or _was_renamed_by_admin(connection, label.author):
            return None
    connection.execute(upsert(connection, labels).on_conflict_do_nothing(), label._asdict())
    return None


def _was_renamed_by_admin(connection: Connection, guest: str) -> bool:
    renaming = exists().where(acts.c.subject == guest, acts.c.kind == "rename")
    return bool(connection.scalar(select(renaming)))


def rename(connection: Connection, guest: str, name: str | None, by_admin: bool = False) -> None:
    """Renames the player, and deletes the labels of their own seats so that the name shows there.

    An admin's renaming also deletes the labels that they typed for others.
    """
    players.name_guest(connection, guest, name)
    typed = delete(labels).where(labels.c.author == guest)
    connection.execute(typed if by_admin else typed.where(labels.c.is_own))
