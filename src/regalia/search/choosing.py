"""How a bot picks its move, whether it plays one game or many at once."""

import math

from regalia.core.intlist import IntList
from regalia.core.rng import Rng
from regalia.search.evaluator import gumbel
from regalia.search.tree import Tree


def as_int_list(moves: list[int]) -> IntList:
    listed = IntList()
    for move in moves:
        listed.add(move)
    return listed


def pick(logits: dict[int, float], temperature: float, rng: Rng) -> int:
    """Samples the softmax. At temperature 0 the best move wins."""
    return max(logits, key=lambda move: logits[move] + temperature * gumbel(rng))


def pick_by_visits(tree: Tree, temperature: float, rng: Rng) -> int:
    """Without a search there are no visits, and the priors decide."""
    logits = {move: math.log(visits + prior + 1e-30) for move, visits, _, prior in tree.choices()}
    return pick(logits, temperature, rng)
