"""Runs a tree's simulations in batches, within a budget."""

from math import inf
from time import perf_counter
from typing import Final

from mypy_extensions import i64

from regalia.bots.evaluator import Leaf
from regalia.bots.memo import Memo
from regalia.bots.tree import NO_NODE, ROOT, Tree
from regalia.core.signals import check_interrupt

# Walks that need no evaluator do not fill a batch, but they must not keep it from the clock.
_WALKS_A_LEAF: Final = 3


def search(
    tree: Tree,
    simulations: i64,
    deadline: float,
    first: i64 = NO_NODE,
    until_clear: bool = False,
    memo: Memo | None = None,
) -> None:
    """Stops after that many simulations, or when another batch would pass the deadline.

    With `first`, they all go by way of that child of the root. With `until_clear` it stops once
    the time that is left would hardly change which move has the most visits.
    """
    memo = memo or Memo()
    evaluator = tree.evaluator
    memo.serve(evaluator.source)
    growth = evaluator.timed_growth if deadline < inf else 1
    leaves: list[Leaf] = []
    began = last_batch_began = perf_counter()
    # The first walk only evaluates the root.
    while tree.visits[ROOT] <= simulations:
        # A young tree has too few branches to fill a batch with different leaves.
        extra_leaves = growth * tree.visits[ROOT] // evaluator.walks_per_extra_leaf
        size = min(evaluator.batch_size, 1 + extra_leaves)
        _run_batch(tree, size, simulations + 1 - tree.visits[ROOT], first, leaves, memo)
        check_interrupt()
        now = perf_counter()
        if now + (now - last_batch_began) >= deadline:
            return
        to_come = float(tree.visits[ROOT]) * (deadline - now) / (now - began + 1e-9)
        if until_clear and float(tree.lead()) > evaluator.comeback * to_come:
            return
        last_batch_began = now


def _run_batch(
    tree: Tree, size: i64, most_walks: i64, first: i64, leaves: list[Leaf], memo: Memo
) -> None:
    waiting: i64 = 0
    repeats: i64 = 0
    for _walk in range(min(most_walks, _WALKS_A_LEAF * size)):
        if waiting == size:
            break
        if waiting + repeats == len(leaves):
            leaves.append(Leaf(tree.belief.known.clone()))
        leaf = leaves[waiting + repeats]
        if not tree.descend(leaf, first) or (not leaf.is_repeat and memo.recall(leaf)):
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
        tree.evaluator.evaluate(leaves, waiting, tree.rng)
    for index in range(waiting):
        memo.note(leaves[index])
        tree.back_up(leaves[index])
