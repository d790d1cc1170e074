"""Gymnasium's vector interface, on the batch."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium import spaces, vector
from gymnasium.vector import AutoresetMode
from gymnasium.vector.utils import batch_space

from regalia.core.errors import BadOption, IllegalMove, quoted
from regalia.core.fields import Field
from regalia.core.rng import Rng, rng_from
from regalia.envs import _table
from regalia.envs._actions import ALL
from regalia.envs._batch import MAX_SIZE, BatchEnv
from regalia.envs._opponents import Opponent, Opponents
from regalia.envs._single import MOST_ILLEGAL_IN_A_ROW
from regalia.envs._spec import Translating
from regalia.search.networks.files import as_array

Info = dict[str, Any]
_MOST_SEED = 2**128


class _Games(BatchEnv):
    """A batch whose finished games stay as they are, until they are told to restart."""

    _restarts_at_once = False

    def _sit_in_order(self, opponents: list[Opponent]) -> bool:
        """Whether the list has one opponent for each rival seat, as `envs.single` takes it."""
        return len(opponents) == self._spec.players - 1

    def reseed(self, index: int, seed: int) -> None:
        self._games.episodes[index].reseed(rng_from(seed))

    def render(self, mode: str | None) -> tuple[Any, ...]:
        return tuple(
            _table.Table(self._spec, episode).render(mode, seat)
            for episode, seat in zip(self._games.episodes, self.to_move.tolist(), strict=True)
        )

    def restart(self, which: Any) -> None:
        assert self._seating
        self._let_opponents_play(self._seating.restart, which.view(np.uint8))

    def illegal_in_a_row(self) -> Any:
        assert self._seating
        return as_array(self._seating.illegal_in_a_row, np.int64)


def _read_mode(mode: object) -> AutoresetMode:
    try:
        return AutoresetMode(mode)
    except ValueError:
        known = ", ".join(known_mode.value for known_mode in AutoresetMode)
        reason = f"cannot be {quoted(mode)}; choose from {known}"
        raise Field(mode, "autoreset_mode", BadOption).refuse(reason) from None


class VectorEnv(vector.VectorEnv[Any, Any, Any], Translating):
    """Made by `gymnasium.make_vec`. It returns new arrays, which no later step overwrites."""

    def __init__(
        self,
        game: str,
        num_envs: int = 1,
        players: int | None = 2,
        opponents: Opponents = "greedy",
        seat: int | None = None,
        render_mode: str | None = None,
        illegal_penalty: float | None = None,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        max_episode_steps: int | None = None,
        *,
        actions: str = ALL,
        **options: Any,
    ) -> None:
        if opponents is None:
            raise Field(opponents, "opponents", BadOption).refuse("is missing")
        self.autoreset_mode = _read_mode(autoreset_mode)
        self.render_mode = _table.read_render_mode(render_mode)
        steps = Field(max_episode_steps, "max_episode_steps", BadOption)
        self._most_steps = steps.number(1, 10**9, 10**9)
        self._games = _Games(
            game,
            Field(num_envs, "num_envs", BadOption).number(1, MAX_SIZE),
            players,
            None,
            illegal_penalty,
            opponents=opponents,
            seat=seat,
            actions=actions,
            **options,
        )
        self._spec, self.num_envs = self._games._spec, self._games.size
        self.metadata = {
            "autoreset_mode": self.autoreset_mode,
            "render_modes": _table.RENDER_MODES,
            "render_fps": 2,
        }
        self.single_action_space = spaces.Discrete(self._spec.actions)
        self.single_observation_space = _table.observation_space(self._spec)
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self._has_ended = np.zeros(self.num_envs, np.bool_)
        self._steps = np.zeros(self.num_envs, np.int64)

    def reset(
        self,
        *,
        seed: int | Sequence[int | None] | None = None,
        options: dict[str, Any] | None = None,
    ) -> tuple[Any, Info]:
        """`options` are the game's, or a `position`, until the next reset; or a `reset_mask`."""
        seeds = self._read_seeds(seed)
        if isinstance(options, dict) and "reset_mask" in options:
            which = self._read_mask(options)
            for index, game_seed in enumerate(seeds):
                if which[index] and game_seed is not None:
                    self._games.reseed(index, game_seed)
            self._games.restart(which)
        else:
            spec, which = self._spec.for_reset(options), np.ones(self.num_envs, np.bool_)
            super().reset(seed=seeds[0])
            self._games._deal(spec, [self._rng_from(game_seed) for game_seed in seeds])
        self._has_ended[which], self._steps[which] = False, 0
        return self._games.observations.copy(), self._info(which)

    def _rng_from(self, seed: int | None) -> Rng:
        return rng_from(int(self.np_random.integers(2**62)) if seed is None else seed)

    def _read_seeds(self, seed: object) -> list[int | None]:
        """A seed for each game. One number n gives game i the seed n + i, as in Gymnasium."""
        field = Field(seed, "seed", BadOption)
        if isinstance(seed, list | tuple):
            given = field.items(self.num_envs, self.num_envs)
            return [None if entry.is_absent else entry.number(0, _MOST_SEED) for entry in given]
        if seed is None:
            return [None] * self.num_envs
        first = field.number(0, _MOST_SEED)
        return list(range(first, first + self.num_envs))

    def _read_mask(self, options: dict[str, Any]) -> Any:
        which = np.array(options["reset_mask"])
        if which.shape != (self.num_envs,) or which.dtype != np.bool_ or len(options) > 1:
            reason = f"must be a bool for each of the {self.num_envs} games, and the only option"
            raise Field(which, "reset_mask", BadOption).refuse(reason)
        return which

    def step(self, actions: Any) -> tuple[Any, Any, Any, Any, Info]:
        games, restarting = self._games, self._has_ended
        if self.autoreset_mode is AutoresetMode.DISABLED and restarting.any():
            message = f"game {restarting.argmax()} is over; call reset with a reset_mask"
            raise IllegalMove("game-over", message)
        games._step(actions, restarting.view(np.uint8))
        self._steps = np.where(restarting, 0, self._steps + 1)
        rewards, terminated = games.rewards.copy(), games.done.copy()
        is_stuck = games.illegal_in_a_row() > MOST_ILLEGAL_IN_A_ROW
        truncated = is_stuck | (self._steps >= self._most_steps)
        self._has_ended, finals = terminated | truncated, {}
        if self.autoreset_mode is AutoresetMode.SAME_STEP and self._has_ended.any():
            finals = self._restart_at_once(self._has_ended)
        if self.render_mode == "human":
            self.render()
        info = self._info(np.ones(self.num_envs, np.bool_)) | finals
        return games.observations.copy(), rewards, terminated, truncated, info

    def _restart_at_once(self, which: Any) -> Info:
        last_seen = np.full(self.num_envs, None, object)
        for index in np.flatnonzero(which):
            last_seen[index] = self._games.observations[index].copy()
        finals = {"final_obs": last_seen, "final_info": self._info(which)}
        self._games.restart(which)
        self._has_ended, self._steps[which] = np.zeros_like(which), 0
        return finals | {f"_{key}": which.copy() for key in finals}

    def _info(self, which: Any) -> Info:
        """Gymnasium's `info`, in which the mask `_key` says which games have a value for `key`."""
        assert self._games.rivals is not None
        info = {"seat": self._games.to_move.copy(), "rivals": self._games.rivals.copy()}
        return info | {f"_{key}": which.copy() for key in info}

    def action_masks(self) -> Any:
        """The legal actions, in a row for each game. A finished game's row is all false."""
        return self._games.masks.copy()

    def set_opponents(self, opponents: Opponents) -> None:
        self._games.set_opponents(opponents)

    def call(self, name: str, *arguments: Any, **keywords: Any) -> tuple[Any, ...]:
        """Calls a method or reads an attribute for each game, as in Gymnasium's vectors."""
        if name == "action_masks":
            return tuple(self.action_masks())
        if name == "render":
            return self.render()
        if name == "seat":
            return tuple(self._games.to_move.tolist())
        is_space = name in ("action_space", "observation_space")
        found = getattr(self, f"single_{name}" if is_space else name)
        is_shared = name in ("to_action", "to_move_text", "set_opponents")
        return (found(*arguments, **keywords) if is_shared else found,) * self.num_envs

    def get_attr(self, name: str) -> tuple[Any, ...]:
        return self.call(name)

    def render(self) -> tuple[Any, ...]:
        """Draws each game as the learner's seat sees it."""
        return self._games.render(self.render_mode)
