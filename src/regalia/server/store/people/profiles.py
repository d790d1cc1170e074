"""A player's ratings over time, and their record against each rival."""

from collections import Counter

from sqlalchemy import Connection, select

from regalia.server.schemas.players import Profile, RatingPoint, Rivalry
from regalia.server.store.people import players, ratings
from regalia.server.store.schema.play import rivalries
from regalia.server.store.schema.ratings import rating_history
from regalia.server.store.statements import upsert

_HISTORY = 1000
_RIVALS = 100


def count_meetings(connection: Connection, seated: list[str | None], places: list[int]) -> None:
    """Adds one game's wins, draws and losses to the records between each two of its players."""
    counts: dict[tuple[str, str], Counter[str]] = {}
    living = players.living(connection, filter(None, seated))
    for player, player_place in zip(seated, places, strict=True):
        for rival, place in zip(seated, places, strict=True):
            if player in living and player and rival and player != rival:
                outcome = {"games": 1, "wins": player_place < place, "losses": player_place > place}
                counts.setdefault((player, rival), Counter()).update(outcome)
    if not counts:
        return
    columns = ("games", "wins", "losses")
    statement = upsert(connection, rivalries)
    sums = {name: rivalries.c[name] + statement.excluded[name] for name in columns}
    connection.execute(
        statement.on_conflict_do_update(index_elements=["guest", "rival"], set_=sums),
        [
            {"guest": player, "rival": rival} | {name: int(count[name]) for name in columns}
            for (player, rival), count in sorted(counts.items())
        ],
    )


def history(connection: Connection, guest: str, game: str, most: int | None) -> list[RatingPoint]:
    points = rating_history.c
    query = select(points.at, points.rating).where(points.player == guest, points.game == game)
    rows = connection.execute(query.order_by(points.at.desc()).limit(most)).all()
    return [{"at": at, "rating": rating} for at, rating in reversed(rows)]


def rivals(connection: Connection, guest: str, most: int | None) -> list[Rivalry]:
    query = select(rivalries).where(rivalries.c.guest == guest).order_by(rivalries.c.games.desc())
    rows = connection.execute(query.limit(most)).all()
    names = players.named(connection, (row.rival for row in rows))
    living = players.living(connection, names)
    return [
        {
            **names[row.rival],
            "bot": ratings.bot_of(row.rival),
            "is_erased": row.rival not in living and not ratings.bot_of(row.rival),
            "wins": row.wins,
            "draws": row.games - row.wins - row.losses,
            "losses": row.losses,
        }
        for row in rows
    ]


def profile(connection: Connection, guest: str, is_whole: bool = False) -> Profile:
    member = players.require(connection, guest)
    points, most_rivals = (None, None) if is_whole else (_HISTORY, _RIVALS)
    return {
        "id": guest,
        "name": member["name"],
        "created_at": member["created_at"],
        "is_banned": member["standing"] == "banned",
        "ratings": [
            {**rating, "history": history(connection, guest, rating["game"], points)}
            for rating in ratings.of_guest(connection, guest)
        ],
        "rivals": rivals(connection, guest, most_rivals),
    }
