"""Luck: how much more each deal was worth than the average one, by the network's judgement.

It averages to zero, so subtracting it from the value targets cuts their noise and adds no bias.
"""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from regalia.core.intlist import IntList
from regalia.core.rng import Rng
from regalia.core.state import State
from regalia.search.evaluator import VALUE_OUTPUTS, Evaluator, Leaf

_OTHER_DEALS: Final = 8
# Only this share of the luck is subtracted. The rest lets training correct a wrong forecast.
_TRUST_IN_FORECAST: Final = 0.7


def _dealt(table: State, deal: i64) -> State:
    dealt = table.clone()
    dealt.apply_unchecked(deal)
    return dealt


@final
class Luck:
    def __init__(self, evaluator: Evaluator, table: State, rng: Rng) -> None:
        self.evaluator = evaluator
        self.rng = rng
        self.leaves = [Leaf(table.clone()) for _ in range(evaluator.parameters.batch_size)]
        # For each waiting leaf: its example, and how much it counts there.
        self.examples = IntList()
        self.weights = vec[float]([0.0] * evaluator.parameters.batch_size)
        self.deals = IntList()
        self.gains = vec[float]()
        self.evaluations: i64 = 0

    def weigh(self, table: State, dealt: State, example: i64) -> None:
        """Queues a deal to have its luck measured.

        The tables are from before and after a deal that follows that example's move.
        """
        # Clones, since the games differ in their options.
        forecast = table.clone()
        if self.evaluator.skip_deal(forecast):
            self._add(dealt, example, _TRUST_IN_FORECAST)
            self._add(forecast, example, -_TRUST_IN_FORECAST)
            return
        table.list_moves(self.deals)
        deals, count = self.deals.items, min(self.deals.count, _OTHER_DEALS)
        self._add(dealt, example, 1.0)
        for at in range(count):
            other = at + self.rng.below(self.deals.count - at)
            deals[at], deals[other] = deals[other], deals[at]
            self._add(_dealt(table, deals[at]), example, -1.0 / float(count))

    def _add(self, state: State, example: i64, weight: float) -> None:
        """The network studies only the mover and one rival, so it is asked once for each rival."""
        # A state with no seat to move is skipped. That adds no bias, since it holds for every
        # card that could have been dealt.
        for rival in range(state.players):
            if 0 <= state.actor() != rival:
                leaf = self.leaves[self.examples.count]
                leaf.state, leaf.searcher = state, rival
                self.weights[self.examples.count] = weight
                self.examples.add(example)
                if self.examples.count == len(self.leaves):
                    self.flush()

    def flush(self) -> None:
        if self.examples.count:
            self.evaluator.evaluate(self.leaves[: self.examples.count])
            self.evaluations += self.examples.count
        for index in range(self.examples.count):
            leaf, start = self.leaves[index], self.examples.items[index] * VALUE_OUTPUTS
            while len(self.gains) < start + VALUE_OUTPUTS:
                self.gains = append(self.gains, 0.0)
            mover, weight = leaf.state.actor(), self.weights[index]
            self.gains[start + leaf.searcher] += weight * leaf.values[leaf.searcher]
            self.gains[start + mover] += weight * leaf.values[mover] / float(leaf.state.players - 1)
        self.examples.count = 0

    def gain(self, example: i64, seat: i64) -> float:
        """The seat's gain from luck at that example. It is complete only after `flush`."""
        at = example * VALUE_OUTPUTS + seat
        return self.gains[at] if at < len(self.gains) else 0.0
