"""Takes a player or a table out of the database."""

from sqlalchemy import Connection, delete, update

from regalia.server.store.people import players
from regalia.server.store.play import chat
from regalia.server.store.schema import club, play


def erase_player(connection: Connection, guest: str) -> None:
    """Deletes the player, and by foreign keys all that is theirs.

    Others' games keep the bare id.
    """
    players.lock(connection, guest)
    chat.erase_lines_of(connection, guest)
    about = update(club.acts).where(club.acts.c.subject == guest)
    connection.execute(about.values(detail="", reason=""))
    connection.execute(delete(club.codes).where(club.codes.c.guest == guest))
    connection.execute(delete(club.guests).where(club.guests.c.id == guest))


def erase_table(connection: Connection, table_id: str) -> None:
    for table in (play.entries, play.chat, play.sittings, play.visits, play.unfinished):
        connection.execute(delete(table).where(table.c.table_id == table_id))
    connection.execute(delete(play.tables).where(play.tables.c.id == table_id))
