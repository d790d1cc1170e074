"""Looks much further past a Splendor move than a search can, by playing on without branching."""

from typing import cast

from regalia.core.state import State
from regalia.search.comparing import Search
from regalia.search.playouts import EvaluatorPolicy, Playout, judge, play_on
from regalia.splendor.rules.state import Splendor

# Stopping sooner keeps more of the value network's errors. Playing to the end adds noise.
_ROUNDS = 14
_TEMPERATURE = 0.3


def round_of(state: State) -> int:
    return cast(Splendor, state).round


def forecast(search: Search, tries: list[tuple[int, int]]) -> list[float]:
    last = round_of(search.belief.known) + _ROUNDS
    playouts = [Playout(search.world(seed), seed, [move]) for move, seed in tries]
    play_on(playouts, search.evaluator, lambda ended: round_of(ended.state) >= last, _TEMPERATURE)
    judge(playouts, EvaluatorPolicy(search.evaluator), 0.0)
    return [playout.leaf.values[search.seat] for playout in playouts]
