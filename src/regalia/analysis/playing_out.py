"""A review's second look at a move: it and its best alternatives are played out, in batches.

Every game starts from a world that the mover could not rule out. Games with one number meet the
same hidden cards and deals after each move, so their differences hold less luck.
"""

import math
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from statistics import fmean, stdev
from typing import Literal, NamedTuple

from regalia.analysis.games import analyst_for, prospector_for
from regalia.core import bits
from regalia.core.state import State
from regalia.search.comparing import Search

Unit = Literal["points", "turns"]
# How well each (move, game's number) ends for the mover.
Outcomes = Callable[[list[tuple[int, int]]], list[float]]

# The numbers of each screening's games, and how many alternatives go on from it.
_SCREENINGS = ((range(24), 2), (range(24, 64), 1))
_BATCHES = [range(first, first + 48) for first in range(64, 352, 48)]
# A gap is taken to be above or below a figure once it is this many standard errors from it.
_SURE = 2.0
# Less than this is not worth telling.
_LEAST: dict[Unit, float] = {"points": 1.0, "turns": 0.6}
# A move that gains points or turns is no better if it wins this much less often.
_MOST_CHANCE_PAID = 0.01


class Gap(NamedTuple):
    """By how much the move `better` does better than the move played."""

    better: int
    # The mean outcome after `better`.
    outcome: float
    size: float
    error: float


def _measure(outcomes: Outcomes, made: int, others: dict[int, float], bar: float) -> Gap:
    """Plays until it is clear whether the best of the others is ahead by more than `bar`.

    `others` gives each move a head start in the screenings. Their games are not counted afterwards,
    since the winner was partly lucky in them.
    """

    def played(moves: list[int], games: range) -> list[list[float]]:
        found = outcomes([(move, number) for move in moves for number in games])
        return [found[at : at + len(games)] for at in range(0, len(found), len(games))]

    left, screened = [*others], defaultdict[int, list[float]](list)
    for games, kept in _SCREENINGS:
        if len(left) > kept:
            for move, found in zip(left, played(left, games), strict=True):
                screened[move] += found
            left = sorted(left, key=lambda move: -fmean(screened[move]) - others[move])[:kept]
    ahead, gaps = list[float](), list[float]()
    for games in _BATCHES:
        high, low = played([left[0], made], games)
        ahead += high
        gaps += [one - other for one, other in zip(high, low, strict=True)]
        gap = Gap(left[0], fmean(ahead), fmean(gaps), stdev(gaps) / math.sqrt(len(gaps)))
        if abs(gap.size - bar) >= _SURE * gap.error:
            break
    return gap


def chance_lost(search: Search, made: int, others: dict[int, float], bar: float) -> Gap:
    """The chance that the move gives up. `others` has the search's chance for each alternative."""
    forecast = analyst_for(search.game.name).forecast
    assert forecast
    head_starts = {move: chance / 2 for move, chance in others.items()}
    return _measure(partial(forecast, search), made, head_starts, bar)


def _lead(seat: int, end: State) -> int:
    return end.score(seat) - max(end.score(rival) for rival in range(end.players) if rival != seat)


def ground_lost(search: Search, made: int, others: list[int], unit: Unit) -> Gap | None:
    """The turns, or the points against the best rival, that the move clearly gives up."""
    round_of, seat = analyst_for(search.game.name).round_of, search.seat
    # By move and game's number, the mover's share of the win.
    wins = defaultdict[int, dict[int, float]](dict)

    def outcomes(tries: list[tuple[int, int]]) -> list[float]:
        ends = prospector_for(search.game.name).play_out(search, tries)
        for (move, number), end in zip(tries, ends, strict=True):
            wins[move][number] = bits.has(end.winners(), seat) / bits.size(end.winners())
        return [
            -round_of(end) if round_of and unit == "turns" else _lead(seat, end) for end in ends
        ]

    least = _LEAST[unit]
    gap = _measure(outcomes, made, dict.fromkeys(others, 0.0), least)
    paid = fmean(share - wins[gap.better][number] for number, share in wins[made].items())
    is_clear = gap.size >= least and gap.size - _SURE * gap.error >= least / 2
    return gap if is_clear and paid <= _MOST_CHANCE_PAID else None


def turns_to_win(search: Search, move: int) -> int | None:
    """The fewest turns in which the move is proved to win a race."""
    analyst = analyst_for(search.game.name)
    turns = range(1, (analyst.puzzle_turns or 0) + 1)
    return next((n for n in turns if analyst.proves_win(search.belief.known, move, n)), None)
