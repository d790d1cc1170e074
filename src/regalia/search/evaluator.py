"""What the search asks of whatever values its leaves, be it a script or a network."""

import math
from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from regalia.core import bits
from regalia.core.intlist import IntList
from regalia.core.rng import Rng
from regalia.core.state import MAX_PLAYERS, State
from regalia.search.parameters import SearchParameters

NO_MOVE: Final = -1
NO_SEARCHER: Final = -1


@final
class Leaf:
    """A state for the evaluator, which fills `logits`, one a move, and `values`, one a seat."""

    def __init__(self, state: State) -> None:
        self.state = state
        # The seat whose moves are being compared.
        self.searcher: i64 = NO_SEARCHER
        # The simulation's own random numbers, and their seed.
        self.seed: i64 = 0
        self.rng = Rng(0)
        self.moves = IntList()
        self.logits = vec[float]()
        self.values = vec[float]([0.0] * MAX_PLAYERS)
        # The way here from the root: nodes, and who chose each.
        self.path = IntList()
        self.movers = IntList()
        # Whether the path ends at a deal that was put off.
        self.is_forecast = False
        # Whether another simulation already waits for this very state.
        self.is_repeat = False
        # What the cache knows the state and its moves by.
        self.key: i64 = 0
        # What was added to each node of the path as virtual loss.
        self.virtual_values = vec[float]([0.0] * 16)

    def reseed(self, seed: i64) -> None:
        self.seed = seed
        self.rng.state = seed

    def value_as_finished(self, margin_share: float) -> None:
        value_finished(self.state, self.values, margin_share)

    def fit_logits(self) -> None:
        while len(self.logits) < self.moves.count:
            self.logits = append(self.logits, 0.0)


class Evaluator:
    def __init__(self, parameters: SearchParameters) -> None:
        self.parameters = parameters
        # Names where its answers come from, if a state always gets the same one. They are cached.
        self.cache_name: str | None = None

    def evaluate(self, leaves: list[Leaf], count: i64, rng: Rng) -> None:
        """Fills the first `count` leaves. A value is a seat's expected share of the win."""
        raise NotImplementedError

    def fill_logits(self, leaves: list[Leaf], count: i64, rng: Rng) -> None:
        """The same logits, for a bot that plays on sight and needs no values.

        Each leaf is a world of its own mover's belief, and may be from another game at this table
        size. An evaluator whose values cost extra leaves them out.
        """
        self.evaluate(leaves, count, rng)

    def first_choice(self, state: State, rng: Rng) -> i64:
        """The legal move with the highest logit."""
        leaf = Leaf(state)
        state.list_moves(leaf.moves)
        leaf.fit_logits()
        self.evaluate([leaf], 1, rng)
        best: i64 = 0
        for index in range(leaf.moves.count):
            best = index if leaf.logits[index] > leaf.logits[best] else best
        return leaf.moves.items[best]

    def unsearched_move(self, state: State, searcher: i64, rng: Rng) -> i64:
        """A move to make without branching the tree, or NO_MOVE to branch.

        A game with deep secrets uses this to let rivals act on their own knowledge alone.
        """
        return NO_MOVE

    def is_horizon(self, state: State, searcher: i64) -> bool:
        """Whether the tree stops here. Such a leaf has no moves, and needs only its values."""
        return False

    def skip_deal(self, state: State) -> bool:
        """Skips the deal that is due, if this can forecast the average deal without seeing it."""
        return False


def value_finished(state: State, values: vec[float], margin_share: float) -> None:
    winners = state.winners()
    best: i64 = 0
    second: i64 = 0
    for seat in range(state.players):
        score = state.score(seat)
        values[seat] = float(score)
        best, second = max(best, score), max(second, min(best, score))
    for seat in range(state.players):
        best_rival = float(second if values[seat] == float(best) else best)
        margin = 1.0 / (1.0 + math.exp(min(60.0, (best_rival - values[seat]) / 3.0)))
        share = 1.0 / float(bits.size(winners)) if bits.has(winners, seat) else 0.0
        values[seat] = (1.0 - margin_share) * share + margin_share * margin


def gumbel(rng: Rng) -> float:
    """With this noise added to each logit, the greatest is a sample of their softmax."""
    return -math.log(-math.log(rng.fraction()))


def softmax(numbers: vec[float], count: i64) -> None:
    highest = numbers[0]
    for index in range(count):
        highest = max(highest, numbers[index])
    total = 0.0
    for index in range(count):
        numbers[index] = math.exp(numbers[index] - highest)
        total += numbers[index]
    for index in range(count):
        numbers[index] /= total
