"""Many games stepped at once in compiled code."""

from typing import Any

import numpy as np

from regalia.core.counting import counted
from regalia.core.errors import BadOption, IllegalMove
from regalia.core.fields import Field
from regalia.core.rng import rng_from
from regalia.envs._episode import Episodes
from regalia.envs._spec import Spec, Translating, read_penalty

MAX_SIZE = 100_000


def _view(items: Any, kind: type, *shape: int) -> Any:
    return np.frombuffer(items, kind).reshape(shape)


class BatchEnv(Translating):
    """Its arrays are read-only, and each step overwrites them."""

    def __init__(
        self,
        game: str,
        size: int,
        players: int | None = 2,
        seed: int | None = None,
        illegal_penalty: float | None = None,
        **options: Any,
    ) -> None:
        self._spec = Spec(game, players, options)
        self._penalty = read_penalty(illegal_penalty)
        self.size = Field(size, "size", BadOption).number(1, MAX_SIZE)
        self._make_arrays()
        self.reset(seed)

    def _make_arrays(self) -> None:
        spec, size = self._spec, self.size
        self._games = games = Episodes(size, spec.players, spec.size // 8, spec.actions)
        self.observations = _view(games.observations, np.uint8, size, spec.size)
        self.masks = _view(games.masks, np.bool_, size, spec.actions)
        self.to_move = _view(games.to_move, np.int64, size)
        self.rewards = _view(games.rewards, np.float64, size, spec.players)
        self.done = _view(games.done, np.bool_, size)

    def __getstate__(self) -> dict[str, Any]:
        games = self._games
        return {
            "terms": (self._spec, self._penalty, self.size),
            "episodes": [self._spec.save(episode) for episode in games.episodes],
            "rng": games.rng,
            "rewards": list(games.rewards),
            "done": list(games.done),
        }

    def __setstate__(self, saved: dict[str, Any]) -> None:
        self._spec, self._penalty, self.size = saved["terms"]
        self._make_arrays()
        self._games.fill([self._spec.restore(own) for own in saved["episodes"]], saved["rng"])
        for index, reward in enumerate(saved["rewards"]):
            self._games.rewards[index] = reward
        for index, is_done in enumerate(saved["done"]):
            self._games.done[index] = is_done

    def reset(self, seed: int | None = None) -> Any:
        rng, spec = rng_from(seed), self._spec
        self._games.fill([spec.new_episode(rng) for _ in range(self.size)], rng)
        return self.observations

    def step(self, actions: Any) -> tuple[Any, Any, Any]:
        """Plays one action in each game. After an error, no game has changed."""
        actions = np.asarray(actions)
        if actions.shape != (self.size,) or actions.dtype.kind not in "iu":
            given = f"{actions.dtype} of the shape {actions.shape}"
            message = f"expected {counted(self.size, 'whole number')}, not {given}"
            raise IllegalMove("bad-value", message, field="actions")
        chosen = np.ascontiguousarray(actions, np.int64)
        if self._penalty is None and (at := self._games.first_illegal(chosen)) >= 0:
            error = self._spec.refusal(self._games.episodes[at].state, int(chosen[at]))
            raise IllegalMove(error.code, f"game {at}: {error}", **error.details)
        self._games.step(chosen, float(self._penalty or 0))
        return self.observations, self.rewards, self.done

    def random_actions(self) -> Any:
        return _view(self._games.random_actions(), np.int64, self.size)
