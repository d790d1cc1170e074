"""A short search that improves a policy: Gumbel sampling at the root, with sequential halving."""

import math
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from regalia.core.intlist import IntList
from regalia.core.rng import Rng
from regalia.core.state import Belief, State
from regalia.search.evaluator import Evaluator, Leaf, gumbel, softmax
from regalia.search.tree import NO_NODE, ROOT, Tree

_CANDIDATES: Final = 8
# A move whose noisy logit is this far behind the best is not worth a simulation.
_HOPELESS_GAP: Final = 5.0
_MAX_MOVES: Final = 96
_SEATS: Final = 4
# The improved policy is the softmax of these times the logits and the values.
_PRIOR_WEIGHT: Final = 0.9
_VALUE_WEIGHT: Final = 28.0


@final
class GumbelSearch:
    """One search in steps, so that many can share a batch. The root's moves are nodes 1, 2, …"""

    def __init__(self, state: State, evaluator: Evaluator, rng: Rng) -> None:
        self.tree = Tree(Belief(state.clone()), IntList(), evaluator, rng)
        self.leaf = Leaf(state.clone())
        self.rng = rng
        self.noise = vec[float]([0.0] * _MAX_MOVES)
        self.policy = vec[float]([0.0] * _MAX_MOVES)
        # For each of the root's moves, the sum of the values to each seat.
        self.sums = vec[float]([0.0] * (_MAX_MOVES * _SEATS))
        self.candidates = IntList()
        self.noise_scale = 1.0
        self.per_phase: i64 = 0
        self.left_in_phase: i64 = 0

    def begin(self, state: State, simulations: i64, noise_scale: float) -> None:
        belief = self.tree.belief
        belief.known.copy_from(state)
        belief.is_certain = not belief.known.hide_from(state.actor())
        state.list_moves(self.tree.allowed)
        self.tree.restart()
        self.candidates.count = 0
        self.noise_scale = noise_scale
        self.per_phase = simulations // 3

    def find_leaf(self) -> bool:
        """True if `leaf` waits for the evaluator and `absorb`; False once the search is over."""
        if not self.tree.visits[ROOT]:
            return self.tree.descend(self.leaf, NO_NODE)
        while True:
            if not self.left_in_phase:
                self._keep_best(self.candidates.count + 1 >> 1)
                if self.candidates.count == 1:
                    return False
                self._open_phase()
            self.left_in_phase -= 1
            index = self.candidates.items[self.left_in_phase % self.candidates.count]
            if self.tree.descend(self.leaf, 1 + index):
                return True
            self.absorb()

    def absorb(self) -> None:
        leaf = self.leaf
        self.tree.back_up(leaf)
        if leaf.path.count > 1:
            start = (leaf.path.items[1] - 1) * _SEATS
            for seat in range(leaf.state.players):
                self.sums[start + seat] += leaf.values[seat]
            return
        for index in range(leaf.moves.count):
            self.noise[index] = self.noise_scale * gumbel(self.rng)
            self.candidates.add(index)
            for seat in range(i64(_SEATS)):
                self.sums[index * _SEATS + seat] = 0.0
        self._keep_best(min(_CANDIDATES, leaf.moves.count))
        least = self.policy[self.candidates.items[0]] - _HOPELESS_GAP
        while self.candidates.count > 2 and self.policy[self.candidates.last()] < least:
            self.candidates.count -= 1
        self._open_phase()

    def _open_phase(self) -> None:
        count = self.candidates.count
        self.left_in_phase = max(1, self.per_phase // count) * count

    def _logit(self, index: i64) -> float:
        return math.log(self.tree.prior[1 + index] + 1e-12)

    def _keep_best(self, count: i64) -> None:
        items, scores = self.candidates.items, self.policy
        for at in range(self.candidates.count):
            index = items[at]
            value = _VALUE_WEIGHT * self.tree.value(1 + index)
            scores[index] = self.noise[index] + self._logit(index) + value
        for at in range(count):
            best = at
            for other in range(at + 1, self.candidates.count):
                if scores[items[other]] > scores[items[best]]:
                    best = other
            items[at], items[best] = items[best], items[at]
        self.candidates.count = count

    def chosen(self) -> i64:
        return self.tree.move[1 + self.candidates.items[0]]

    def improve_policy(self) -> None:
        """Fills `policy`. A move that was not tried counts as the average of those that were."""
        tree, count = self.tree, self.tree.allowed.count
        tried, weighted = 1e-12, 0.0
        for index in range(count):
            if tree.visits[1 + index]:
                tried += tree.prior[1 + index]
                weighted += tree.prior[1 + index] * tree.value(1 + index)
        visits = float(tree.visits[ROOT])
        untried = (tree.estimate[ROOT] + visits * weighted / tried) / (1.0 + visits)
        for index in range(count):
            value = tree.value(1 + index) if tree.visits[1 + index] else untried
            self.policy[index] = _PRIOR_WEIGHT * self._logit(index) + _VALUE_WEIGHT * value
        softmax(self.policy, count)

    def value_to(self, seat: i64) -> float:
        """The value of the chosen move."""
        index = self.candidates.items[0]
        return self.sums[index * _SEATS + seat] / float(self.tree.visits[1 + index])
