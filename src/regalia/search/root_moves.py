"""The moves at a tree's root: how they rank, and which one to play."""

import math
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from regalia.core.intlist import IntList
from regalia.search.evaluator import NO_MOVE, gumbel
from regalia.search.tree import NO_NODE, ROOT, Tree, as_float

_FIRST_SHARE: Final = 0.9


def lead(tree: Tree) -> i64:
    """By how many visits the best move is ahead of the next."""
    best: i64 = 0
    second: i64 = 0
    child = tree.first_child[ROOT]
    while child != NO_NODE:
        visits = tree.visits[child]
        best, second = max(best, visits), max(second, min(best, visits))
        child = tree.next_sibling[child]
    return best - second


def child_for(tree: Tree, move: i64) -> i64:
    child = tree.first_child[ROOT]
    while tree.move[child] != move:
        child = tree.next_sibling[child]
    return child


def choices(tree: Tree) -> list[tuple[int, int, float, float]]:
    """The moves, best first, each as (move, visits, value, prior)."""
    ranked = IntList()
    _rank_into(tree, ranked)
    return [
        (tree.move[child], tree.visits[child], tree.value(child), tree.prior[child])
        for child in ranked.to_list()
    ]


def favour(tree: Tree, logits: vec[float], weight: float) -> None:
    """Adds `weight` times these logits, one for each of `tree.allowed`, to those of the priors."""
    count, priors, total = tree.allowed.count, tree.prior, 0.0
    for index in range(count):
        priors[1 + index] *= math.exp(max(-60.0, min(60.0, weight * logits[index])))
        total += priors[1 + index]
    for index in range(count):
        priors[1 + index] /= total


def put_first(tree: Tree, index: i64) -> None:
    """Gives that one of `tree.allowed` most of the prior. A search may still prefer another."""
    for other in range(tree.allowed.count):
        tree.prior[1 + other] *= 1.0 - _FIRST_SHARE
    tree.prior[1 + index] += _FIRST_SHARE


def sample_by_visits(tree: Tree, temperature: float, ranked: IntList) -> i64:
    """Draws a move. Without a search, the priors stand in for the visits.

    `ranked` is only room to work in.
    """
    best: i64 = NO_MOVE
    highest = 0.0
    _rank_into(tree, ranked)
    for place in range(ranked.count):
        child = ranked.items[place]
        weight = as_float(tree.visits[child]) + tree.prior[child] + 1e-30
        logit = math.log(weight) + temperature * gumbel(tree.rng)
        if best == NO_MOVE or logit > highest:
            best, highest = tree.move[child], logit
    return best


def _rank_into(tree: Tree, ranked: IntList) -> None:
    """Lists the root's children, best first. An insertion sort makes no Python objects."""
    ranked.count = 0
    child = tree.first_child[ROOT]
    while child != NO_NODE:
        place = ranked.count
        ranked.add(child)
        items = ranked.items
        while place and _ranks_above(tree, child, items[place - 1]):
            items[place] = items[place - 1]
            place -= 1
        items[place] = child
        child = tree.next_sibling[child]


def _ranks_above(tree: Tree, node: i64, other: i64) -> bool:
    """Compares visits, then values, then priors, then the moves' numbers."""
    visits = tree.visits[node]
    if visits != tree.visits[other]:
        return visits > tree.visits[other]
    if visits and tree.value(node) != tree.value(other):
        return tree.value(node) > tree.value(other)
    if tree.prior[node] != tree.prior[other]:
        return tree.prior[node] > tree.prior[other]
    return tree.move[node] > tree.move[other]
