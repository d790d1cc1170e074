"""A move's likeliest sequel, read from the search's tree."""

from collections import Counter
from collections.abc import Iterator

from regalia.core.rng import Rng
from regalia.core.state import CHANCE, OVER, legal_in
from regalia.search.comparing import Search
from regalia.search.evaluator import NO_MOVE
from regalia.search.tree import NO_NODE

_LONGEST = 12
_WORLDS = 6
# One visit only makes a node; it does not choose it over its siblings.
_LEAST_VISITS = 2


def line_after(search: Search, first: int) -> list[int]:
    """The likeliest line that starts with `first`.

    Visits are summed over the deals, and the line ends before a move that needs a certain deal.
    """
    if search.visits(first) <= _LEAST_VISITS:
        return [first]
    worlds = [search.world(number) for number in range(_WORLDS)]
    line, nodes, rng = [first], [search.node[first]], Rng(0)
    dealt: set[str] = set()
    while len(line) < _LONGEST:
        for world in worlds:
            world.apply_unchecked(line[-1])
            while world.actor() == CHANCE:
                dealt.update(_piece(search, deal) for deal in legal_in(world))
                world.apply_unchecked(world.random_move(rng))
        if len({world.actor() for world in worlds}) > 1 or worlds[0].actor() == OVER:
            break
        move = search.evaluator.unsearched_move(worlds[0], search.seat, rng)
        if move == NO_MOVE:
            move, nodes = _most_visited(search, nodes)
        is_sure = all(move in legal_in(world) for world in worlds)
        if not is_sure or _piece(search, move) in dealt:
            break
        line.append(move)
    return line


def _piece(search: Search, move: int) -> str:
    """What follows the verb, such as the card that is dealt or bought."""
    return search.game.move_text(move).partition(" ")[2]


def _most_visited(search: Search, nodes: list[int]) -> tuple[int, list[int]]:
    tree, visits = search.tree, Counter[int]()
    children = [child for node in nodes for child in _decisions_under(search, node)]
    for child in children:
        visits[tree.move[child]] += tree.visits[child]
    move, count = visits.most_common(1)[0] if visits else (NO_MOVE, 0)
    if count < _LEAST_VISITS:
        return NO_MOVE, []
    return move, [child for child in children if tree.move[child] == move]


def _decisions_under(search: Search, node: int) -> Iterator[int]:
    tree = search.tree
    child = tree.first_child[node]
    while child != NO_NODE:
        is_run = tree.move[child] < 0
        if is_run or (
            tree.visits[child] and search.game.move_text(tree.move[child]).startswith("deal")
        ):
            yield from _decisions_under(search, child)
        elif tree.visits[child]:
            yield child
        child = tree.next_sibling[child]
