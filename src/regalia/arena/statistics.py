"""Intervals for win shares."""

import math
from statistics import fmean, stdev

from typing_extensions import TypedDict

Z_95 = 1.959964
# Winning all or nothing has no finite rating.
_LEAST_SHARE = 0.001


class Figure(TypedDict):
    value: float
    # Its 95% interval.
    interval: list[float]


def interval(wins: float, games: float) -> tuple[float, float]:
    """Wilson's 95% interval. Shared wins and paired deals only make it more cautious."""
    share = wins / games
    spread = Z_95**2 / games
    centre = (share + spread / 2) / (1 + spread)
    half = math.sqrt(spread * share * (1 - share) + spread**2 / 4) / (1 + spread)
    return max(0.0, centre - half), min(1.0, centre + half)


def elo(share: float, players: float) -> int:
    """The lead over equal rivals that gives this share, when wins go by strength."""
    share = min(max(share, _LEAST_SHARE), 1 - _LEAST_SHARE)
    return round(400 * math.log10(share * (players - 1) / (1 - share)))


def share_at(lead: float, players: int) -> float:
    return float(1 / (1 + (players - 1) * 10 ** (-lead / 400)))


def sequential_verdict(wins: float, games: int, players: int, lead: float) -> bool | None:
    """Wald's test of a lead of that many Elo against none, wrong 5% of the time either way.

    None means that more games are needed.
    """
    even, ahead = share_at(0, players), share_at(lead, players)
    evidence = wins * math.log(ahead / even) + (games - wins) * math.log((1 - ahead) / (1 - even))
    return evidence > 0 if abs(evidence) >= math.log(0.95 / 0.05) else None


def share_figure(wins: float, games: int) -> Figure:
    return {
        "value": round(wins / games, 4),
        "interval": [round(e, 4) for e in interval(wins, games)],
    }


def mean_figure(values: list[float]) -> Figure:
    mean, half = fmean(values), Z_95 * stdev(values) / math.sqrt(len(values))
    return {"value": round(mean, 4), "interval": [round(mean - half, 4), round(mean + half, 4)]}


def win_shares(winners: list[int], players: int) -> list[float]:
    """By seat. Those who tie share the win."""
    return [(seat in winners) / len(winners) for seat in range(players)]
