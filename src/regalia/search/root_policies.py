"""How a search shares its simulations among the root's moves, and when it stops.

Below the root, every search follows PUCT.
"""

import math
from time import perf_counter
from typing import Final, final

from librt.vecs import extend, vec
from mypy_extensions import i64

from regalia.core.intlist import IntList
from regalia.core.state import MAX_PLAYERS
from regalia.search.evaluator import Leaf, gumbel, softmax
from regalia.search.root_moves import lead
from regalia.search.tree import NO_NODE, ROOT, Tree

END_STEP: Final = -2

# Sequential halving starts with this many moves, and so takes three phases. A search of fewer
# simulations than that starts with fewer.
_CANDIDATES: Final = 8
_PHASES: Final = 3
# A move whose noisy logit is this far behind the best is not worth a simulation.
_HOPELESS_GAP: Final = 5.0
# The improved policy is the softmax of the logits and the values, weighted by these.
_PRIOR_WEIGHT: Final = 0.9
_VALUE_WEIGHT: Final = 28.0


class RootPolicy:
    """In every search, the first simulation only evaluates the root."""

    def step_size(self, tree: Tree) -> i64:
        """How many leaves the next step should gather. 0 ends the search."""
        raise NotImplementedError

    def next_child(self, tree: Tree) -> i64:
        """The root's child for the next simulation, NO_NODE to let PUCT choose, or END_STEP."""
        raise NotImplementedError

    def note(self, tree: Tree, leaf: Leaf) -> None:
        """Called after each simulation has been backed up."""


@final
class Puct(RootPolicy):
    """Searches until the tree has so many simulations, or another step would pass the deadline.

    With `until_clear`, it also stops once the time left would hardly change which move has the
    most visits. With `through`, every simulation goes through that child of the root.
    """

    def __init__(
        self,
        simulations: i64,
        deadline: float = math.inf,
        until_clear: bool = False,
        through: i64 = NO_NODE,
    ) -> None:
        self.simulations = simulations
        self.deadline = deadline
        self.until_clear = until_clear
        self.through = through
        self._has_begun = False
        self._began = 0.0
        self._step_began = 0.0

    def step_size(self, tree: Tree) -> i64:
        visits, parameters, is_timed = tree.visits[ROOT], tree.parameters, self.deadline < math.inf
        if visits > self.simulations or (is_timed and self._is_time_to_stop(tree)):
            return 0
        if is_timed:
            visits *= parameters.timed_batch_growth
        return min(parameters.batch_size, 1 + visits // parameters.visits_per_extra_leaf)

    def next_child(self, tree: Tree) -> i64:
        return self.through if tree.visits[ROOT] <= self.simulations else i64(END_STEP)

    def _is_time_to_stop(self, tree: Tree) -> bool:
        """The first step is always made, however late it is."""
        now = perf_counter()
        if not self._has_begun:
            self._has_begun, self._began, self._step_began = True, now, now
            return False
        step_seconds, self._step_began = now - self._step_began, now
        if now + step_seconds >= self.deadline:
            return True
        to_come = float(tree.visits[ROOT]) * (self.deadline - now) / (now - self._began + 1e-9)
        return self.until_clear and float(lead(tree)) > tree.parameters.comeback * to_come


@final
class Gumbel(RootPolicy):
    """Gumbel sampling with sequential halving, which improves a policy in few simulations.

    It samples some candidate moves. In each phase they get equal shares of the simulations, and
    the worse half is then dropped. A move is known here by its index in `tree.allowed`, and its
    node is that index plus 1.
    """

    def __init__(self) -> None:
        # By move. `policy` holds the candidates' scores until `improve_policy` is called.
        self.policy = vec[float]([0.0])
        self._noise = vec[float]([0.0])
        # By move and seat, the sum of the simulations' values.
        self._sums = vec[float]([0.0] * MAX_PLAYERS)
        self._candidates = IntList()
        self._noise_scale = 1.0
        self._most_candidates: i64 = _CANDIDATES
        self._per_phase: i64 = 0
        self._left_in_phase: i64 = 0

    def begin(self, simulations: i64, noise_scale: float) -> None:
        """Call it whenever the tree restarts."""
        self._noise_scale = noise_scale
        self._most_candidates = max(2, min(_CANDIDATES, simulations))
        self._per_phase = simulations // _PHASES
        self._candidates.count = 0

    def step_size(self, tree: Tree) -> i64:
        if tree.visits[ROOT] and not self._left_in_phase:
            self._keep_best(tree, self._candidates.count + 1 >> 1)
            if self._candidates.count == 1:
                return 0
            self._open_phase()
        return 1

    def next_child(self, tree: Tree) -> i64:
        if not tree.visits[ROOT]:
            return NO_NODE
        if not self._left_in_phase:
            return END_STEP
        self._left_in_phase -= 1
        return 1 + self._candidates.items[self._left_in_phase % self._candidates.count]

    def note(self, tree: Tree, leaf: Leaf) -> None:
        if leaf.path.count == 1:
            self._sample_candidates(tree)
            return
        start = (leaf.path.items[1] - 1) * MAX_PLAYERS
        for seat in range(leaf.state.players):
            self._sums[start + seat] += leaf.values[seat]

    def chosen(self, tree: Tree) -> i64:
        """The move that was left when the search ended."""
        return tree.move[1 + self._candidates.items[0]]

    def value_to(self, tree: Tree, seat: i64) -> float:
        """The chosen move's value to that seat."""
        index = self._candidates.items[0]
        return self._sums[index * MAX_PLAYERS + seat] / float(tree.visits[1 + index])

    def improve_policy(self, tree: Tree) -> None:
        """Fills `policy`. A move that was not tried counts as the average of those that were."""
        count = tree.allowed.count
        tried, weighted = 1e-12, 0.0
        for index in range(count):
            if tree.visits[1 + index]:
                tried += tree.prior[1 + index]
                weighted += tree.prior[1 + index] * tree.value(1 + index)
        visits = float(tree.visits[ROOT])
        untried = (tree.estimate[ROOT] + visits * weighted / tried) / (1.0 + visits)
        for index in range(count):
            value = tree.value(1 + index) if tree.visits[1 + index] else untried
            self.policy[index] = _PRIOR_WEIGHT * _logit(tree, index) + _VALUE_WEIGHT * value
        softmax(self.policy, count)

    def _sample_candidates(self, tree: Tree) -> None:
        count, candidates = tree.allowed.count, self._candidates
        while len(self.policy) < count:
            self.policy = extend(self.policy, self.policy[:])
            self._noise = extend(self._noise, self._noise[:])
            self._sums = extend(self._sums, self._sums[:])
        for index in range(count):
            self._noise[index] = self._noise_scale * gumbel(tree.rng)
            candidates.add(index)
        for place in range(count * MAX_PLAYERS):
            self._sums[place] = 0.0
        self._keep_best(tree, min(self._most_candidates, count))
        least = self.policy[candidates.items[0]] - _HOPELESS_GAP
        while candidates.count > 2 and self.policy[candidates.last()] < least:
            candidates.count -= 1
        self._open_phase()

    def _open_phase(self) -> None:
        count = self._candidates.count
        self._left_in_phase = max(1, self._per_phase // count) * count

    def _keep_best(self, tree: Tree, count: i64) -> None:
        """Keeps that many of the candidates, best first."""
        items, scores = self._candidates.items, self.policy
        for place in range(self._candidates.count):
            index = items[place]
            value = _VALUE_WEIGHT * tree.value(1 + index)
            scores[index] = self._noise[index] + _logit(tree, index) + value
        for place in range(count):
            best = place
            for other in range(place + 1, self._candidates.count):
                if scores[items[other]] > scores[items[best]]:
                    best = other
            items[place], items[best] = items[best], items[place]
        self._candidates.count = count


def _logit(tree: Tree, index: i64) -> float:
    return math.log(tree.prior[1 + index] + 1e-12)
