"""PettingZoo's agent-by-agent interface."""

from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from regalia.core.errors import BadOption
from regalia.core.fields import Field
from regalia.core.game import Game
from regalia.core.observer import VERSION
from regalia.core.rng import rng_from
from regalia.core.state import OVER
from regalia.envs import _table
from regalia.envs._actions import ALL
from regalia.envs._spec import Spec, Translating, read_penalty


class AecEnv(AECEnv, Translating):  # type: ignore[misc]
    def __init__(
        self,
        game: str,
        players: int | None = 2,
        render_mode: str | None = None,
        illegal_penalty: float | None = None,
        *,
        actions: str = ALL,
        **options: Any,
    ) -> None:
        super().__init__()
        self._usual_spec = self._spec = spec = Spec(game, players, options, actions=actions)
        self._penalty = read_penalty(illegal_penalty)
        self._rng = rng_from(None)
        self.render_mode = _table.read_render_mode(render_mode)
        self.metadata = {
            "name": f"{spec.definition.name}_v{VERSION}",
            "render_modes": _table.RENDER_MODES,
            "render_fps": 2,
            "is_parallelizable": False,
        }
        self.possible_agents = [f"player_{seat}" for seat in range(spec.players)]
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents)}
        self.action_spaces = {agent: spaces.Discrete(spec.actions) for agent in self._seats}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=_table.observation_space(spec),
                action_mask=spaces.Box(0, 1, (spec.actions,), np.int8),
            )
            for agent in self._seats
        }
        self.reset()

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    @property
    def game(self) -> Game:
        """A copy of the game, with all its secrets."""
        return self._table.game().copy()

    def reset(self, seed: int | None = None, options: object = None) -> None:
        """`options` are the game's, or a `position`, for this episode alone."""
        rng = self._rng if seed is None else rng_from(seed)
        self._spec, self._rng = self._usual_spec.for_reset(options), rng
        self._table = _table.Table(self._spec, self._spec.new_episode(rng))
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self.agent_selection = self.agents[self._table.episode.state.actor()]

    def observe(self, agent: str) -> dict[str, Any]:
        seat = self._seats.get(agent) if isinstance(agent, str) else None
        if seat is None:
            raise Field(agent, "agent", BadOption).refuse(
                f"must be one of {', '.join(self._seats)}"
            )
        return {"observation": self._table.observation(seat), "action_mask": self._table.mask(seat)}

    def step(self, action: Any) -> None:
        agent, episode = self.agent_selection, self._table.episode
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        action = _table.read_action(action)
        if self._table.allows(action):
            self._table.play(action)
        elif self._penalty is None:
            raise self._spec.refusal(episode.state, action)
        else:
            self._end({agent: self._penalty})
            return
        actor = episode.state.actor()
        if actor == OVER:
            self._end({name: episode.share(seat) for name, seat in self._seats.items()})
        else:
            self.agent_selection = self.possible_agents[actor]
        if self.render_mode == "human":
            self.render()

    def _end(self, rewards: dict[str, float]) -> None:
        self.rewards.update(rewards)
        self._accumulate_rewards()
        self.terminations = dict.fromkeys(self.agents, True)

    def render(self) -> Any:
        """Draws the table as a spectator sees it."""
        return self._table.render(self.render_mode, None)

    def close(self) -> None:
        pass
