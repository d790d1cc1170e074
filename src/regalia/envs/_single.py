"""Gymnasium's interface: one seat against bots."""

from collections.abc import Sequence
from typing import Any

import gymnasium

from regalia.bots.bot import MASTER_NODES, bot, mover_for, take_seat
from regalia.bots.movers import Mover
from regalia.core.errors import BadOption, IllegalMove
from regalia.core.fields import Field
from regalia.core.rng import rng_from
from regalia.core.state import OVER
from regalia.envs import _table
from regalia.envs._actions import ALL
from regalia.envs._spec import Spec, Translating, read_penalty
from regalia.search.evaluator import NO_MOVE

MOST_ILLEGAL_IN_A_ROW = 10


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
        *,
        actions: str = ALL,
        **options: Any,
    ) -> None:
        self._usual_spec = self._spec = spec = Spec(game, players, options, actions=actions)
        rivals = spec.players - 1
        names = [opponents] * rivals if isinstance(opponents, str) else opponents
        given = Field(names, "opponents", BadOption).items(rivals, rivals)
        self._opponents = [bot(name.value).name for name in given]
        self._own_seat = spec.read_seat(seat)
        self._penalty = read_penalty(illegal_penalty)
        self.render_mode = _table.read_render_mode(render_mode)
        self.action_space = gymnasium.spaces.Discrete(spec.actions)
        self.observation_space = _table.observation_space(spec)
        self.reset()

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Any, dict[str, Any]]:
        """`options` are the game's, or a `position`, for this episode alone."""
        self._spec = self._usual_spec.for_reset(options)
        super().reset(seed=seed)
        rng, players = rng_from(int(self.np_random.integers(2**62))), self._spec.players
        self.seat = rng.below(players) if self._own_seat is None else self._own_seat
        bots = [bot(name, rng.word()) for name in self._opponents]
        self._table = _table.Table(self._spec, self._spec.new_episode(rng))
        if self._own_seat is None and self._spec.position is not None:
            self.seat = self._table.episode.state.actor()
        self._bots = {(self.seat + offset) % players: rival for offset, rival in enumerate(bots, 1)}
        self._illegal = 0
        # By the bots' names. They hold nothing of a game, so a copy makes them anew.
        self._movers: dict[str, Mover] | None = None
        self._let_bots_play()
        if self._table.episode.state.actor() == OVER:
            message = f"from this position, the game ended before seat {self.seat} had a move"
            raise BadOption("bad-value", message, field="position")
        return self._table.observation(self.seat), {"seat": self.seat}

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_movers": None}

    def step(self, action: Any) -> tuple[Any, float, bool, bool, dict[str, Any]]:
        episode, action = self._table.episode, _table.read_action(action)
        if episode.state.actor() == OVER:
            raise IllegalMove("game-over", "the game is over; call reset")
        if self._table.allows(action):
            self._table.play(action)
            self._let_bots_play()
            self._illegal, reward = 0, episode.share(self.seat)
        elif self._penalty is None:
            raise self._spec.refusal(episode.state, action)
        else:
            self._illegal, reward = self._illegal + 1, self._penalty
        if self.render_mode == "human":
            self.render()
        is_over, is_stuck = episode.state.actor() == OVER, self._illegal > MOST_ILLEGAL_IN_A_ROW
        return self._table.observation(self.seat), reward, is_over, is_stuck, {"seat": self.seat}

    def _let_bots_play(self) -> None:
        episode, spec = self._table.episode, self._spec
        if self._movers is None:
            self._movers = {
                name: mover_for(bot(name, 0), spec.definition.name, spec.sample, MASTER_NODES)
                for name in set(self._opponents)
            }
        actor = episode.state.actor()
        while (player := self._bots.get(actor)) is not None:
            take_seat(player, episode)
            mover = self._movers[player.name]
            if (move := mover.move_at_once(episode)) == NO_MOVE:
                mover.choose([episode])
                move = episode.choice
            actor = episode.play(move)

    def action_masks(self) -> Any:
        return self._table.mask(self.seat).astype(bool)

    def render(self) -> Any:
        """What the seat sees."""
        return self._table.render(self.render_mode, self.seat)
