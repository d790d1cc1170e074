"""Spends a search's simulations so that every move gets a fair chance, and ranks the moves."""

import math
from collections.abc import Iterator
from time import perf_counter

from regalia.search.comparing import Search
from regalia.search.levels import Proof

# The clock is read between slices, whose sizes do not depend on it.
_LEAST_SLICE, _LARGEST_SLICE = 16, 512
_SLICES_A_CHALLENGE = 3
# A move that looks bad at first is otherwise never tried again, however long the search.
_WIDENS_FROM, _SLICES_A_WIDENING = 2_000, 6


def think(search: Search, nodes: int, deadline: float = math.inf) -> None:
    """Runs the search until it has `nodes` simulations, or until the deadline."""
    for _ in think_in_slices(search, nodes, deadline):
        pass


def think_in_slices(search: Search, nodes: int, deadline: float) -> Iterator[None]:
    """The same as `think`, but it yields after each slice, so that its caller can give it up.

    Every move is tried. Most visits go to the best, and some to whichever looks better still.
    """
    first_look = min(search.toolkit.first_look, nodes // (2 * len(search.moves)))
    for move in search.moves:
        search.visit(move, max(1, first_look))
    slices, last_began = 0, perf_counter()
    while search.nodes < nodes:
        size = min(nodes - search.nodes, _LARGEST_SLICE, max(_LEAST_SLICE, search.nodes // 4))
        slices += 1
        challenger = None if slices % _SLICES_A_CHALLENGE else search.challenger()
        if search.nodes >= _WIDENS_FROM and slices % _SLICES_A_WIDENING == 1:
            for _ in range(size // _LEAST_SLICE):
                search.visit(move := search.neglected(), search.visits(move) + _LEAST_SLICE)
        elif challenger is None:
            search.run_to(search.nodes + size)
        else:
            search.visit(challenger, search.visits(challenger) + size)
        now = perf_counter()
        if now + (now - last_began) > deadline:
            return
        last_began = now
        yield


def rank(search: Search, proofs: dict[int, Proof]) -> dict[int, float]:
    """Each move's chance, best first. One that was hardly searched is not put above the best."""
    open_moves = [move for move in search.moves if move not in proofs]
    best = search.best()
    if best in proofs and open_moves:
        best = max(open_moves, key=search.visits)
    wins = {move: 1.0 for move, proof in proofs.items() if proof == "win"}
    chances = {move: min(search.value(move), search.value(best)) for move in open_moves}
    order = sorted(open_moves, key=lambda move: (move != best, -chances[move]))
    losses = sorted((move for move in proofs if move not in wins), key=search.visits, reverse=True)
    return wins | {move: chances[move] for move in order} | dict.fromkeys(losses, 0.0)
