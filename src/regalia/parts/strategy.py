"""What a game gives its strategy guide: habits to force on a bot, and what each chapter claims."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from regalia.core.state import State
from regalia.search.playouts import Playout, PlayoutPolicy

# The name that stands for the bot with no habit.
FREE = "free"
# "better" needs an interval above 0, and "close" a gap of under 3 wins in 100 games.
Verdict = Literal["better", "close"]
# A rule that one seat keeps. From the state and its legal moves, it gives those that keep the rule,
# or none where the rule has nothing to say. It may read only what that seat can see.
Habit = Callable[[Any, list[int]], list[int]]


class Claim(NamedTuple):
    """How one habit does against another, at each of some table sizes."""

    habit: str
    verdict: Verdict
    other: str
    players: tuple[int, ...]


class Trend(NamedTuple):
    """A habit throws away a larger part of a seat's wins at one table size than at another."""

    habit: str
    worse_with: int
    than_with: int


class Chapter(NamedTuple):
    """One piece of advice. Its words are the pages' messages."""

    name: str
    # The rows of its chart.
    habits: tuple[str, ...]
    # What its words say of the chart. The first one compares following the advice with breaking
    # it, except at table sizes for which another claims the reverse.
    claims: tuple[Claim, ...]
    trends: tuple[Trend, ...] = ()


@dataclass(frozen=True)
class StrategyGuide:
    chapters: tuple[Chapter, ...]
    habits: Mapping[str, Habit]
    # From a game's start and a seed, a playout to the end whose deals that seed fixes.
    playout: Callable[[State, int], Playout]
    # The bot in every seat, for tables like this one.
    policy: Callable[[State], PlayoutPolicy]
    temperature: float
    # The table sizes, and the usual number of games for each habit at each of them.
    players: tuple[int, ...]
    games: int
