"""A player's studies and practice as a whole: to export and expire them."""

from sqlalchemy import Connection, delete, select

from regalia.server.store.schema.study import boards, mistakes, reviewed_games, reviews, studies

_OF_A_PLAYER = (boards, reviewed_games, mistakes)


def export_player(connection: Connection, player: str) -> dict[str, list[dict[str, object]]]:
    """The player's rows, by table."""
    return {
        table.name: [
            dict(row)
            for row in connection.execute(select(table).where(table.c.player == player)).mappings()
        ]
        for table in _OF_A_PLAYER
    }


def key_up_to_verdict(table_id: str) -> str:
    """Names the review of a game that is being played on, whose record ends at its verdict."""
    return f"{table_id}-verdict"


def forget_review(connection: Connection, study_id: str) -> None:
    """Drops the review that is stored under this key."""
    connection.execute(delete(reviews).where(reviews.c.study_id == study_id))


def expire(connection: Connection, before: int) -> int:
    """Deletes older uploads and reviews, and counts the uploads. What players keep stays."""
    connection.execute(delete(reviews).where(reviews.c.created_at < before))
    return connection.execute(delete(studies).where(studies.c.created_at < before)).rowcount
