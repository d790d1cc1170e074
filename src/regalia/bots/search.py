"""Runs a tree's simulations in batches, within a budget."""

from time import perf_counter

from mypy_extensions import i64

from regalia.bots.evaluator import Leaf
from regalia.bots.tree import NO_NODE, ROOT, Tree
from regalia.core.signals import check_interrupt


def search(tree: Tree, simulations: i64, deadline: float, first: i64 = NO_NODE) -> None:
    """Stops after that many simulations, or when another batch would pass the deadline.

    With `first`, they all go by way of that child of the root.
    """
    evaluator = tree.evaluator
    leaves: list[Leaf] = []
    last_batch_began = perf_counter()
    # The first walk only evaluates the root.
    while tree.visits[ROOT] <= simulations:
        done = tree.visits[ROOT]
        # A young tree has too few branches to fill a batch with different leaves.
        walks = min(evaluator.batch_size, 1 + done // evaluator.walks_per_extra_leaf)
        waiting: i64 = 0
        for _walk in range(min(walks, simulations + 1 - done)):
            if waiting == len(leaves):
                leaves.append(Leaf(tree.belief.known.clone()))
            if tree.descend(leaves[waiting], first):
                waiting += 1
            else:
                tree.back_up(leaves[waiting])
        if waiting:
            evaluator.evaluate(leaves, waiting, tree.rng)
        for index in range(waiting):
            tree.back_up(leaves[index])
        check_interrupt()
        now = perf_counter()
        if now + (now - last_batch_began) >= deadline:
            return
        last_batch_began = now
