"""Figures with their 95% intervals."""

import math
from statistics import fmean, stdev

from typing_extensions import TypedDict

Z_95 = 1.959964


class Figure(TypedDict):
    value: float
    # Its 95% interval.
    interval: list[float]


def interval(wins: float, games: float) -> tuple[float, float]:
    """Wilson's 95% interval. With shared wins or paired deals it is wider than it need be."""
    share = wins / games
    spread = Z_95**2 / games
    centre = (share + spread / 2) / (1 + spread)
    half = math.sqrt(spread * share * (1 - share) + spread**2 / 4) / (1 + spread)
    return max(0.0, centre - half), min(1.0, centre + half)


def share_figure(wins: float, games: int) -> Figure:
    return {
        "value": round(wins / games, 4),
        "interval": [round(e, 4) for e in interval(wins, games)],
    }


def mean_figure(values: list[float]) -> Figure:
    mean, half = fmean(values), Z_95 * stdev(values) / math.sqrt(len(values))
    return {"value": round(mean, 4), "interval": [round(mean - half, 4), round(mean + half, 4)]}
