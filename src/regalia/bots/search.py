"""Runs a tree's simulations in batches, within a budget."""

from time import perf_counter

from mypy_extensions import i64

from regalia.bots.evaluator import Leaf
from regalia.bots.tree import NO_NODE, ROOT, Tree
from regalia.core.signals import check_interrupt


def search(
    tree: Tree, simulations: i64, deadline: float, first: i64 = NO_NODE, until_clear: bool = False
) -> None:
    """Stops after that many simulations, or when another batch would pass the deadline.

    With `first`, they all go by way of that child of the root. With `until_clear` it stops once
    the time that is left could not change which move has the most visits.
    """
    evaluator = tree.evaluator
    leaves: list[Leaf] = []
    began = last_batch_began = perf_counter()
    # The first walk only evaluates the root.
    while tree.visits[ROOT] <= simulations:
        done = tree.visits[ROOT]
        # A young tree has too few branches to fill a batch with different leaves.
        walks = min(evaluator.batch_size, 1 + done // evaluator.walks_per_extra_leaf)
        waiting: i64 = 0
        repeats: i64 = 0
        for _walk in range(min(walks, simulations + 1 - done)):
            if waiting + repeats == len(leaves):
                leaves.append(Leaf(tree.belief.known.clone()))
            leaf = leaves[waiting + repeats]
            if not tree.descend(leaf, first):
                tree.back_up(leaf)
            elif leaf.is_repeat:
                repeats += 1
            else:
                leaves[waiting + repeats], leaves[waiting] = leaves[waiting], leaf
                waiting += 1
        # These have steered the later walks elsewhere, and would only count a leaf twice.
        for index in range(waiting, waiting + repeats):
            tree.take_back(leaves[index])
        if waiting:
            evaluator.evaluate(leaves, waiting, tree.rng)
        for index in range(waiting):
            tree.back_up(leaves[index])
        check_interrupt()
        now = perf_counter()
        if now + (now - last_batch_began) >= deadline:
            return
        to_come = float(tree.visits[ROOT]) * (deadline - now) / (now - began + 1e-9)
        if until_clear and float(tree.lead()) > to_come:
            return
        last_batch_began = now
