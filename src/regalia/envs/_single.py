"""Gymnasium's interface: one seat against bots."""

from collections.abc import Sequence
from typing import Any

import gymnasium

from regalia.bots.bot import Bot, bot
from regalia.core.errors import BadOption, IllegalMove
from regalia.core.fields import Field
from regalia.core.rng import rng_from
from regalia.core.state import OVER
from regalia.envs import _table
from regalia.envs._spec import Spec, Translating, read_penalty

_MOST_ILLEGAL_IN_A_ROW = 10
# Without a limit, `master` would go by the clock, and episodes would not repeat.
_MASTER_NODES = 2000


class SingleEnv(gymnasium.Env[Any, Any], Translating):
    metadata = {"render_modes": _table.RENDER_MODES, "render_fps": 2}  # noqa: RUF012

    def __init__(
        self,
        game: str,
        players: int | None = 2,
        opponents: str | Sequence[str] = "greedy",
        seat: int | None = None,
        render_mode: str | None = None,
        illegal_penalty: float | None = None,
        **options: Any,
    ) -> None:
        self._usual_spec = self._spec = spec = Spec(game, players, options)
        rivals = spec.players - 1
        names = [opponents] * rivals if isinstance(opponents, str) else opponents
        given = Field(names, "opponents", BadOption).items(rivals, rivals)
        self._opponents = [bot(name.value).name for name in given]
        self._own_seat = None if seat is None else Field(seat, "seat", BadOption).number(0, rivals)
        self._penalty = read_penalty(illegal_penalty)
        self.render_mode = _table.read_render_mode(render_mode)
        self.action_space = gymnasium.spaces.Discrete(spec.actions)
        self.observation_space = _table.observation_space(spec)
        self.reset()

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Any, dict[str, Any]]:
        """`options` are the game's, for this episode alone."""
        self._spec = self._usual_spec.for_reset(options)
        super().reset(seed=seed)
        rng, players = rng_from(int(self.np_random.integers(2**62))), self._spec.players
        self.seat = rng.below(players) if self._own_seat is None else self._own_seat
        self._bots: dict[int, Bot] = {
            (self.seat + offset) % players: bot(
                name, rng.word(), nodes=_MASTER_NODES if name == "master" else None
            )
            for offset, name in enumerate(self._opponents, 1)
        }
        self._table = _table.Table(self._spec, self._spec.new_episode(rng))
        self._illegal = 0
        self._let_bots_play()
        return self._table.observation(self.seat), {"seat": self.seat}

    def step(self, action: Any) -> tuple[Any, float, bool, bool, dict[str, Any]]:
        episode, action = self._table.episode, _table.read_action(action)
        if episode.state.actor() == OVER:
            raise IllegalMove("game-over", "the game is over; call reset")
        if self._table.allows(action):
            episode.play(action)
            self._let_bots_play()
            self._illegal, reward = 0, episode.share(self.seat)
        elif self._penalty is None:
            raise self._spec.refusal(episode.state, action)
        else:
            self._illegal, reward = self._illegal + 1, self._penalty
        if self.render_mode == "human":
            self.render()
        is_over, is_stuck = episode.state.actor() == OVER, self._illegal > _MOST_ILLEGAL_IN_A_ROW
        return self._table.observation(self.seat), reward, is_over, is_stuck, {"seat": self.seat}

    def _let_bots_play(self) -> None:
        episode = self._table.episode
        while (actor := episode.state.actor()) in self._bots:
            episode.play(self.to_action(self._bots[actor].choose(self._table.game())))

    def action_masks(self) -> Any:
        return self._table.mask(self.seat).astype(bool)

    def render(self) -> Any:
        """What the seat sees."""
        return self._table.render(self.render_mode, self.seat)
