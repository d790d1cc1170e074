"""The player's ratings. They are worked out from the rated games, so imported ones count too."""

from functools import cache
from typing import NamedTuple

from regalia import registry
from regalia.bots import levels
from regalia.device.documents import RATED_GAMES, RatedGame
from regalia.device.store import Change
from regalia.host.schemas.answers import GameRating, RatingChange
from regalia.host.table import elo
from regalia.host.table.elo import Strength
from regalia.host.table.table import Table


class History(NamedTuple):
    # Today's rating in each game that has been played.
    ratings: list[GameRating]
    # By table, what its game did to the player's rating.
    changes: dict[str, RatingChange]


def rated_game(table: Table, places: list[int], at: int) -> RatedGame:
    """On a device, a rated game is always the one player's against bots."""
    game = table.game_name
    return {
        "at": at,
        "rated_as": registry.find(game).rated_as(table.options),
        "places": places,
        "ratings": [levels.rating_of(game, seat.bot) if seat.bot else None for seat in table.seats],
    }


@cache
def _after_game(
    before: Strength, ratings: tuple[int | None, ...], places: tuple[int, ...]
) -> Strength:
    seated = [before if rating is None else Strength.fixed(rating) for rating in ratings]
    return elo.after_game(ratings.index(None), seated, places)


def check(game: RatedGame) -> None:
    """Raises an error if `history` could not count the game."""
    if 1 not in game["places"]:
        raise ValueError("the game has no winner")
    _after_game(Strength(), tuple(game["ratings"]), tuple(game["places"]))


async def history(change: Change) -> History:
    games = sorted((await change.all(RATED_GAMES)).items(), key=lambda pair: pair[1]["at"])
    strengths: dict[str, Strength] = {}
    wins: dict[str, float] = {}
    changes: dict[str, RatingChange] = {}
    for table_id, game in games:
        name, places, seat = game["rated_as"], game["places"], game["ratings"].index(None)
        before = strengths.get(name, Strength())
        strengths[name] = after = _after_game(before, tuple(game["ratings"]), tuple(places))
        wins[name] = wins.get(name, 0) + (places[seat] == 1) / places.count(1)
        shown = round(before.rating), round(after.rating)
        changes[table_id] = {"seat": seat, "before": shown[0], "after": shown[1]}
    ratings: list[GameRating] = [
        {
            "game": name,
            "rating": round(strength.rating),
            "games": strength.games,
            "wins": round(wins[name], 2),
            "provisional": not strength.is_settled,
        }
        for name, strength in sorted(strengths.items())
    ]
    return History(ratings, changes)
