"""Weighted matchings, which NetworkX finds."""

import heapq
from collections.abc import Iterator

Pair = tuple[int, int]
Costs = dict[Pair, int]

# This is larger than any one criterion's total over a whole round.
_TIER = 10**7


def in_order(*criteria: int) -> int:
    """One cost, in which each criterion outweighs all those after it."""
    cost = 0
    for criterion in criteria:
        cost = cost * _TIER + criterion
    return cost


def cheapest(costs: Costs) -> list[Pair]:
    """As many pairs as there can be, at the least cost. Each has its lower number first."""
    # Only the worker that pairs needs this slow import.
    import networkx

    graph = networkx.Graph()
    most = max(costs.values(), default=0) + 1
    graph.add_weighted_edges_from((*pair, most - cost) for pair, cost in costs.items())
    found = networkx.max_weight_matching(graph, maxcardinality=True)
    return sorted((min(pair), max(pair)) for pair in found)


def cheapest_first(costs: Costs) -> Iterator[list[Pair]]:
    """Every largest matching in the order of its cost, by Murty's method."""
    best = cheapest(costs)
    # Each entry is the best matching among those that hold some pairs and lack some others.
    queue: list[tuple[int, list[Pair], list[Pair], list[Pair]]] = [(0, best, [], [])]
    while queue:
        _, matching, held, lacking = heapq.heappop(queue)
        yield matching
        for pair in (pair for pair in matching if pair not in held):
            taken, barred = {player for kept in held for player in kept}, [*lacking, pair]
            rest = {
                other: cost
                for other, cost in costs.items()
                if taken.isdisjoint(other) and other not in barred
            }
            if len(found := held + cheapest(rest)) == len(best):
                heapq.heappush(queue, (sum(map(costs.__getitem__, found)), found, held, barred))
            held = [*held, pair]
