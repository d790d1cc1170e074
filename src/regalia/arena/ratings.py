"""Fits Elo ratings to the winners of games, when a seat wins in proportion to its strength.

With two seats that is the Bradley-Terry model, and with more it is Luce's.
"""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from regalia.core.intervals import Z_95

_ELO = 400 / math.log(10)
# The prior's standard deviation. It only places bots that no games link to the others.
_PRIOR_ELO = 10_000
_MOST_STEPS = 200


class Rating(NamedTuple):
    elo: float
    # Its 95% interval.
    low: float
    high: float


def fit_ratings(
    bots: int,
    wins: Mapping[tuple[int, ...], Sequence[float]],
    anchor: int | None = None,
    variance_ratios: Mapping[tuple[int, ...], float] | None = None,
) -> list[Rating]:
    """`wins` gives, for each table of bots, what each has won there.

    The anchor's rating is 0. Without one the average is.
    `variance_ratios` says how much each table's wins vary, beside those of independent games.
    """
    tables = Counter(bot for table in wins for bot in table)
    # Each bot is given up to half a win, so that one which won all or no games has a finite rating.
    padded = {
        table: np.add(won, 0.5 / max(tables[bot] for bot in table)) for table, won in wins.items()
    }
    strengths = np.zeros(bots)
    precision = (_ELO / _PRIOR_ELO) ** 2
    for _ in range(_MOST_STEPS):
        gradient, information = -precision * strengths, precision * np.eye(bots)
        noise = information.copy()
        for table, won in padded.items():
            seats, games = list(table), won.sum()
            odds = np.exp(strengths[seats] - strengths[seats].max())
            shares = odds / odds.sum()
            gradient[seats] += won - games * shares
            spread = np.diag(shares) - np.outer(shares, shares)
            information[np.ix_(seats, seats)] += games * spread
            noise[np.ix_(seats, seats)] += games * spread * (variance_ratios or {}).get(table, 1)
        step = np.linalg.solve(information, gradient)
        longest = np.abs(step).max()
        # Far from the answer, a whole step of Newton's method can overshoot it.
        strengths += step / max(1, longest)
        if longest < 1e-9:
            break
    origin = np.full(bots, 1 / bots) if anchor is None else np.eye(bots)[anchor]
    contrasts = _ELO * (np.eye(bots) - origin)
    # This is the sandwich estimator. With independent games, it is the Fisher information's.
    effects = np.linalg.solve(information, contrasts.T)
    errors = np.sqrt(np.diag(effects.T @ noise @ effects))
    return [
        Rating(float(elo), float(elo - Z_95 * error), float(elo + Z_95 * error))
        for elo, error in zip(contrasts @ strengths, errors, strict=True)
    ]
