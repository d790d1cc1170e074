"""How one game moves a rating. docs/ratings.md states this for players.

The model is Glicko's, on Elo's scale, with a game of several counted as a result against each
rival. Glicko takes one step of Newton's method toward the likeliest rating, which overshoots after
an upset, so the equation is solved here in full.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

FIRST_RATING = 1500
# A certainty is one over the square of a rating's deviation, so each game's evidence adds to it.
FIRST_CERTAINTY = 1 / 350**2
# Without a limit, a rating would stop following a player who improves.
_MOST_CERTAINTY = 1 / 60**2
_SETTLED_CERTAINTY = 1 / 200**2
PROVISIONAL_GAMES = 5
_LEAST_TRUST = 0.02
# A lead of 400 points means odds of ten to one.
_LOG_ODDS_A_POINT = math.log(10) / 400
_BISECTIONS = 40


class Strength(NamedTuple):
    """A player's rating and how sure it is. The defaults are a newcomer's."""

    rating: float = FIRST_RATING
    certainty: float = FIRST_CERTAINTY
    games: int = 0

    @classmethod
    def fixed(cls, rating: int) -> "Strength":
        """A bot's strength, which was measured, and which no game changes."""
        return cls(rating, math.inf, PROVISIONAL_GAMES)

    @property
    def is_settled(self) -> bool:
        return self.games >= PROVISIONAL_GAMES and self.certainty >= _SETTLED_CERTAINTY


class _Duel(NamedTuple):
    """A result against one rival."""

    rival_rating: float
    # Log odds of winning per rating point. It is lower if the rival's rating is uncertain.
    slope: float
    weight: float
    score: float

    def expected_score(self, rating: float) -> float:
        return (1 + math.tanh(self.slope * (rating - self.rival_rating) / 2)) / 2

    def pull(self, rating: float) -> float:
        """The derivative of the result's log likelihood at this rating."""
        return self.weight * self.slope * (self.score - self.expected_score(rating))

    def evidence(self, rating: float) -> float:
        expected = self.expected_score(rating)
        return self.weight * self.slope**2 * expected * (1 - expected)


def _duel(rival: Strength, score: float, rivals: int) -> _Duel:
    flattening = math.sqrt(1 + 3 * (_LOG_ODDS_A_POINT / math.pi) ** 2 / rival.certainty)
    # Anyone can make a new guest to beat, so a result against a newcomer counts for little.
    trust = max(_LEAST_TRUST, min(1, rival.games / PROVISIONAL_GAMES))
    # The results of one game share its luck, so together they tell less than separate games do.
    return _Duel(rival.rating, _LOG_ODDS_A_POINT / flattening, trust / math.sqrt(rivals), score)


def after_game(seat: int, seated: Sequence[Strength], places: Sequence[int]) -> Strength:
    before, place = seated[seat], places[seat]
    if before.certainty == math.inf:
        return before
    duels = [
        _duel(rival, 0.5 if place == other else float(place < other), len(seated) - 1)
        for at, (rival, other) in enumerate(zip(seated, places, strict=True))
        if at != seat
    ]
    rating = _likeliest_rating(before, duels)
    certainty = before.certainty + sum(duel.evidence(rating) for duel in duels)
    return Strength(rating, min(_MOST_CERTAINTY, certainty), before.games + 1)


def _likeliest_rating(before: Strength, duels: list[_Duel]) -> float:
    """Finds by bisection the rating at which the slope of the log posterior is zero."""
    reach = sum(duel.weight * duel.slope for duel in duels) / before.certainty
    low, high = before.rating - reach, before.rating + reach
    for _ in range(_BISECTIONS):
        middle = (low + high) / 2
        if sum(duel.pull(middle) for duel in duels) > before.certainty * (middle - before.rating):
            low = middle
        else:
            high = middle
    return (low + high) / 2
