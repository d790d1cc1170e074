"""All that a player has kept for study."""

from sqlalchemy import Connection, select

from regalia.server.store.schema.study import mistakes, reviewed_games, studies

# By the key that each table's rows have in an export.
_EXPORTED = {"boards": studies, "reviewed_games": reviewed_games, "mistakes": mistakes}


def rows_of(connection: Connection, player: str) -> dict[str, list[dict[str, object]]]:
    return {
        key: [
            dict(row)
            for row in connection.execute(select(table).where(table.c.player == player)).mappings()
        ]
        for key, table in _EXPORTED.items()
    }
