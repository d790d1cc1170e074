"""What a match's win share says about strength."""

import math

from regalia.core.intervals import interval

__all__ = ["elo", "interval", "sequential_verdict", "share_at"]

# Winning all or nothing has no finite rating.
_LEAST_SHARE = 0.001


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
