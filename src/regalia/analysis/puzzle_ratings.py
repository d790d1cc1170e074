"""Estimates a puzzle's rating: that of a bot which would solve it half of the time."""

from statistics import median_low

from regalia.analysis.schemas import Grade
from regalia.bots import levels
from regalia.bots.bot import bot
from regalia.core.game import Game

_TRIES_A_LEVEL = 3
# An ease counts as so many tries, which bounds the rating that it can give.
_TRIES_OF_EASE = 20
_ROUNDED_TO = 10
_MIDDLE_WITHOUT_LADDER = 1500
# Each grade, with the share of the bots' tries from which it begins.
_GRADES: dict[Grade, float] = {"easy": 0.65, "medium": 0.35, "hard": 0.0}


def fitted_rating(ratings: list[int], found: int) -> int:
    """The rating at which Elo's formula expects so many successes of tries by such players.

    Half a success and half a failure are added, so that none and all have a finite answer.
    """
    share = (found + 0.5) / (len(ratings) + 1)

    def miss(rating: int) -> float:
        expected = sum(1 / (1 + 10 ** ((rating - solver) / 400)) for solver in ratings)
        return abs(expected / len(ratings) - share)

    return min(range(0, 4000, _ROUNDED_TO), key=miss)


def rate_forced_win(game: str, ease: float) -> int:
    """The levels prove such wins, so their tries tell nothing. The network's unaided share of
    successes stands for that of the middle level.
    """
    middle = median_low(levels.ladder(game).values() or [_MIDDLE_WITHOUT_LADDER])
    return fitted_rating([middle] * _TRIES_OF_EASE, round(ease * _TRIES_OF_EASE))


def rate_best_move(game: Game, solution: str) -> tuple[int, Grade]:
    """Lets each numbered level try the position, but for `master`, which is slow."""
    ladder = [*levels.ladder(game.name).items()][:-1]
    tries = [(name, rating, seed) for name, rating in ladder for seed in range(_TRIES_A_LEVEL)]
    found = sum(bot(name, rating + seed).choose(game) == solution for name, rating, seed in tries)
    grade = next(grade for grade, least in _GRADES.items() if found >= least * len(tries))
    return fitted_rating([rating for _, rating, _ in tries], found), grade
