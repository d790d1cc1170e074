"""Runs Citadels' three networks on ONNX Runtime: the policy, the value, and the odds of hands."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np
from librt.vecs import vec
from mypy_extensions import i64

from regalia.citadels.bots import samples
from regalia.citadels.bots.design import DESIGN
from regalia.citadels.bots.features import CONTEXT_WORDS, MOVE_WORDS, SEAT_WORDS
from regalia.citadels.bots.hands import HAND_WORDS
from regalia.search.networks import runtime
from regalia.search.networks.files import Weights, as_array, as_rows, as_vec
from regalia.search.networks.graphs import Graph
from regalia.search.networks.runtime import Inputs

SHIPPED_PATH = Path(__file__).with_name("trained") / "citadels.safetensors"


def _policy_inputs(
    contexts: vec[i64], decisions: int, moves: vec[i64], owners: vec[i64], count: int
) -> Inputs:
    return {
        "context_bytes": as_rows(contexts, decisions, CONTEXT_WORDS),
        "move_bytes": as_rows(moves, count, MOVE_WORDS),
        "owners": as_array(owners, np.int64, count),
    }


def _value_inputs(words: vec[i64], tables: int, seats: int) -> Inputs:
    return {"seat_bytes": as_rows(words, tables * seats, SEAT_WORDS).reshape(tables, seats, -1)}


def _hand_inputs(words: vec[i64], count: int) -> Inputs:
    return {"guess_bytes": as_rows(words, count, HAND_WORDS)}


_FIRST_LAYER = ("Conv", "Relu")
POLICY = Graph("policy", SHIPPED_PATH, lambda: _policy_inputs(*samples.decisions()), _FIRST_LAYER)
VALUE = Graph("value", SHIPPED_PATH, lambda: _value_inputs(*samples.seats()), _FIRST_LAYER)
HANDS = Graph("hands", SHIPPED_PATH, lambda: _hand_inputs(*samples.guesses()))
GRAPHS = (POLICY, VALUE, HANDS)


class CitadelsNetwork:
    def __init__(self, models: Sequence[bytes]) -> None:
        """`models` holds an ONNX model for each of `GRAPHS`."""
        self._policy, self._value, self._hands = map(runtime.start, models)

    def rate(
        self, contexts: vec[i64], decisions: int, moves: vec[i64], owners: vec[i64], count: int
    ) -> vec[float]:
        """Each move's advantage. `owners` gives the number of each move's decision."""
        return as_vec(self._policy(_policy_inputs(contexts, decisions, moves, owners, count))[0])

    def judge(self, words: vec[i64], tables: int, seats: int) -> vec[float]:
        """The logit of each seat's share of the win, table by table."""
        return as_vec(self._value(_value_inputs(words, tables, seats))[0])

    def guess_hands(self, words: vec[i64], count: int) -> vec[float]:
        """For each row, the log-odds that its seat holds its card."""
        return as_vec(self._hands(_hand_inputs(words, count))[0])


def from_weights(weights: Weights) -> CitadelsNetwork:
    """Builds the networks from weights of any design. Quantising is slow, so keep the result."""
    newest = DESIGN.grow(weights)
    return CitadelsNetwork([graph.build(newest) for graph in GRAPHS])


@cache
def shipped() -> CitadelsNetwork:
    return CitadelsNetwork([graph.shipped_file.read_bytes() for graph in GRAPHS])
