"""The script as an evaluator. It gives no values, so a search cannot look ahead with it."""

from typing import final

from mypy_extensions import i64

from regalia.citadels.bots.script import Script
from regalia.citadels.rules.play.state import Citadels
from regalia.core.rng import Rng
from regalia.search.evaluator import Evaluator, Leaf
from regalia.search.parameters import SearchParameters


@final
class CitadelsScript(Evaluator):
    """For `greedy`, which averages this over several worlds of its own belief."""

    def __init__(self) -> None:
        super().__init__(SearchParameters(exploration=0.0))
        self.script = Script(True)

    def evaluate(self, leaves: list[Leaf], count: i64, rng: Rng) -> None:
        for leaf in leaves[:count]:
            table = leaf.state
            assert isinstance(table, Citadels)
            for index in range(leaf.moves.count):
                leaf.logits[index] = self.script.rate(table, table.actor(), leaf.moves.items[index])
