"""What the search asks of a game's judge, be it a heuristic or a network."""

import math
from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from regalia.core import bits
from regalia.core.intlist import IntList
from regalia.core.rng import Rng
from regalia.core.state import MAX_PLAYERS, State

NO_MOVE: Final = -1
# The part of a finished game's value that its margin decides, so that no bot dawdles.
MARGIN_SHARE: Final = 0.1


@final
class Leaf:
    """A state to be judged. The evaluator fills `logits`, one a move, and `values`, one a seat."""

    def __init__(self, state: State) -> None:
        self.state = state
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
        # Whether another walk already waits for this very state.
        self.is_repeat = False
        # What a memo knows the state and its moves by.
        self.key: i64 = 0
        self.loans = vec[float]([0.0] * 16)

    def reseed(self, seed: i64) -> None:
        self.seed = seed
        self.rng.state = seed

    def judge_as_finished(self, margin_share: float) -> None:
        judge_finished(self.state, self.values, margin_share)

    def fit_logits(self) -> None:
        while len(self.logits) < self.moves.count:
            self.logits = append(self.logits, 0.0)


class Evaluator:
    def __init__(self, batch_size: i64, exploration: float) -> None:
        self.batch_size = batch_size
        self.exploration = exploration
        self.walks_per_extra_leaf: i64 = 16
        # Batches grow so many times faster against the clock, where size saves time.
        self.timed_growth: i64 = 1
        # How much worse than average the search takes an untried move, or a pending walk, to be.
        self.doubt = 0.12
        self.pending_penalty = 0.3
        # The visits that a deal's node needs for each deal tried, times their number.
        self.visits_per_deal: i64 = 1
        # For how many deals the judgement that `put_off_deal` leads to counts.
        self.forecast_weight = 6.0
        # The share of the visits to come that the second move could hope to gain on the first.
        self.comeback = 1.0
        self.margin_share = MARGIN_SHARE
        # Names what its judgements come from, if a state always gets the same one.
        self.source: str | None = None

    def evaluate(self, leaves: list[Leaf], count: i64, rng: Rng) -> None:
        """Judges the first `count` leaves. A value is a seat's expected share of the win."""
        raise NotImplementedError

    def unsearched_move(self, state: State, searcher: i64, rng: Rng) -> i64:
        """A move to make without branching the tree, or NO_MOVE to branch.

        A game with deep secrets uses this to let rivals act on their own knowledge alone.
        """
        return NO_MOVE

    def is_horizon(self, state: State, searcher: i64) -> bool:
        """Whether the tree stops here. Such a leaf has no moves, and needs only its values."""
        return False

    def put_off_deal(self, state: State) -> bool:
        """Goes on past the deal that is due, if this can judge the average deal without it."""
        return False

    def hurry(self, state: State) -> bool:
        """From now on it values how soon that state's mover wins, too. False if it cannot."""
        return False

    def mixing(self, state: State) -> float:
        """How freely to stray from the best move, where being predictable would cost: 0 to 1."""
        return 0.0


def judge_finished(state: State, values: vec[float], margin_share: float) -> None:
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
