"""Each player's rating in each game. A bot's is not stored: it is the measured Elo of its level."""

from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection, Row, delete, insert, select, update

from regalia import registry
from regalia.bots import levels
from regalia.host.schemas.answers import GameRating, RatedPlayer, Rating, RatingChange
from regalia.host.table import elo
from regalia.host.table.elo import Strength
from regalia.host.table.seat import Seat
from regalia.host.table.table import Table
from regalia.server.store.schema.club import guests
from regalia.server.store.schema.ratings import rating_changes, rating_history, ratings
from regalia.server.store.statements import upsert

_BOT = "bot:"
_LEADERS = 100


@dataclass(frozen=True)
class RatedGame:
    table_id: str
    # The game's name, or one of its `rated_variants`.
    game: str
    players: list[str]
    places: list[int]
    at: int


def player_at(seat: Seat) -> str | None:
    return seat.guest or (seat.bot and f"{_BOT}{seat.bot}")


def bot_of(player: str) -> str | None:
    return player.removeprefix(_BOT) if player.startswith(_BOT) else None


def rated_game(table: Table, places: list[int]) -> RatedGame:
    players = [player for seat in table.seats if (player := player_at(seat))]
    rated_as = registry.find(table.game_name).rated_as(table.options)
    return RatedGame(table.id, rated_as, players, places, table.updated_at)


def _base_game(game: str) -> str:
    """The game of which `game` is a variant, or `game` itself.

    A variant's bots have the ratings that were measured there.
    """
    bases = (name for name in registry.NAMES if game in registry.find(name).rated_variants)
    return next(bases, game)


def _lock_players(connection: Connection, ids: list[str]) -> set[str]:
    """Returns those who have not been erased, and holds off their erasure and their other games."""
    query = select(guests.c.id).where(guests.c.id.in_(ids)).order_by(guests.c.id)
    return set(connection.scalars(query.with_for_update(key_share=True)))


def _strength(row: Row[Any]) -> Strength:
    return Strength(row.rating, row.certainty, row.games)


def rate(connection: Connection, ended: RatedGame) -> None:
    """Updates the players' ratings after a game.

    A player who has been erased counts as a newcomer, and nothing is stored of them.
    """
    living = _lock_players(connection, ended.players)
    query = select(ratings).where(ratings.c.player.in_(living), ratings.c.game == ended.game)
    rows = {row.player: row for row in connection.execute(query)}

    def strength_of(player: str) -> Strength:
        if bot := bot_of(player):
            return Strength.fixed(levels.rating_of(_base_game(ended.game), bot))
        return _strength(rows[player]) if player in rows else Strength()

    seated = [*map(strength_of, ended.players)]
    for seat, player in enumerate(ended.players):
        before, after = seated[seat], elo.after_game(seat, seated, ended.places)
        if player in living:
            _store(connection, ended, seat, rows.get(player), after)
        if player in living or bot_of(player):
            shown = {"before": round(before.rating), "after": round(after.rating)}
            connection.execute(
                insert(rating_changes).values(table_id=ended.table_id, seat=seat, **shown)
            )


def _store(
    connection: Connection, ended: RatedGame, seat: int, row: Row[Any] | None, after: Strength
) -> None:
    key = {"player": ended.players[seat], "game": ended.game}
    before = _strength(row) if row else Strength()
    won = (ended.places[seat] == 1) / ended.places.count(1)
    figures = after._asdict() | {
        "wins": won + (row.wins if row else 0),
        "is_settled": after.is_settled or bool(row and row.is_settled),
    }
    adding = upsert(connection, ratings).values(key | figures)
    connection.execute(adding.on_conflict_do_update(index_elements=[*key], set_=figures))
    point = {"table_id": ended.table_id, "at": ended.at, "rating": round(after.rating)}
    added = {"gain": after.rating - before.rating, "certainty": after.certainty - before.certainty}
    connection.execute(insert(rating_history), key | point | added | {"wins": won})


def annul(connection: Connection, table_id: str) -> None:
    """Takes back what the game added. Later games are not rated anew."""
    of_game = select(rating_history).where(rating_history.c.table_id == table_id)
    _lock_players(connection, [added.player for added in connection.execute(of_game)])
    # This is read again, since a player may have been erased before the lock was taken.
    for added in connection.execute(of_game).all():
        _take_back(connection, added)
    for table in (rating_history, rating_changes):
        connection.execute(delete(table).where(table.c.table_id == table_id))


def _take_back(connection: Connection, added: Row[Any]) -> None:
    is_theirs = (ratings.c.player == added.player) & (ratings.c.game == added.game)
    row = connection.execute(select(ratings).where(is_theirs)).one()
    if row.games == 1:
        connection.execute(delete(ratings).where(is_theirs))
        return
    certainty = max(elo.FIRST_CERTAINTY, row.certainty - added.certainty)
    left = Strength(row.rating - added.gain, certainty, row.games - 1)
    # A rating from the second release may be settled with less certainty than is asked today.
    is_kept = row.is_settled and not _strength(row).is_settled
    is_settled = left.is_settled or (is_kept and left.games >= elo.PROVISIONAL_GAMES)
    figures = left._asdict() | {"wins": max(0, row.wins - added.wins), "is_settled": is_settled}
    connection.execute(update(ratings).where(is_theirs).values(figures))
    points = rating_history.c
    is_later = (
        (points.player == added.player) & (points.game == added.game) & (points.at > added.at)
    )
    shift = round(row.rating) - round(left.rating)
    connection.execute(update(rating_history).where(is_later).values(rating=points.rating - shift))


def _figures(row: Row[Any]) -> Rating:
    return {
        "rating": round(row.rating),
        "games": row.games,
        "wins": round(row.wins, 2),
        "provisional": not row.is_settled,
    }


def of_guest(connection: Connection, guest: str) -> list[GameRating]:
    query = select(ratings).where(ratings.c.player == guest)
    rows = connection.execute(query.order_by(ratings.c.game))
    return [{"game": row.game, **_figures(row)} for row in rows]


def current(connection: Connection, guest: str, game: str) -> int:
    query = select(ratings.c.rating).where(ratings.c.player == guest, ratings.c.game == game)
    rating: float | None = connection.scalar(query)
    return elo.FIRST_RATING if rating is None else round(rating)


def of_table(connection: Connection, table_id: str) -> list[RatingChange]:
    changes = rating_changes.c
    query = select(changes.seat, changes.before, changes.after).where(changes.table_id == table_id)
    rows = connection.execute(query.order_by(changes.seat))
    return [{"seat": row.seat, "before": row.before, "after": row.after} for row in rows]


def leaderboard(connection: Connection, game: str) -> list[RatedPlayer]:
    query = (
        select(ratings, guests.c.name)
        .join_from(ratings, guests)
        .where(ratings.c.game == game, guests.c.standing == "active")
        .order_by(ratings.c.is_settled.desc(), ratings.c.rating.desc())
        .limit(_LEADERS)
    )
    people: list[RatedPlayer] = [
        {"id": row.player, "name": row.name, "bot": None, **_figures(row)}
        for row in connection.execute(query)
    ]
    bots = _levels_among([person["rating"] for person in people if not person["provisional"]], game)
    return sorted([*people, *bots], key=lambda row: (row["provisional"], -row["rating"]))


def _levels_among(settled: list[int], game: str) -> list[RatedPlayer]:
    """The bots' levels that lie among these ratings, and the next level above them."""
    if not settled:
        return []
    ladder = levels.ladder(_base_game(game))
    best = max(settled)
    top = min((rating for rating in ladder.values() if rating > best), default=best)
    return [
        {
            "id": f"{_BOT}{level}",
            "name": None,
            "bot": level,
            "rating": rating,
            "games": 0,
            "wins": 0,
            "provisional": False,
        }
        for level, rating in ladder.items()
        if min(settled) <= rating <= top
    ]
