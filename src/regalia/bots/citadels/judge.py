"""The script as an evaluator. It gives no values, so a search cannot look ahead with it."""

from typing import final

from mypy_extensions import i64

from regalia.bots.citadels.script import Script
from regalia.bots.evaluator import Evaluator, Leaf
from regalia.citadels import moves
from regalia.citadels.state import Citadels
from regalia.core.intlist import IntList
from regalia.core.rng import Rng
from regalia.core.state import State


@final
class CitadelsScript(Evaluator):
    """For `greedy`, which averages this over several worlds of its own belief."""

    def __init__(self) -> None:
        super().__init__(1, 0.0)
        self.script = Script(True)

    def evaluate(self, leaves: list[Leaf], count: i64, rng: Rng) -> None:
        for leaf in leaves[:count]:
            table = leaf.state
            assert isinstance(table, Citadels)
            for index in range(leaf.moves.count):
                leaf.logits[index] = self.script.rate(table, table.actor(), leaf.moves.items[index])

    def mixing(self, state: State) -> float:
        legal = IntList()
        state.list_moves(legal)
        return 0.35 if moves.verb(legal.items[0]) in (moves.PICK, moves.SIGN, moves.BRIBE) else 0.0
