"""The bots' search, steered to compare moves and not only to find the best."""

import math
from collections.abc import Iterable

from regalia.core.errors import IllegalMove
from regalia.core.game import Game
from regalia.core.intlist import IntList
from regalia.core.knowledge import belief_of_mover
from regalia.core.rng import Rng, mix
from regalia.core.state import CHANCE, State
from regalia.search.cache import EvaluationCache
from regalia.search.evaluator import Leaf
from regalia.search.simulate import search
from regalia.search.toolkit import Toolkit
from regalia.search.tree import ROOT, Tree

# A move is ranked by its value once it has this share of the most visited move's visits.
_TRUSTED_SHARE = 0.25
_SAMPLES_OF_RIVALS = 32
# The rivals are read as closely as a bot would for a search of this size, whatever ours is.
_NODES_TO_INFER_FOR = 320


def listed(moves: Iterable[int]) -> IntList:
    numbers = IntList()
    for move in moves:
        numbers.add(move)
    return numbers


def mover_of(game: Game) -> int:
    if game.to_move is None:
        raise IllegalMove("game-over", "the game is over")
    if game.to_move == CHANCE:
        raise IllegalMove("bad-deal", "a deal is due first, so no seat is to move")
    return game.to_move


class Search:
    """From the view of the seat to move. Moves are numbers. Use it within `one_thread`."""

    def __init__(
        self, game: Game, toolkit: Toolkit, rng: Rng, among: list[int] | None = None
    ) -> None:
        self.game, self.seat = game, mover_of(game)
        self.toolkit = toolkit
        self.moves = among or game.legal_numbers()
        self.belief = belief_of_mover(game)
        self.evaluator = self.toolkit.evaluator(self.belief.known, None)
        # A bot also seeks a wide margin, but a narrow win is as much a win.
        self.evaluator.parameters.margin_share = 0.0
        weighted = self.toolkit.infer(self.belief, None, _NODES_TO_INFER_FOR, math.inf, rng)
        self.tree = Tree(weighted, listed(self.moves), self.evaluator, rng)
        self._cache = EvaluationCache()
        self.run_to(0)
        self.node = {move: self.tree.child_for(move) for move in self.moves}

    @property
    def nodes(self) -> int:
        return self.tree.visits[ROOT] - 1

    def visits(self, move: int) -> int:
        return self.tree.visits[self.node[move]]

    def prior(self, move: int) -> float:
        return self.tree.prior[self.node[move]]

    def value(self, move: int) -> float:
        value = self.tree.value(self.node[move]) if self.visits(move) else self.tree.estimate[ROOT]
        return min(1.0, max(0.0, value))

    def run_to(self, nodes: int) -> None:
        search(self.tree, nodes, math.inf, cache=self._cache)

    def visit(self, move: int, visits: int) -> None:
        """Until it has that many. Moves with equal visits have met the same worlds and deals."""
        if visits > self.visits(move):
            in_all = self.nodes + visits - self.visits(move)
            search(self.tree, in_all, math.inf, self.node[move], cache=self._cache)

    def best(self) -> int:
        least = _TRUSTED_SHARE * max(map(self.visits, self.moves))
        trusted = [move for move in self.moves if self.visits(move) >= least]
        return max(trusted, key=lambda move: (round(self.value(move), 4), self.prior(move)))

    def challenger(self) -> int | None:
        """A move that looks better than the most visited one, on fewer visits."""
        leader, highest = (max(self.moves, key=key) for key in (self.visits, self.value))
        return highest if self.visits(highest) < self.visits(leader) else None

    def neglected(self) -> int:
        """The move with the fewest visits for its prior, which counts for less than in a bot."""
        return max(self.moves, key=lambda move: self.prior(move) ** 0.5 / (1 + self.visits(move)))

    def world(self, number: int) -> State:
        """One that the mover could not rule out. A number always gives the same one."""
        state = self.belief.known.clone()
        self.tree.belief.sample_into(state, Rng(mix(self.tree.salt, -1 - number)))
        return state

    def values_after(self, move: int) -> list[float]:
        """By seat. The tree keeps only the mover's, so a few more simulations are looked at."""
        size = min(_SAMPLES_OF_RIVALS, int(self.evaluator.parameters.batch_size))
        leaves = [Leaf(self.belief.known.clone()) for _ in range(size)]
        waiting = [leaf for leaf in leaves if self.tree.descend(leaf, self.node[move])]
        if waiting:
            self.evaluator.evaluate(waiting, len(waiting), self.tree.rng)
        for leaf in leaves:
            self.tree.take_back(leaf)
        seats = range(self.game.players)
        return [max(0.0, sum(leaf.values[seat] for leaf in leaves) / size) for seat in seats]
