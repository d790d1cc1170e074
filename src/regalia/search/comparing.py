"""The bots' search, steered to compare moves and not only to find the best."""

import math

from regalia.core.game import Game
from regalia.core.knowledge import belief_of_mover, mover_of
from regalia.core.observer import Observer
from regalia.core.rng import Rng, mix
from regalia.core.state import State
from regalia.search.cache import EvaluationCache
from regalia.search.evaluator import Leaf, as_int_list
from regalia.search.root_moves import child_for
from regalia.search.root_policies import Puct
from regalia.search.toolkit import Toolkit
from regalia.search.tree import ROOT, Tree
from regalia.search.tree_search import TreeSearch, run

# A move is ranked by its value once it has this share of the most visited move's visits.
_TRUSTED_SHARE = 0.25
_SAMPLES_OF_RIVALS = 32
# The rivals are read as closely as a bot would for a search of this size, whatever ours is.
_NODES_TO_INFER_FOR = 320


class Search:
    """A search from what the seat to move knows. `observer` is needed for a user's network."""

    def __init__(
        self,
        game: Game,
        toolkit: Toolkit,
        rng: Rng,
        among: list[int] | None = None,
        observer: Observer | None = None,
    ) -> None:
        self.game, self.seat = game, mover_of(game)
        self.toolkit = toolkit
        self.moves = among or game.legal_numbers()
        self.belief = belief_of_mover(game)
        self.evaluator = self.toolkit.evaluator(self.belief.known, None)
        # A bot also seeks a wide margin, but analysis counts a narrow win as much as a wide one.
        self.evaluator.parameters.margin_share = 0.0
        weighted = self.toolkit.infer(self.belief, None, _NODES_TO_INFER_FOR, math.inf, rng)
        self.tree = Tree(weighted, as_int_list(self.moves), self.evaluator, rng)
        self.tree.observer = observer
        self._search = TreeSearch(self.tree, Puct(0), EvaluationCache())
        self.run_to(0)
        self.node = {move: child_for(self.tree, move) for move in self.moves}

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
        self._run(Puct(nodes))

    def _run(self, policy: Puct) -> None:
        self._search.policy = policy
        run([self._search])

    def visit(self, move: int, visits: int) -> None:
        """Searches a move until it has that many visits. Equal visits meet the same luck."""
        if visits > self.visits(move):
            in_all = self.nodes + visits - self.visits(move)
            self._run(Puct(in_all, through=self.node[move]))

    def best(self) -> int:
        least = _TRUSTED_SHARE * max(map(self.visits, self.moves))
        trusted = [move for move in self.moves if self.visits(move) >= least]
        return max(trusted, key=lambda move: (round(self.value(move), 4), self.prior(move)))

    def challenger(self) -> int | None:
        """A move that looks better than the most visited one, on fewer visits."""
        leader, highest = (max(self.moves, key=key) for key in (self.visits, self.value))
        return highest if self.visits(highest) < self.visits(leader) else None

    def neglected(self) -> int:
        """The move with the fewest visits for its prior.

        The prior's square root is used, to spread visits more widely than a bot does.
        """
        return max(self.moves, key=lambda move: self.prior(move) ** 0.5 / (1 + self.visits(move)))

    def world(self, number: int) -> State:
        """A world that the mover could not rule out. A number always gives the same one."""
        state = self.belief.known.clone()
        self.tree.belief.sample_into(state, Rng(mix(self.tree.salt, -1 - number)))
        return state

    def values_after(self, move: int) -> list[float]:
        """Each seat's value. The tree keeps only the mover's, so this runs a few simulations."""
        size = min(_SAMPLES_OF_RIVALS, int(self.evaluator.parameters.batch_size))
        leaves = [Leaf(self.belief.known.clone()) for _ in range(size)]
        waiting = [leaf for leaf in leaves if self.tree.descend(leaf, self.node[move])]
        if waiting:
            self.evaluator.evaluate(waiting)
        for leaf in leaves:
            self.tree.take_back(leaf)
        seats = range(self.game.players)
        return [max(0.0, sum(leaf.values[seat] for leaf in leaves) / size) for seat in seats]
