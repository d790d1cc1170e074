"""Searches several games' trees at once, with their leaves in one batch."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from regalia.core.signals import check_interrupt
from regalia.search.cache import EvaluationCache
from regalia.search.evaluator import Leaf
from regalia.search.tree import NO_NODE, ROOT, Tree

# With this many leaves to a batch, larger ones save little.
_FULL_BATCH: Final = 64


@final
class Search:
    """One tree, with its budget."""

    def __init__(self, tree: Tree, simulations: i64) -> None:
        self.tree = tree
        self.simulations = simulations
        self.leaves: list[Leaf] = []
        self.waiting: i64 = 0
        self._totals = vec[float]([0.0] * tree.belief.known.players)

    def totals(self) -> list[float]:
        """By seat, the sum of all simulations' values."""
        return list(self._totals)

    def is_done(self) -> bool:
        # The first simulation only evaluates the root.
        return self.tree.visits[ROOT] > self.simulations

    def gather(self, most: i64, cache: EvaluationCache) -> None:
        """Simulates until enough leaves wait for the evaluator, or two simulations meet."""
        tree = self.tree
        size = min(most, 1 + tree.visits[ROOT] // tree.parameters.visits_per_extra_leaf)
        self.waiting = 0
        while self.waiting < size and not self.is_done():
            if self.waiting == len(self.leaves):
                self.leaves.append(Leaf(tree.belief.known.clone()))
            leaf = self.leaves[self.waiting]
            if not tree.descend(leaf, NO_NODE) or (not leaf.is_repeat and cache.recall(leaf)):
                self.back_up(leaf)
            elif leaf.is_repeat and self.waiting:
                tree.take_back(leaf)
                return
            else:
                self.waiting += 1

    def back_up(self, leaf: Leaf) -> None:
        self.tree.back_up(leaf)
        for seat in range(leaf.state.players):
            self._totals[seat] += leaf.values[seat]


def search_together(searches: list[Search]) -> None:
    """Their trees must share one evaluator."""
    first, cache = searches[0].tree, EvaluationCache()
    cache.serve(first.evaluator.cache_name)
    while searches:
        most = max(1, min(_FULL_BATCH, first.parameters.batch_size) // len(searches))
        batch: list[Leaf] = []
        for search in searches:
            search.gather(most, cache)
            for index in range(search.waiting):
                batch.append(search.leaves[index])
        if batch:
            first.evaluator.evaluate(batch, len(batch), first.rng)
        for search in searches:
            for index in range(search.waiting):
                cache.note(search.leaves[index])
                search.back_up(search.leaves[index])
        searches = [search for search in searches if not search.is_done()]
        check_interrupt()
