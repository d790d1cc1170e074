"""Many games stepped at once in compiled code."""

from collections.abc import Callable
from typing import Any

import numpy as np

from regalia.core.counting import counted
from regalia.core.errors import BadOption, IllegalMove
from regalia.core.fields import Field
from regalia.core.rng import Rng, rng_from
from regalia.envs._actions import ALL
from regalia.envs._episodes import Episodes
from regalia.envs._opponents import Opponent, Opponents, listed, make_movers
from regalia.envs._seating import ANY_SEAT, FIRST_MOVER, Seating
from regalia.envs._spec import Spec, Translating, read_penalty

MAX_SIZE = 100_000


def _view(items: Any, kind: type, *shape: int) -> Any:
    return np.frombuffer(items, kind).reshape(shape)


def _overwrite(items: Any, values: list[Any]) -> None:
    for index, value in enumerate(values):
        items[index] = value


class BatchEnv(Translating):
    """Steps many games at once. The arrays are read-only, and each step overwrites them."""

    _restarts_at_once = True

    def __init__(
        self,
        game: str,
        size: int,
        players: int | None = 2,
        seed: int | None = None,
        illegal_penalty: float | None = None,
        *,
        opponents: Opponents | None = None,
        seat: int | None = None,
        actions: str = ALL,
        **options: Any,
    ) -> None:
        self._usual_spec = self._spec = Spec(game, players, options, actions=actions)
        self._penalty = read_penalty(illegal_penalty)
        self.size = Field(size, "size", BadOption).number(1, MAX_SIZE)
        self._opponents = None if opponents is None else listed(opponents)
        self._seat = self._spec.read_seat(seat)
        if seat is not None and opponents is None:
            raise Field(seat, "seat", BadOption).refuse("is the learner's, and needs opponents")
        self._make_arrays()
        self.reset(seed)

    def _make_arrays(self) -> None:
        spec, size = self._spec, self.size
        columns = 1 if self._opponents else spec.players
        self._games = games = Episodes(size, columns, spec.size // 8, spec.space)
        self.observations = _view(games.observations, np.uint8, size, spec.size)
        self.masks = _view(games.masks, np.bool_, size, spec.actions)
        self.to_move = _view(games.to_move, np.int64, size)
        shape = (size,) if self._opponents else (size, columns)
        self.rewards = _view(games.rewards, np.float64, *shape)
        self.done = _view(games.done, np.bool_, size)
        self._no_game = np.zeros(size, np.uint8)
        self._is_broken = False
        self._seating: Seating | None = None
        self.rivals = None
        if self._opponents:
            self._seating = Seating(games, spec.players, self._restarts_at_once)
            self.rivals = _view(self._seating.rivals, np.int64, size, spec.players)

    def _seat_opponents(self, seating: Seating, opponents: list[Opponent], spec: Spec) -> None:
        seating.seat_movers(make_movers(opponents, spec), self._sit_in_order(opponents))
        unfixed = ANY_SEAT if spec.position is None else FIRST_MOVER
        seating.seat = unfixed if self._seat is None else self._seat
        self._opponents = opponents

    def _sit_in_order(self, opponents: list[Opponent]) -> bool:
        return False

    def __getstate__(self) -> dict[str, Any]:
        games, seating = self._games, self._seating
        saved = {
            "terms": (self._spec, self._penalty, self.size),
            "usual_spec": self._usual_spec,
            "episodes": [self._spec.save(episode) for episode in games.episodes],
            "rng": games.rng,
            "rewards": list(games.rewards),
            "done": list(games.done),
        }
        if seating:
            self._check_is_whole()
            saved["seating"] = (self._opponents, self._seat)
            saved["seats"] = [
                list(column) for column in (games.to_move, seating.rivals, seating.illegal_in_a_row)
            ]
        return saved

    def __setstate__(self, saved: dict[str, Any]) -> None:
        self._spec, self._penalty, self.size = saved["terms"]
        self._usual_spec = saved["usual_spec"]
        self._opponents, self._seat = saved.get("seating", (None, None))
        self._make_arrays()
        games, seating = self._games, self._seating
        games.fill([self._spec.restore(episode) for episode in saved["episodes"]], saved["rng"])
        _overwrite(games.rewards, saved["rewards"])
        _overwrite(games.done, saved["done"])
        if seating and self._opponents:
            self._seat_opponents(seating, self._opponents, self._spec)
            arrays = (games.to_move, seating.rivals, seating.illegal_in_a_row)
            for items, values in zip(arrays, saved["seats"], strict=True):
                _overwrite(items, values)
            seating.show_all()
        else:
            games.show_movers()

    def reset(self, seed: int | None = None, *, position: object = None) -> Any:
        """Restarts all games. With a position, every game starts there until the next reset."""
        self._deal(self._usual_spec.at(position), [rng_from(seed)] * self.size)
        return self.observations

    def _deal(self, spec: Spec, rngs: list[Rng]) -> None:
        episodes = [spec.new_episode(rng) for rng in rngs]
        if self._seating and self._opponents:
            self._seat_opponents(self._seating, self._opponents, spec)
        self._spec = spec
        self._games.fill(episodes, rngs[0])
        if self._seating:
            self._is_broken = False
            self._let_opponents_play(self._seating.begin_all)
        else:
            self._games.show_movers()

    def set_opponents(self, opponents: Opponents) -> None:
        """Replaces the opponents at once: each running game draws new ones from the list."""
        if self._seating is None:
            raise BadOption("bad-value", "this batch was made without opponents", field="opponents")
        self._seat_opponents(self._seating, listed(opponents), self._spec)
        self._seating.draw_all_rivals()

    def step(self, actions: Any) -> tuple[Any, Any, Any]:
        """Plays one action in each game. After an illegal one, no game has changed."""
        self._step(actions, self._no_game)
        return self.observations, self.rewards, self.done

    def _step(self, actions: Any, restarting: Any) -> None:
        """Plays the actions, except in the games that `restarting` marks."""
        self._check_is_whole()
        actions = np.asarray(actions)
        if actions.shape != (self.size,) or actions.dtype.kind not in "iu":
            given = f"{actions.dtype} of the shape {actions.shape}"
            message = f"expected {counted(self.size, 'whole number')}, not {given}"
            raise IllegalMove("bad-value", message, field="actions")
        chosen = np.ascontiguousarray(actions, np.int64)
        if self._penalty is None and (at := self._games.first_illegal(chosen, restarting)) >= 0:
            error = self._spec.refusal(self._games.episodes[at].state, int(chosen[at]))
            raise IllegalMove(error.code, f"game {at}: {error}", **error.details)
        penalty = float(self._penalty or 0)
        if self._seating:
            self._let_opponents_play(self._seating.step, chosen, penalty, restarting)
        else:
            self._games.step(chosen, penalty)

    def _let_opponents_play(self, play: Callable[..., None], *arguments: object) -> None:
        self._check_is_whole()
        self._is_broken = True
        play(*arguments)
        self._is_broken = False

    def _check_is_whole(self) -> None:
        if self._is_broken:
            raise IllegalMove("bad-value", "an error cut the last step short; call reset")

    def random_actions(self) -> Any:
        return _view(self._games.random_actions(), np.int64, self.size)
