"""Runs a tree's simulations in batches, within a budget."""

from time import perf_counter
from typing import Final

from mypy_extensions import i64

from regalia.bots.evaluator import Leaf
from regalia.bots.tree import NO_NODE, ROOT, Tree
from regalia.core.signals import check_interrupt

_SIMULATIONS_A_CLOCK_READ: Final = 16


def search(tree: Tree, simulations: i64, deadline: float) -> None:
    """Stops after that many simulations, or when `perf_counter` passes the deadline."""
    evaluator = tree.evaluator
    leaves = [Leaf(tree.belief.known.clone()) for _ in range(evaluator.batch_size)]
    next_clock_read: i64 = _SIMULATIONS_A_CLOCK_READ
    # The first walk only evaluates the root.
    while tree.visits[ROOT] <= simulations:
        done = tree.visits[ROOT]
        # A young tree has too few branches to fill a batch with different leaves.
        walks = min(
            min(evaluator.batch_size, 1 + done // evaluator.walks_per_extra_leaf),
            simulations + 1 - done,
        )
        waiting: i64 = 0
        for _walk in range(walks):
            if tree.descend(leaves[waiting], NO_NODE):
                waiting += 1
            else:
                tree.back_up(leaves[waiting])
        if waiting:
            evaluator.evaluate(leaves, waiting, tree.rng)
        for index in range(waiting):
            tree.back_up(leaves[index])
        if done >= next_clock_read:
            next_clock_read = done + _SIMULATIONS_A_CLOCK_READ
            check_interrupt()
            if perf_counter() >= deadline:
                return
