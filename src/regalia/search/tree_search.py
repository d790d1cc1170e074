"""The search, as a series of steps. Bots, self-play and analysis all run this one.

In each step the search gathers some leaves, the caller has them valued, and the search backs the
values up. The caller owns the loop, so it can value many searches' leaves in one batch:

    while search.gather():
        evaluator.evaluate(search.waiting_leaves())
        search.back_up()

How a search proceeds never depends on the other searches in its batch.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from regalia.core.signals import check_interrupt
from regalia.search.cache import EvaluationCache
from regalia.search.evaluator import Evaluator, Leaf, in_batches
from regalia.search.root_policies import END_STEP, RootPolicy
from regalia.search.tree import Tree

# Cached and finished leaves take no place in a batch. This limits how many of them one step may
# visit, so that the clock is still read often.
_SIMULATIONS_A_LEAF: Final = 3


@final
@mypyc_attr(acyclic=True)
class TreeSearch:
    """A tree, and the simulations that are under way in it."""

    def __init__(
        self, tree: Tree, policy: RootPolicy, cache: EvaluationCache | None = None
    ) -> None:
        self.tree = tree
        # A search that has ended goes on if it is given a new policy.
        self.policy = policy
        self.cache = cache
        # By seat, the sum of all simulations' values.
        self.totals = vec[float]([0.0] * tree.belief.known.players)
        # Leaves are used again in each step. The first `_waiting` of them wait for their values.
        self._leaves: list[Leaf] = []
        self._waiting: i64 = 0

    def restart(self, policy: RootPolicy) -> None:
        """Begins another search with the same memory, after the tree has been given a new root."""
        self.policy, self._waiting = policy, 0
        self.tree.restart()
        for seat in range(len(self.totals)):
            self.totals[seat] = 0.0
        if self._leaves and not self._leaves[0].state.can_copy(self.tree.belief.known):
            self._leaves.clear()

    def root_leaf(self) -> Leaf:
        """The root's world and moves. It holds only until the search's second step."""
        return self._leaves[0]

    def gather(self) -> bool:
        """Begins a step, by walking down to some leaves. It returns False if the search is over."""
        tree, policy, cache, leaves = self.tree, self.policy, self.cache, self._leaves
        # Step 1. The root policy says how many leaves to gather, or that its budget is spent.
        wanted = policy.step_size(tree)
        if not wanted:
            return False
        if cache is not None:
            cache.serve(tree.evaluator.cache_name)
        waiting: i64 = 0
        repeats: i64 = 0
        for _simulation in range(_SIMULATIONS_A_LEAF * wanted):
            # Step 2. It says by which of the root's moves the next simulation goes.
            first = policy.next_child(tree) if waiting < wanted else i64(END_STEP)
            if first == END_STEP:
                break
            # Step 3. The simulation draws a world from the belief, and walks down to a leaf.
            if waiting + repeats == len(leaves):
                leaves.append(Leaf(tree.belief.known.clone()))
            leaf = leaves[waiting + repeats]
            is_running = tree.descend(leaf, first)
            # Step 4. A finished game or a cached leaf is backed up at once. A new leaf waits.
            if is_running and leaf.is_repeat:
                repeats += 1
            elif not is_running or (cache is not None and cache.recall(leaf)):
                self._back_up(leaf)
            else:
                leaves[waiting + repeats], leaves[waiting] = leaves[waiting], leaf
                waiting += 1
        # Step 5. A repeat is a simulation that reached a leaf which was already waiting. Its visits
        # have steered later simulations elsewhere, and are now undone so that no leaf counts twice.
        for index in range(waiting, waiting + repeats):
            tree.take_back(leaves[index])
        self._waiting = waiting
        return True

    def waiting_leaves(self) -> list[Leaf]:
        """Step 6. The caller has the tree's evaluator fill these in. There may be none."""
        return self._leaves[: self._waiting]

    def back_up(self) -> None:
        """Step 7. Each leaf is expanded, and its values are added to the nodes on its path."""
        for index in range(self._waiting):
            leaf = self._leaves[index]
            if self.cache is not None:
                self.cache.note(leaf)
            self._back_up(leaf)
        self._waiting = 0

    def _back_up(self, leaf: Leaf) -> None:
        self.tree.back_up(leaf)
        self.policy.note(self.tree, leaf)
        for seat in range(leaf.state.players):
            self.totals[seat] += leaf.values[seat]


def finish_step(searches: list[TreeSearch], needs_values: bool = True) -> None:
    """Values what the searches have gathered, and backs it up. Their leaves share batches."""
    waiting: dict[Evaluator, list[Leaf]] = {}
    for search in searches:
        waiting.setdefault(search.tree.evaluator, []).extend(search.waiting_leaves())
    for evaluator, leaves in waiting.items():
        for batch in in_batches(leaves, evaluator):
            if needs_values:
                evaluator.evaluate(batch)
            else:
                evaluator.fill_logits(batch)
    for search in searches:
        search.back_up()
    check_interrupt()


def run(searches: list[TreeSearch], needs_values: bool = True) -> None:
    """Runs the searches in step, until all are over."""
    while searches := [search for search in searches if search.gather()]:
        finish_step(searches, needs_values)
