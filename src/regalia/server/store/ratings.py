"""Ratings: OpenSkill's Plackett-Luce model, one for each player and game."""

from dataclasses import dataclass
from statistics import fmean
from typing import Any, NamedTuple

from openskill.models import PlackettLuce
from sqlalchemy import Connection, Row, delete, func, insert, select, update

from regalia import registry
from regalia.server.schemas.answers import GameRating, RatedPlayer, Rating, RatingChange
from regalia.server.store.schema.club import guests
from regalia.server.store.schema.ratings import rating_changes, rating_history, ratings
from regalia.server.table.seat import Seat
from regalia.server.table.table import Table

PROVISIONAL_GAMES = 5
# Two full games bring the uncertainty under this, and thirty against new guests do not.
_SETTLED_SIGMA = 7.9
_LEAST_TRUST = 0.02
_POINTS_A_MU = 40
_BOT = "bot:"
_MODEL = PlackettLuce()


@dataclass(frozen=True)
class RatedGame:
    table_id: str
    game: str
    players: list[str]
    places: list[int]
    at: int


class Standing(NamedTuple):
    mu: float
    sigma: float
    # How much a result against this player tells, up to 1. Anyone can make a new guest.
    trust: float


def player_at(seat: Seat) -> str | None:
    return seat.guest or (seat.bot and f"{_BOT}{seat.bot}")


def bot_of(player: str) -> str | None:
    return player.removeprefix(_BOT) if player.startswith(_BOT) else None


def rated_game(table: Table, places: list[int]) -> RatedGame:
    players = [player for seat in table.seats if (player := player_at(seat))]
    rated_as = registry.find(table.game_name).rated_as(table.options)
    return RatedGame(table.id, rated_as, players, places, table.updated_at)


def shown(mu: float) -> int:
    return round(1500 + _POINTS_A_MU * (mu - _MODEL.mu))


def _standing(row: Row[Any]) -> Standing:
    trust = 1 if row.player.startswith(_BOT) else min(1, row.games / PROVISIONAL_GAMES)
    return Standing(row.mu, row.sigma, max(_LEAST_TRUST, trust))


def after_game(seat: int, seated: list[Standing], places: list[int]) -> Standing:
    """The seat's rating against the established rivals, moved toward that against all."""

    def against(rivals: list[int]) -> Any:
        teams = [[_MODEL.rating(seated[at].mu, seated[at].sigma)] for at in (seat, *rivals)]
        ranks = [float(places[at]) for at in (seat, *rivals)]
        return (_MODEL.rate(teams, ranks=ranks) if rivals else teams)[0][0]

    rivals = [at for at in range(len(seated)) if at != seat]
    weight = min(seated[at].trust for at in rivals)
    sure, whole = against([at for at in rivals if seated[at].trust == 1]), against(rivals)
    return seated[seat]._replace(
        mu=sure.mu + weight * (whole.mu - sure.mu),
        sigma=sure.sigma + weight * (whole.sigma - sure.sigma),
    )


def rate(connection: Connection, ended: RatedGame) -> None:
    rows = {player: _locked_row(connection, player, ended.game) for player in sorted(ended.players)}
    seated = [_standing(rows[player]) for player in ended.players]
    for player, row in rows.items():
        # One bot can hold several seats, and then moves by their mean.
        seats = [seat for seat, own in enumerate(ended.players) if own == player]
        rated = [after_game(seat, seated, ended.places) for seat in seats]
        mu, sigma = fmean(own.mu for own in rated), fmean(own.sigma for own in rated)
        won = sum(ended.places[seat] == 1 for seat in seats) / ended.places.count(1)
        games = row.games + len(seats)
        is_settled = row.is_settled or (games >= PROVISIONAL_GAMES and sigma < _SETTLED_SIGMA)
        connection.execute(
            update(ratings).where(ratings.c.player == player, ratings.c.game == ended.game),
            {
                "mu": mu,
                "sigma": sigma,
                "games": games,
                "wins": row.wins + won,
                "is_settled": is_settled,
            },
        )
        change = {"table_id": ended.table_id, "before": shown(row.mu), "after": shown(mu)}
        connection.execute(insert(rating_changes), [change | {"seat": seat} for seat in seats])
        point = {"table_id": ended.table_id, "player": player, "game": ended.game, "at": ended.at}
        added = {"mu": mu - row.mu, "sigma": sigma - row.sigma, "games": len(seats), "wins": won}
        connection.execute(insert(rating_history), point | added | {"rating": shown(mu)})


def annul(connection: Connection, table_id: str) -> None:
    """Takes back what the game added. Later games are not rated anew."""
    points = rating_history.c
    of_game = select(rating_history).where(points.table_id == table_id).order_by(points.player)
    for added in connection.execute(of_game).all():
        row = _locked_row(connection, added.player, added.game)
        own = (ratings.c.player == added.player) & (ratings.c.game == added.game)
        games, sigma = row.games - added.games, min(_MODEL.sigma, row.sigma - added.sigma)
        before = {"mu": row.mu - added.mu, "sigma": sigma, "wins": max(0, row.wins - added.wins)}
        counts = {"games": games, "is_settled": row.is_settled and games >= PROVISIONAL_GAMES}
        restored = update(ratings).values(before | counts) if games > 0 else delete(ratings)
        connection.execute(restored.where(own))
        if not bot_of(added.player):
            line = (points.player == added.player) & (points.game == added.game)
            later = update(rating_history).where(line, points.at > added.at)
            shift = shown(row.mu) - shown(row.mu - added.mu)
            connection.execute(later.values(rating=points.rating - shift))
    for table in (rating_history, rating_changes):
        connection.execute(delete(table).where(table.c.table_id == table_id))


def _locked_row(connection: Connection, player: str, game: str) -> Row[Any]:
    query = select(ratings).where(ratings.c.player == player, ratings.c.game == game)
    if row := connection.execute(query.with_for_update()).first():
        return row
    fresh = {"mu": _MODEL.mu, "sigma": _MODEL.sigma, "games": 0, "wins": 0, "is_settled": False}
    connection.execute(insert(ratings), {"player": player, "game": game, **fresh})
    return connection.execute(query).one()


def _figures(row: Row[Any]) -> Rating:
    return {
        "rating": shown(row.mu),
        "games": row.games,
        "wins": round(row.wins, 2),
        "provisional": not row.is_settled,
    }


def of_guest(connection: Connection, guest: str) -> list[GameRating]:
    query = select(ratings).where(ratings.c.player == guest)
    rows = connection.execute(query.order_by(ratings.c.game))
    return [{"game": row.game, **_figures(row)} for row in rows]


def current(connection: Connection, guest: str, game: str) -> int:
    query = select(ratings.c.mu).where(ratings.c.player == guest, ratings.c.game == game)
    mu = connection.scalar(query)
    return shown(_MODEL.mu if mu is None else mu)


def of_table(connection: Connection, table_id: str) -> list[RatingChange]:
    changes = rating_changes.c
    query = select(changes.seat, changes.before, changes.after).where(changes.table_id == table_id)
    rows = connection.execute(query.order_by(changes.seat))
    return [{"seat": row.seat, "before": row.before, "after": row.after} for row in rows]


def leaderboard(connection: Connection, game: str) -> list[RatedPlayer]:
    query = (
        select(ratings, guests.c.name)
        .join_from(ratings, guests, guests.c.id == ratings.c.player, isouter=True)
        .where(ratings.c.game == game, func.coalesce(guests.c.standing, "active") == "active")
        .order_by(ratings.c.is_settled.desc(), ratings.c.mu.desc())
        .limit(100)
    )
    return [
        {
            "id": row.player,
            "name": row.name,
            "bot": bot_of(row.player),
            **_figures(row),
        }
        for row in connection.execute(query)
    ]
