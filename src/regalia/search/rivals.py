"""A model of a rival, for a search that is trained to beat that one bot."""

from typing import Final, final

from mypy_extensions import i64

from regalia.core.state import State
from regalia.search.evaluator import Evaluator

_MOST_REMEMBERED: Final = 200_000


@final
class RivalModel:
    """Plays the first choice of a network that has learnt some bot's moves."""

    def __init__(self, evaluator: Evaluator) -> None:
        self.evaluator = evaluator
        self.remembered: dict[int, int] = {}

    def move(self, state: State) -> i64:
        key = state.fingerprint()
        if key not in self.remembered:
            if len(self.remembered) == _MOST_REMEMBERED:
                self.remembered.clear()
            self.remembered[key] = self.evaluator.first_choice(state)
        return self.remembered[key]
