"""Runs a tree's simulations in batches, within a budget."""

from math import inf
from time import perf_counter
from typing import Final

from mypy_extensions import i64

from regalia.core.signals import check_interrupt
from regalia.search.cache import EvaluationCache
from regalia.search.evaluator import Leaf
from regalia.search.tree import NO_NODE, ROOT, Tree

# Cached and finished leaves take no place in a batch. This bounds them, so the clock is read.
_SIMULATIONS_A_LEAF: Final = 3


def search(
    tree: Tree,
    simulations: i64,
    deadline: float,
    first: i64 = NO_NODE,
    until_clear: bool = False,
    cache: EvaluationCache | None = None,
) -> None:
    """Stops after that many simulations, or when another batch would pass the deadline.

    With `first`, they all go by way of that child of the root. With `until_clear` it stops once
    the time that is left would hardly change which move has the most visits.
    """
    cache = cache or EvaluationCache()
    parameters = tree.parameters
    cache.serve(tree.evaluator.cache_name)
    growth = parameters.timed_batch_growth if deadline < inf else 1
    leaves: list[Leaf] = []
    began = last_batch_began = perf_counter()
    # The first simulation only evaluates the root.
    while tree.visits[ROOT] <= simulations:
        extra_leaves = growth * tree.visits[ROOT] // parameters.visits_per_extra_leaf
        size = min(parameters.batch_size, 1 + extra_leaves)
        _run_batch(tree, size, simulations + 1 - tree.visits[ROOT], first, leaves, cache)
        check_interrupt()
        now = perf_counter()
        if now + (now - last_batch_began) >= deadline:
            return
        to_come = float(tree.visits[ROOT]) * (deadline - now) / (now - began + 1e-9)
        if until_clear and float(tree.lead()) > parameters.comeback * to_come:
            return
        last_batch_began = now


def _run_batch(
    tree: Tree,
    size: i64,
    most_simulations: i64,
    first: i64,
    leaves: list[Leaf],
    cache: EvaluationCache,
) -> None:
    waiting: i64 = 0
    repeats: i64 = 0
    for _simulation in range(min(most_simulations, _SIMULATIONS_A_LEAF * size)):
        if waiting == size:
            break
        if waiting + repeats == len(leaves):
            leaves.append(Leaf(tree.belief.known.clone()))
        leaf = leaves[waiting + repeats]
        if not tree.descend(leaf, first) or (not leaf.is_repeat and cache.recall(leaf)):
            tree.back_up(leaf)
        elif leaf.is_repeat:
            repeats += 1
        else:
            leaves[waiting + repeats], leaves[waiting] = leaves[waiting], leaf
            waiting += 1
    # Repeats have steered later simulations elsewhere. Backed up, they would count a leaf twice.
    for index in range(waiting, waiting + repeats):
        tree.take_back(leaves[index])
    if waiting:
        tree.evaluator.evaluate(leaves, waiting, tree.rng)
    for index in range(waiting):
        cache.note(leaves[index])
        tree.back_up(leaves[index])
