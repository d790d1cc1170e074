"""Stable-Baselines3's vector interface, on the batch."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium.vector import AutoresetMode

from regalia.core.errors import BadOption
from regalia.envs._vector import VectorEnv

try:
    from stable_baselines3.common import vec_env
except ImportError as error:
    raise ImportError("this adapter needs: pip install stable-baselines3") from error

__all__ = ["VecEnv"]

Indices = int | Sequence[int] | None


class VecEnv(vec_env.VecEnv):  # type: ignore[misc]
    """It takes the keywords of `gymnasium.make_vec`, and gives MaskablePPO its masks."""

    def __init__(self, game: str, num_envs: int, **keywords: Any) -> None:
        self._env = env = VectorEnv(
            game, num_envs, autoreset_mode=AutoresetMode.SAME_STEP, **keywords
        )
        self._actions: Any = None
        super().__init__(env.num_envs, env.single_observation_space, env.single_action_space)

    def reset(self) -> Any:
        if any(options != self._options[0] for options in self._options):
            raise BadOption("bad-value", "all games must have the same options", field="options")
        observations, info = self._env.reset(seed=self._seeds, options=self._options[0])
        self.reset_infos = [{"seat": seat} for seat in info["seat"].tolist()]
        self._reset_seeds()
        self._reset_options()
        return observations

    def step_async(self, actions: Any) -> None:
        self._actions = actions

    def step_wait(self) -> tuple[Any, Any, Any, list[dict[str, Any]]]:
        observations, rewards, terminated, truncated, info = self._env.step(self._actions)
        infos = [{"seat": seat, "TimeLimit.truncated": False} for seat in info["seat"].tolist()]
        done = terminated | truncated
        for index in np.flatnonzero(done):
            self.reset_infos[index] = {"seat": infos[index]["seat"]}
            infos[index] = {
                "seat": int(info["final_info"]["seat"][index]),
                "TimeLimit.truncated": not terminated[index],
                "terminal_observation": info["final_obs"][index],
            }
        return observations, rewards.astype(np.float32), done, infos

    def action_masks(self) -> Any:
        return self._env.action_masks()

    def env_method(
        self, method_name: str, *arguments: Any, indices: Indices = None, **keywords: Any
    ) -> list[Any]:
        answers = self._env.call(method_name, *arguments, **keywords)
        return [answers[index] for index in self._get_indices(indices)]

    def get_attr(self, attr_name: str, indices: Indices = None) -> list[Any]:
        if callable(method := getattr(self._env, attr_name, None)):
            return [method for _ in self._get_indices(indices)]
        return self.env_method(attr_name, indices=indices)

    def set_attr(self, attr_name: str, value: Any, indices: Indices = None) -> None:
        """Sets the attribute for every game, whatever `indices` says: they are one batch."""
        setattr(self._env, attr_name, value)

    def env_is_wrapped(self, wrapper_class: type, indices: Indices = None) -> list[bool]:
        return [False for _ in self._get_indices(indices)]

    def get_images(self) -> Sequence[Any]:
        return self._env.render()

    def close(self) -> None:
        self._env.close()
