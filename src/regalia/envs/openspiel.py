"""Importing this registers each game with OpenSpiel, under a name such as `regalia_splendor`."""

import copy
from collections.abc import Callable
from typing import Any

import numpy as np

try:
    import pyspiel
    from open_spiel.python.algorithms import ismcts, mcts
except ImportError as error:
    raise ImportError("OpenSpiel is missing: pip install 'regalia[research]'") from error

from regalia import registry
from regalia.core import bits
from regalia.core.errors import BadOption
from regalia.core.fields import Field
from regalia.core.game import Game
from regalia.core.rng import Rng, rng_from
from regalia.core.rollouts import roll_out
from regalia.core.state import CHANCE, OVER
from regalia.envs import _play
from regalia.envs._parameters import default_parameters, read_parameters
from regalia.envs._play import Play, as_json
from regalia.envs._tensors import InformationState, Observation

__all__ = ["IsmctsBot"]
_MAX_ROUNDS = 100
_SPECIAL_PLAYERS = {CHANCE: int(pyspiel.PlayerId.CHANCE), OVER: int(pyspiel.PlayerId.TERMINAL)}
# Saved states name this function here.
_restore = _play.restore


class _State(pyspiel.State):  # type: ignore[misc]
    def __init__(self, game: "_Game", play: Play) -> None:
        super().__init__(game)
        self.play = play

    def current_player(self) -> int:
        return _SPECIAL_PLAYERS.get(self.play.actor, self.play.actor)

    def _legal_actions(self, player: int) -> list[int]:
        return self.play.actions

    def chance_outcomes(self) -> list[tuple[int, float]]:
        play = self.play
        weights = [int(play.referee.state.chance_weight(move)) for move in play.moves]
        total = sum(weights)
        return [(at, weight / total) for at, weight in zip(play.actions, weights, strict=True)]

    def _apply_action(self, action: int) -> None:
        play, spec = self.play, self.play.spec
        if action in play.actions:
            self.play = play.after(play.moves[play.actions.index(action)])
        elif play.actor == CHANCE:
            raise spec.deal_refusal(play.referee.state, action)
        else:
            raise spec.refusal(play.referee.state, action)

    def _action_to_string(self, player: int, action: int) -> str:
        spec = self.play.spec
        if player == pyspiel.PlayerId.CHANCE:
            return spec.notation.texts[action + spec.notation.first_deal]
        return spec.to_move_text(action)

    def is_terminal(self) -> bool:
        return self.play.actor == OVER

    def returns(self) -> list[float]:
        state = self.play.referee.state
        winners = bits.members(state.winners()) if self.is_terminal() else []
        return [1 / len(winners) if seat in winners else 0.0 for seat in range(state.players)]

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> "_State":
        """A state that the player could not tell from this one.

        The other seats start out knowing only what they can see in the new world.
        """
        seat = Field(player, "player", BadOption).number(0, self.play.spec.players - 1)
        rng = rng_from(int(sampler() * 2**53))
        return _State(self.get_game(), self.play.resample(seat, rng))

    def __str__(self) -> str:
        return as_json(self.play.spec.definition.position(self.play.referee))


class _Game(pyspiel.Game):  # type: ignore[misc]
    name: str

    def __init__(self, params: dict[str, Any] | None = None) -> None:
        spec, seed, kept = read_parameters(registry.find(self.name), params or {})
        self._start = _play.begin(spec, spec.start(Rng(seed)), spec.position is None)
        info = pyspiel.GameInfo(
            num_distinct_actions=spec.actions,
            max_chance_outcomes=spec.notation.last_deal + 1 - spec.notation.first_deal,
            num_players=spec.players,
            min_utility=0.0,
            max_utility=1.0,
            utility_sum=1.0,
            max_game_length=_MAX_ROUNDS * spec.definition.most_decisions_a_round,
        )
        super().__init__(_game_type(self.name), info, kept)

    def __reduce__(self) -> tuple[Any, ...]:
        # OpenSpiel's own way would leave out the Python half of the game.
        return type(self), (self.get_parameters(),)

    def new_initial_state(self) -> _State:
        return _State(self, self._start)

    def make_py_observer(
        self, iig_obs_type: Any = None, params: Any = None
    ) -> Observation | InformationState | None:
        single = pyspiel.PrivateInfoType.SINGLE_PLAYER
        if iig_obs_type and (iig_obs_type.private_info != single or not iig_obs_type.public_info):
            return None
        if iig_obs_type and iig_obs_type.perfect_recall:
            return InformationState(self._start)
        return Observation(self._start.spec)


def _short_name(name: str) -> str:
    """OpenSpiel joins the words of a game's name with underscores."""
    return f"regalia_{name.replace('-', '_')}"


def _game_type(name: str) -> Any:
    definition, kind = registry.find(name), pyspiel.GameType
    return kind(
        short_name=_short_name(name),
        long_name=f"Regalia's {name.title().replace('-', ' ')}",
        dynamics=kind.Dynamics.SEQUENTIAL,
        chance_mode=kind.ChanceMode.EXPLICIT_STOCHASTIC,
        information=kind.Information.IMPERFECT_INFORMATION,
        utility=kind.Utility.CONSTANT_SUM,
        reward_model=kind.RewardModel.TERMINAL,
        max_num_players=definition.max_players,
        min_num_players=definition.min_players,
        provides_information_state_string=True,
        provides_information_state_tensor=True,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification=default_parameters(definition),
    )


for _name in registry.NAMES:
    # Pickle finds a class by its name in the module.
    _title = _name.title().replace("-", "")
    globals()[_title] = _class = type(_title, (_Game,), {"name": _name})
    _class.__module__ = __name__
    pyspiel.register_game(_game_type(_name), _class)


class _Rollouts(mcts.Evaluator):  # type: ignore[misc]
    """Random games in compiled code, in place of OpenSpiel's in Python."""

    def __init__(self, rng: Rng) -> None:
        self._rng = rng

    def evaluate(self, state: _State) -> Any:
        return np.array(roll_out(state.play.referee.state, 8, self._rng).wins) / 8

    def prior(self, state: _State) -> list[tuple[int, float]]:
        actions = state.legal_actions()
        return [(action, 1 / len(actions)) for action in actions]


class IsmctsBot:
    """OpenSpiel's Python ISMCTS, for the arena: `py:regalia.envs.openspiel:IsmctsBot`."""

    def __init__(self, simulations: int = 100, seed: int | None = None) -> None:
        self._simulations = simulations
        self._random = np.random.RandomState(seed)

    def __copy__(self) -> "IsmctsBot":
        return copy.deepcopy(self)

    def choose(self, game: Game) -> str:
        spiel = pyspiel.load_game(_short_name(game.name), {"players": game.players})
        world = game.sample(game.to_move, self._random.randint(2**31))
        state = _State(spiel, _play.begin(*_play.read(world.position()), is_new_game=False))
        rollouts = _Rollouts(Rng(self._random.randint(2**31)))
        searcher = ismcts.ISMCTSBot(
            spiel, rollouts, 1.0, self._simulations, random_state=self._random
        )
        searcher.set_resampler(lambda s, seat: s.resample_from_infostate(seat, self._random.rand))
        return game.move_text(searcher.step(state))
