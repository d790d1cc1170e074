"""A game with its table size and options, as every environment needs it."""

import copy
import warnings
from collections.abc import Mapping
from typing import Any, NamedTuple, Self

from regalia import registry
from regalia.core.errors import BadOption, IllegalMove, quoted
from regalia.core.referee import Referee
from regalia.core.rng import Rng
from regalia.core.schemas import Options
from regalia.core.state import State
from regalia.envs._episode import Episode
from regalia.observations.games import OBSERVERS
from regalia.observations.observer import Observer


class SavedEpisode(NamedTuple):
    options: Options
    history: list[int]
    rng: Rng


class Spec:
    def __init__(self, game: str, players: int | None, options: dict[str, Any]) -> None:
        self.definition = registry.find(game)
        self.players = self.definition.read_players(players)
        self._options = options
        self._sample = self.start(Rng(0)).state
        self.notation = self.definition.notation(self._sample)
        self.actions = self.notation.actions
        self.size = 8 * self.observer().words

    def __reduce__(self) -> tuple[Any, ...]:
        return Spec, (self.definition.name, self.players, self._options)

    def for_reset(self, options: object) -> "Spec":
        """With the game's options that a `reset` gives for its episode."""
        if not isinstance(options, Mapping | None):
            message = f"options must be a mapping, not {quoted(options)}"
            raise BadOption("bad-value", message, field="options")
        given, known = dict(options or {}), self.definition.option_names
        for name in [name for name in given if name not in known]:
            # It is no error, since PettingZoo's own test passes an option that means nothing.
            message = f"reset ignores the option {quoted(name)}; it knows {', '.join(known)}"
            warnings.warn(message, stacklevel=3)
            del given[name]
        spec = Spec(self.definition.name, self.players, self._options | given) if given else self
        if (spec.actions, spec.size) != (self.actions, self.size):
            message = "these options change the spaces; give them when making the environment"
            raise BadOption("bad-value", message, field="options")
        return spec

    def save(self, episode: Episode) -> SavedEpisode:
        history = episode.history.to_list()
        return SavedEpisode(self.definition.options(episode.start), history, episode.rng)

    def restore(self, saved: SavedEpisode) -> Episode:
        episode = self._episode(
            self.definition.start(self.players, saved.options, self.definition.revision), Rng(0)
        )
        episode.resume(saved.history)
        episode.rng = saved.rng
        return episode

    def start(self, rng: Rng) -> Referee:
        options = self.definition.resolve_options(self.players, self._options, rng)
        return self.definition.start(self.players, options, self.definition.revision)

    def observer(self) -> Observer:
        return OBSERVERS[self.definition.name](self._sample)

    def new_episode(self, rng: Rng) -> Episode:
        return self._episode(self.start(rng), rng)

    def _episode(self, origin: Referee, rng: Rng) -> Episode:
        return Episode(origin.state, self.observer(), Rng(rng.word() << 24 ^ rng.word()))

    def refusal(self, state: State, action: int) -> IllegalMove:
        if not 0 <= action < self.actions:
            message = f"an action is a number from 0 to {self.actions - 1}, not {quoted(action)}"
            return IllegalMove("unknown-move", message, move=quoted(action))
        error = self.definition.refusal(state, action)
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
