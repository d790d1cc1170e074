"""Takes a name, a player or a table out of the database."""

from typing import Any

import orjson
from sqlalchemy import Connection, delete, or_, select, update

from regalia.server.store import players, study_data
from regalia.server.store.schema import club, play
from regalia.server.store.schema.ratings import rating_history, ratings
from regalia.server.table.entries import Create, Join, Rename, Reserve

_NAMING_KINDS = [step.kind for step in (Create, Join, Reserve, Rename)]


def _read(text: str) -> dict[str, Any]:
    """A damaged row reads as empty, so that it does not shield the rest."""
    try:
        return {**orjson.loads(text)}
    except (ValueError, TypeError):
        return {}


def _rename_in(data: dict[str, Any], step: Rename) -> set[str | None]:
    """Changes an entry or a summary in place, and returns the names that it had for the player."""
    own = [part for part in (data, *data.get("seats", [])) if part.get("guest") == step.guest]
    names = {part.get("name") for part in own}
    for part in own:
        part["name"] = step.name
    return names


def rewrite_name(connection: Connection, table_id: str, step: Rename) -> None:
    """In the table's log, its summary and its chat. The moves stay as they are."""
    entries, tables = play.entries, play.tables
    names: set[str | None] = set()
    in_log = entries.c.table_id == table_id
    naming = select(entries.c.version, entries.c.data).where(entries.c.kind.in_(_NAMING_KINDS))
    for version, text in connection.execute(naming.where(in_log)).all():
        if found := _rename_in(data := _read(text), step):
            names |= found
            this = update(entries).where(in_log, entries.c.version == version)
            connection.execute(this.values(data=orjson.dumps(data).decode()))
    summary = _read(
        connection.scalar(select(tables.c.summary).where(tables.c.id == table_id)) or ""
    )
    if _rename_in(summary, step):
        this = update(tables).where(tables.c.id == table_id)
        connection.execute(this.values(summary=orjson.dumps(summary).decode()))
    _rewrite_chat(connection, table_id, step, names, summary.get("seats", []))


def wrote(message: dict[str, Any], guest: str, names: set[str | None], seats: list[Any]) -> bool:
    """Older lines name no player. They go by the name, and by the seat if that is not enough."""
    if "guest" in message or not message:
        return bool(message.get("guest") == guest)
    name, seat = message["name"], message["seat"]
    is_shared = any(
        own["guest"] != guest and own["name"] == name for own in seats if not own["bot"]
    )
    is_own_seat = seat < len(seats) and seats[seat]["guest"] == guest
    return name in names and (is_own_seat or not is_shared)


def _rewrite_chat(
    connection: Connection, table_id: str, step: Rename, names: set[str | None], seats: list[Any]
) -> None:
    at_table = play.chat.c.table_id == table_id
    for row in connection.execute(select(play.chat).where(at_table)).all():
        if wrote(message := _read(row.message), step.guest, names, seats):
            # An erased line keeps its number, which the next line must not take again.
            message |= {"name": step.name, "guest": step.guest}
            message |= {"text": "", "key": None} if step.erases_chat else {}
            this = update(play.chat).where(at_table, play.chat.c.number == row.number)
            connection.execute(this.values(message=orjson.dumps(message).decode()))


def erase_player(connection: Connection, guest: str) -> None:
    """All but what their tables hold, which is a chore."""
    players.lock(connection, guest)
    erased = {"standing": "erased", "is_admin": False, "muted_until": 0}
    players.change(connection, guest, name=None, name_key="", created_at=0, seen_at=0, **erased)
    for table in (club.devices, club.codes, club.passkeys, club.subscriptions, club.blocks):
        connection.execute(delete(table).where(table.c.guest == guest))
    connection.execute(delete(club.blocks).where(club.blocks.c.blocked == guest))
    involved = or_(club.reports.c.reporter == guest, club.reports.c.player == guest)
    connection.execute(delete(club.reports).where(involved))
    about = update(club.acts).where(club.acts.c.subject == guest)
    connection.execute(about.values(detail="", reason=""))
    study_data.erase_player(connection, guest)


def erase_results(connection: Connection, guest: str) -> None:
    """After the player's games have ended, since that rates them once more."""
    for table in (play.sittings, play.rivalries):
        connection.execute(delete(table).where(table.c.guest == guest))
    for table in (ratings, rating_history):
        connection.execute(delete(table).where(table.c.player == guest))


def erase_late_results(connection: Connection, guests: list[str]) -> None:
    """A game of three or more may end long after one of its players was erased."""
    columns = club.guests.c
    erased = select(columns.id).where(columns.id.in_(guests), columns.standing == "erased")
    for guest in connection.scalars(erased).all():
        erase_results(connection, guest)


def erase_table(connection: Connection, table_id: str) -> None:
    for table in (play.entries, play.chat, play.sittings, play.visits, play.unfinished):
        connection.execute(delete(table).where(table.c.table_id == table_id))
    study_data.forget_table(connection, table_id)
    connection.execute(delete(play.tables).where(play.tables.c.id == table_id))
