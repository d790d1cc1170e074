"""What a match's win share says about strength."""

import math
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from regalia.core.intervals import Z_95, interval

__all__ = [
    "Deal",
    "Deals",
    "elo",
    "interval",
    "paired_interval",
    "performance",
    "sequential_verdict",
    "share_at",
    "total_of",
    "variance_ratio",
]

# Winning all or nothing has no finite rating.
_LEAST_SHARE = 0.001
# Fewer deals say too little about how much they vary.
_LEAST_DEALS = 10
# The standard errors by which deals must vary more than independent games, to widen an interval.
_CLEAR_EXCESS = 2


class Deal(NamedTuple):
    """A bot's score in the games that shared one deal."""

    wins: float
    games: float


# How many deals ended with each score.
Deals = Counter[Deal]


def total_of(deals: Deals) -> Deal:
    wins = games = 0.0
    for deal, times in deals.items():
        wins, games = wins + times * deal.wins, games + times * deal.games
    return Deal(wins, games)


def paired_interval(deals: Deals) -> tuple[float, float]:
    """The 95% interval of a bot's share of the wins.

    Each end is the nearer of Wilson's, which takes the games to be independent, and one that takes
    only the deals to be. The second is cautious enough that this choice keeps the coverage, as
    `bench/intervals.py` shows. It stands alone where the deals clearly favour one bot or another,
    since Wilson's is too narrow there.
    """
    (wins, games), count = total_of(deals), deals.total()
    share, by_games = wins / games, interval(wins, games)
    if count < _LEAST_DEALS:
        return by_games
    squares = sum(times * (deal.wins - share * deal.games) ** 2 for deal, times in deals.items())
    variance = count * squares / games**2
    low, high = share - _reach(share, variance, count), share + _reach(1 - share, variance, count)
    if squares > games * share * (1 - share) * (1 + _CLEAR_EXCESS * math.sqrt(2 / count)):
        return max(0.0, low), min(1.0, high)
    return max(low, by_games[0]), min(high, by_games[1])


def _reach(room: float, variance: float, count: int) -> float:
    """How far the true mean may lie from that of `count` deals, toward a bound `room` away.

    It is a score test, like Wilson's, which it equals when each deal is one game. A mean that is
    further along is taken to come from the deals seen, mixed with deals at the bound. So even deals
    that all ended alike leave room for a rare one that does not.
    """
    spread = Z_95**2 / count
    # The distance d solves d² = spread · (1 - d / room) · (variance + d · room).
    linear = spread * (room**2 - variance)
    root = math.sqrt(linear**2 + 4 * (1 + spread) * spread * variance * room**2)
    return (linear + root) / (2 * (1 + spread) * room) if room > 0 else 0.0


def variance_ratio(deals: Deals) -> float:
    """The variance that `paired_interval` allows for, as a multiple of independent games'."""
    (low, high), (plain_low, plain_high) = paired_interval(deals), interval(*total_of(deals))
    return ((high - low) / (plain_high - plain_low)) ** 2


def performance(matches: Sequence[tuple[int, Deals]]) -> tuple[float, float, float]:
    """The rating that predicts a bot's total wins, and the two ends of its 95% interval.

    Each match is an opponent's rating and the deals played against it. The margins of the matches'
    own intervals are added in squares (the MOVER method), so nothing rests on Elo's curve fitting.
    """
    scores = [(rating, total_of(deals), paired_interval(deals)) for rating, deals in matches]
    wins, games = total_of(Counter(total for _, total, _ in scores))
    below = math.hypot(*(total.wins - total.games * low for _, total, (low, _) in scores))
    above = math.hypot(*(total.games * high - total.wins for _, total, (_, high) in scores))

    def rating_for(target: float) -> float:
        # Winning all or nothing counts as half a game less, which has a finite rating.
        target, low, high = min(max(target, 0.5), games - 0.5), -10_000.0, 10_000.0
        while high - low > 1e-3:
            middle = (low + high) / 2
            expected = sum(total.games * share_at(middle - other, 2) for other, total, _ in scores)
            low, high = (middle, high) if expected < target else (low, middle)
        return low

    return rating_for(wins), rating_for(wins - below), rating_for(wins + above)


def elo(share: float, players: float) -> int:
    """The lead over equal rivals that gives this share, when wins go by strength."""
    share = min(max(share, _LEAST_SHARE), 1 - _LEAST_SHARE)
    return round(400 * math.log10(share * (players - 1) / (1 - share)))


def share_at(lead: float, players: int) -> float:
    return float(1 / (1 + (players - 1) * 10 ** min(300, -lead / 400)))


def sequential_verdict(wins: float, games: int, players: int, lead: float) -> bool | None:
    """Wald's test of a lead of that many Elo against none, wrong 5% of the time either way.

    None means that more games are needed.
    """
    even, ahead = share_at(0, players), share_at(lead, players)
    evidence = wins * math.log(ahead / even) + (games - wins) * math.log((1 - ahead) / (1 - even))
    return evidence > 0 if abs(evidence) >= math.log(0.95 / 0.05) else None
