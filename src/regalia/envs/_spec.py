"""A game with its table size and options, as every environment needs it."""

import copy
import warnings
from collections.abc import Mapping
from importlib import import_module
from typing import Any, NamedTuple, Self

from regalia import registry
from regalia.core.errors import BadOption, IllegalMove, quoted
from regalia.core.referee import Referee
from regalia.core.rng import Rng
from regalia.core.state import State
from regalia.envs._episode import Episode, Observer

# Of the observations and action numbers.
VERSION = 0


class SavedEpisode(NamedTuple):
    options: dict[str, Any]
    history: list[int]
    rng: Rng


class Spec:
    def __init__(self, game: str, players: int | None, options: dict[str, Any]) -> None:
        self.rules = registry.find(game)
        self.players = self.rules.read_players(players)
        self._options = options
        self._observer: type[Observer] = import_module(f"regalia.envs._{self.rules.name}").OBSERVER
        self.notation = self.rules.notation(self.start(Rng(0)).state)
        self.actions = self.notation.decisions
        self.size = 8 * self.observer().words

    def __reduce__(self) -> tuple[Any, ...]:
        return Spec, (self.rules.name, self.players, self._options)

    def for_reset(self, options: object) -> "Spec":
        """With the game's options that a `reset` gives for its episode."""
        if not isinstance(options, Mapping | None):
            message = f"options must be a mapping, not {quoted(options)}"
            raise BadOption("bad-value", message, field="options")
        given, known = dict(options or {}), self.rules.option_names
        for name in [name for name in given if name not in known]:
            # It is no error, since PettingZoo's own test passes an option that means nothing.
            message = f"reset ignores the option {quoted(name)}; it knows {', '.join(known)}"
            warnings.warn(message, stacklevel=3)
            del given[name]
        return Spec(self.rules.name, self.players, self._options | given) if given else self

    def save(self, episode: Episode) -> SavedEpisode:
        history = episode.history.to_list()
        return SavedEpisode(self.rules.options(episode.start), history, episode.rng)

    def restore(self, saved: SavedEpisode) -> Episode:
        episode = self._episode(self.rules.start(self.players, saved.options), Rng(0))
        episode.resume(saved.history)
        episode.rng = saved.rng
        return episode

    def start(self, rng: Rng) -> Referee:
        return self.rules.start(
            self.players, self.rules.resolve_options(self.players, self._options, rng)
        )

    def observer(self) -> Observer:
        return self._observer(self.players)

    def new_episode(self, rng: Rng) -> Episode:
        return self._episode(self.start(rng), rng)

    def _episode(self, origin: Referee, rng: Rng) -> Episode:
        return Episode(origin.state, self.observer(), Rng(rng.word() << 24 ^ rng.word()))

    def refusal(self, state: State, action: int) -> IllegalMove:
        if not 0 <= action < self.actions:
            message = f"an action is a number from 0 to {self.actions - 1}, not {quoted(action)}"
            return IllegalMove("unknown-move", message, move=quoted(action))
        error = self.rules.refusal(state, action)
        message = f"action {action} ({self.notation.texts[action]}) is illegal: {error}"
        return IllegalMove(error.code, message, **error.details)


class Translating:
    """What every environment has: it converts actions, and its copies share nothing."""

    _spec: Spec

    def __copy__(self) -> Self:
        return copy.deepcopy(self)

    def to_action(self, move: str) -> int:
        return self._spec.notation.read(move)

    def to_move_text(self, action: int) -> str:
        return self._spec.notation.texts[self._spec.notation.read(action)]


def read_penalty(penalty: object) -> float | None:
    if penalty is None or (isinstance(penalty, int | float) and -1e9 < penalty <= 0):
        return penalty
    message = f"illegal_penalty must be None, 0 or a negative number, not {quoted(penalty)}"
    raise BadOption("bad-value", message, field="illegal_penalty")
