"""Intervals for win shares."""

import math

_Z_95 = 1.959964


def interval(wins: float, games: int) -> tuple[float, float]:
    """Wilson's 95% interval. Shared wins and paired deals only make it more cautious."""
    share = wins / games
    spread = _Z_95**2 / games
    centre = (share + spread / 2) / (1 + spread)
    half = math.sqrt(spread * share * (1 - share) + spread**2 / 4) / (1 + spread)
    return max(0.0, centre - half), min(1.0, centre + half)
