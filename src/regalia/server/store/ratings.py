"""Ratings: OpenSkill's Plackett-Luce model, one for each player and game."""

from dataclasses import dataclass
from statistics import fmean
from typing import Any

from openskill.models import PlackettLuce
from sqlalchemy import Connection, Row, insert, select, update

from regalia.core.rules import Json
from regalia.server.store.schema import guests, rating_changes, ratings
from regalia.server.table import reports
from regalia.server.table.table import Table

PROVISIONAL_GAMES = 5
_BOT = "bot:"
_MODEL = PlackettLuce()


@dataclass(frozen=True)
class RatedGame:
    table_id: str
    game: str
    players: list[str]
    places: list[int]


def rated_game(table: Table) -> RatedGame:
    forfeits = [
        seat.is_person and (seat.status == "resigned" or seat.stand_in_moves > seat.own_moves)
        for seat in table.seats
    ]
    players = [seat.guest or f"{_BOT}{seat.bot}" for seat in table.seats]
    return RatedGame(table.id, table.game_name, players, reports.places(table, forfeits))


def shown(mu: float) -> int:
    return round(1500 + 40 * (mu - _MODEL.mu))


def rate(connection: Connection, ended: RatedGame) -> None:
    rows = {player: _locked_row(connection, player, ended.game) for player in sorted(ended.players)}
    teams = [[_MODEL.rating(rows[player].mu, rows[player].sigma)] for player in ended.players]
    rated = [team[0] for team in _MODEL.rate(teams, ranks=[float(p) for p in ended.places])]
    for player, row in rows.items():
        # One bot can hold several seats, and then moves by their mean.
        seats = [seat for seat, seated in enumerate(ended.players) if seated == player]
        mu = fmean(rated[seat].mu for seat in seats)
        won = sum(ended.places[seat] == 1 for seat in seats) / ended.places.count(1)
        connection.execute(
            update(ratings).where(ratings.c.player == player, ratings.c.game == ended.game),
            {
                "mu": mu,
                "sigma": fmean(rated[seat].sigma for seat in seats),
                "games": row.games + len(seats),
                "wins": row.wins + won,
                "is_settled": row.games + len(seats) >= PROVISIONAL_GAMES,
            },
        )
        change = {"table_id": ended.table_id, "before": shown(row.mu), "after": shown(mu)}
        connection.execute(insert(rating_changes), [change | {"seat": seat} for seat in seats])


def _locked_row(connection: Connection, player: str, game: str) -> Row[Any]:
    query = select(ratings).where(ratings.c.player == player, ratings.c.game == game)
    if row := connection.execute(query.with_for_update()).first():
        return row
    fresh = {"mu": _MODEL.mu, "sigma": _MODEL.sigma, "games": 0, "wins": 0, "is_settled": False}
    connection.execute(insert(ratings), {"player": player, "game": game, **fresh})
    return connection.execute(query).one()


def _figures(row: Row[Any]) -> Json:
    return {
        "rating": shown(row.mu),
        "games": row.games,
        "wins": round(row.wins, 2),
        "provisional": not row.is_settled,
    }


def of_guest(connection: Connection, guest: str) -> list[Json]:
    query = select(ratings).where(ratings.c.player == guest)
    rows = connection.execute(query.order_by(ratings.c.game))
    return [{"game": row.game, **_figures(row)} for row in rows]


def of_table(connection: Connection, table_id: str) -> list[Json]:
    changes = rating_changes.c
    query = select(changes.seat, changes.before, changes.after).where(changes.table_id == table_id)
    return [dict(row) for row in connection.execute(query.order_by(changes.seat)).mappings()]


def leaderboard(connection: Connection, game: str) -> list[Json]:
    query = (
        select(ratings, guests.c.name)
        .join_from(ratings, guests, guests.c.id == ratings.c.player, isouter=True)
        .where(ratings.c.game == game)
        .order_by(ratings.c.is_settled.desc(), ratings.c.mu.desc())
        .limit(100)
    )
    return [
        {
            "id": row.player,
            "name": row.name,
            "bot": row.player.removeprefix(_BOT) if row.player.startswith(_BOT) else None,
            **_figures(row),
        }
        for row in connection.execute(query)
    ]
