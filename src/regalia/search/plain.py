"""The search for a game that has no bots of its own: equal priors, and random games as values."""

from pathlib import Path
from typing import Final, final

from mypy_extensions import i64

from regalia.core.intlist import IntList
from regalia.core.rng import Rng
from regalia.core.state import CHANCE, State
from regalia.search.evaluator import NO_MOVE, Evaluator, Leaf, value_finished
from regalia.search.levels import NUMBERED, Level, numbered
from regalia.search.parameters import SearchParameters
from regalia.search.toolkit import Toolkit


@final
class RolloutEvaluator(Evaluator):
    def __init__(self) -> None:
        # One random game says little, so the search explores widely and tries each move early.
        super().__init__(SearchParameters(exploration=2.0, first_play_reduction=-1.0))
        self._deals = IntList()

    def evaluate(self, leaves: list[Leaf]) -> None:
        for leaf in leaves:
            for index in range(leaf.moves.count):
                leaf.logits[index] = 0.0
            ending = leaf.state.clone()
            ending.play_out(leaf.rng)
            value_finished(ending, leaf.values, self.parameters.margin_share)

    def unsearched_move(self, state: State, searcher: i64, rng: Rng) -> i64:
        """The tree takes a node's deals to be equally likely, so uneven ones are sampled here."""
        if state.actor() == CHANCE:
            state.list_moves(self._deals)
            deals = self._deals.items
            for index in range(1, self._deals.count):
                if state.chance_weight(deals[index]) != state.chance_weight(deals[0]):
                    return state.random_move(rng)
        return NO_MOVE


def _evaluator(state: State, path: Path | None) -> Evaluator:
    return RolloutEvaluator()


# With no script to follow, `greedy` searches too. The numbered levels double their simulations
# with every second level, from 8 to 724.
_NODES: Final = {"easy": 10, "greedy": 30, "medium": 50, "hard": 200, "expert": 600}
PLAIN_TOOLKIT: Final = Toolkit(
    evaluator=_evaluator,
    levels={name: Level(nodes) for name, nodes in _NODES.items()}
    | numbered(*[Level(round(8 * 2 ** (step / 2))) for step in range(len(NUMBERED) - 1)]),
    first_look=8,
)
