"""What the search asks of whatever values its leaves, be it a script or a network."""

import math
from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64, mypyc_attr

from regalia.core import bits
from regalia.core.intlist import IntList
from regalia.core.observer import Observer
from regalia.core.rng import Rng
from regalia.core.state import MAX_PLAYERS, State
from regalia.search.parameters import SearchParameters

NO_MOVE: Final = -1
NO_SEARCHER: Final = -1
# The outputs with which a network that copies its search begins: one for each of four seats.
VALUE_OUTPUTS: Final = 4


@final
@mypyc_attr(acyclic=True)
class Leaf:
    """A state for the evaluator, which fills `logits`, one a move, and `values`, one a seat."""

    def __init__(self, state: State) -> None:
        self.state = state
        # Where its search began, and the seat whose moves are being compared there.
        self.root = state
        self.searcher: i64 = NO_SEARCHER
        # It writes the state for a user's network. The shipped networks need none.
        self.observer: Observer | None = None
        # The simulation's own random numbers, and their seed.
        self.seed: i64 = 0
        self.rng = Rng(0)
        self.moves = IntList()
        self.logits = vec[float]()
        self.values = vec[float]([0.0] * MAX_PLAYERS)
        # The nodes from the root to here, and the seat that chose each.
        self.path = IntList()
        self.movers = IntList()
        # Whether the state is from before a deal, whose average the evaluator forecasts.
        self.is_forecast = False
        # Whether another simulation already waits for this very state.
        self.is_repeat = False
        # The cache's key for the state and its moves.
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
    """One evaluator serves any games of one kind and table size, so their leaves share batches."""

    def __init__(self, parameters: SearchParameters) -> None:
        self.parameters = parameters
        # If a state always gets the same answer, this names their source, and they are cached.
        self.cache_name: str | None = None

    def evaluate(self, leaves: list[Leaf]) -> None:
        """Fills the leaves' logits and values. A value is a seat's expected share of the win."""
        raise NotImplementedError

    def fill_logits(self, leaves: list[Leaf]) -> None:
        """Fills the same logits. An evaluator whose values cost extra leaves those out."""
        self.evaluate(leaves)

    def reads_hidden(self, legal: IntList) -> bool:
        """Whether these moves' logits may depend on anything that the mover cannot see.

        If they cannot, every world gives the same logits, and a bot need not sample any.
        """
        return True

    def least_temperature(self, state: State) -> float:
        """Above 0 if a rival could profit from knowing this choice, so a bot draws it at random."""
        return 0.0

    def first_choice(self, state: State) -> i64:
        """The legal move with the highest logit."""
        leaf = Leaf(state)
        state.list_moves(leaf.moves)
        leaf.fit_logits()
        self.fill_logits([leaf])
        best: i64 = 0
        for index in range(leaf.moves.count):
            best = index if leaf.logits[index] > leaf.logits[best] else best
        return leaf.moves.items[best]

    def quickest_finish(self, leaf: Leaf) -> i64:
        """For a mover who is sure to win: the index of a move that should end the game soon.

        The leaf's logits hold its priors, and may be overwritten.
        """
        raise NotImplementedError

    def unsearched_move(self, state: State, searcher: i64, rng: Rng) -> i64:
        """A move or a deal to make without branching the tree, or NO_MOVE to branch."""
        return NO_MOVE

    def is_horizon(self, state: State, root: State) -> bool:
        """Whether the tree stops here. Such a leaf has no moves, and needs only its values."""
        return False

    def skip_deal(self, state: State) -> bool:
        """Skips the deal that is due, if the evaluator can value the average deal without it."""
        return False


def in_batches(leaves: list[Leaf], evaluator: Evaluator) -> list[list[Leaf]]:
    size = evaluator.parameters.largest_batch
    return [leaves[start : start + size] for start in range(0, len(leaves), size)]


def as_int_list(moves: list[int]) -> IntList:
    listed = IntList()
    for move in moves:
        listed.add(move)
    return listed


def value_finished(state: State, values: vec[float], margin_share: float) -> None:
    """Each seat's share of the win, mixed with a little of its margin over the best rival."""
    winners = state.winners()
    best: i64 = 0
    second: i64 = 0
    for seat in range(state.players):
        score = state.progress(seat)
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
