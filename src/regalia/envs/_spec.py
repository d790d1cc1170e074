"""A game with its table size and options, as every environment needs it."""

from importlib import import_module
from typing import Any

from regalia import registry
from regalia.core.errors import BadOption, IllegalMove, quoted
from regalia.core.referee import Referee
from regalia.core.rng import Rng
from regalia.core.state import State
from regalia.envs._episode import Episode, Observer

# Of the observations and action numbers.
VERSION = 0


class Spec:
    def __init__(self, game: str, players: int | None, options: dict[str, Any]) -> None:
        self.rules = registry.find(game)
        self.players = self.rules.read_players(players)
        self._options = options
        self._observer: type[Observer] = import_module(f"regalia.envs._{self.rules.name}").OBSERVER
        self.notation = self.rules.notation(self.start(Rng(0)).state)
        self.actions = self.notation.decisions
        self.size = 8 * self.observer().words

    def start(self, rng: Rng) -> Referee:
        return self.rules.start(
            self.players, self.rules.resolve_options(self.players, self._options, rng)
        )

    def observer(self) -> Observer:
        return self._observer(self.players)

    def episode(self, origin: Referee, rng: Rng) -> Episode:
        return Episode(origin.state, self.observer(), Rng(rng.word() << 24 ^ rng.word()))

    def refusal(self, state: State, action: int) -> IllegalMove:
        if not 0 <= action < self.actions:
            message = f"an action is a number from 0 to {self.actions - 1}, not {quoted(action)}"
            return IllegalMove("unknown-move", message, move=quoted(action))
        error = self.rules.refusal(state, action)
        message = f"action {action} ({self.notation.texts[action]}) is illegal: {error}"
        return IllegalMove(error.code, message, **error.details)


class Translating:
    """Converts an environment's actions."""

    _spec: Spec

    def to_action(self, move: str) -> int:
        return self._spec.notation.read(move)

    def to_move_text(self, action: int) -> str:
        return self._spec.notation.texts[self._spec.notation.read(action)]


def read_penalty(penalty: object) -> float | None:
    if penalty is None or (isinstance(penalty, int | float) and -1e9 < penalty <= 0):
        return penalty
    message = f"illegal_penalty must be None, 0 or a negative number, not {quoted(penalty)}"
    raise BadOption("bad-value", message, field="illegal_penalty")
