"""Importing this registers `regalia_splendor` and `regalia_citadels` with OpenSpiel."""

import copy
import json
from collections.abc import Callable
from typing import Any

import numpy as np
from librt.vecs import vec
from mypy_extensions import i64

try:
    import pyspiel
    from open_spiel.python.algorithms import ismcts, mcts
except ImportError as error:
    raise ImportError("OpenSpiel is missing: pip install 'regalia[research]'") from error

from regalia import registry
from regalia.core import bits
from regalia.core.errors import BadOption, BadPosition
from regalia.core.fields import Field
from regalia.core.game import Game
from regalia.core.intlist import IntList
from regalia.core.referee import Referee
from regalia.core.rng import Rng, rng_from
from regalia.core.rollouts import roll_out
from regalia.core.schemas import View
from regalia.core.state import CHANCE, OVER
from regalia.envs._episodes import Sheet
from regalia.envs._spec import Spec
from regalia.search.networks.files import as_array

__all__ = ["IsmctsBot"]
_MAX_ROUNDS = 100


def _compact(data: object) -> str:
    return json.dumps(data, separators=(",", ":"))


class _Play:
    """A state's contents. OpenSpiel clones a state by deep copy, and saves it by pickle."""

    def __init__(self, spec: Spec, referee: Referee, told: list[str]) -> None:
        self.spec, self.referee, self.told = spec, referee, told
        self.observer = spec.observer()
        # After a resampling: the new world, and the seat that sampled it. Each other seat's log
        # begins with its view of that world, which is written only if the log is read.
        self.resampled: tuple[Referee, int] | None = None

    def __deepcopy__(self, memo: object) -> "_Play":
        twin = _Play(self.spec, self.referee.copy(), list(self.told))
        twin.observer.notes, twin.resampled = self.observer.notes[:], self.resampled
        return twin

    def __reduce__(self) -> tuple[Any, ...]:
        position = self.spec.definition.position(self.referee)
        logs = [self.log(seat) for seat in range(self.spec.players)]
        return _restore, (position, logs, list(self.observer.notes))

    def log(self, seat: int) -> str:
        if self.resampled is None or seat == self.resampled[1]:
            return self.told[seat]
        return _compact(self.spec.definition.view(self.resampled[0], seat)) + self.told[seat]

    def resample(self, seat: int, rng: Rng) -> "_Play":
        twin = _Play(self.spec, self.referee.sample(seat, rng), [""] * self.spec.players)
        twin.told[seat], twin.resampled = self.log(seat), (twin.referee, seat)
        twin.observer.notes[seat] = self.observer.notes[seat]
        twin.observer.note(twin.referee.state)
        return twin

    def view(self, seat: int) -> View:
        return self.spec.definition.view(self.referee, seat)

    def apply(self, move: int) -> None:
        """Plays a move.

        Each seat's log gets its own moves and all that it is told, for perfect recall.
        """
        if self.resampled and self.resampled[0] is self.referee:
            self.referee = self.referee.copy()
        state = self.referee.state
        mover = state.actor()
        events = self.referee.narrate(move)
        self.observer.note(state)
        for seat in range(state.players):
            lines = [self.spec.notation.texts[move]] if seat == mover else []
            lines += [_compact(event.told_to(seat)) for event in events]
            self.told[seat] += "\n" + " ".join(lines or [f"{mover} moves"])


def _resumed(position: dict[str, Any]) -> _Play:
    spec = Spec(position["game"], len(position["players"]), position["options"])
    play = _Play(
        spec,
        spec.definition.read_position(
            Field(position, "position", BadPosition), spec.definition.revision
        ),
        [],
    )
    play.observer.note(play.referee.state)
    play.told = [_compact(play.view(seat)) for seat in range(spec.players)]
    return play


def _restore(position: dict[str, Any], told: list[str], notes: list[int]) -> _Play:
    play = _resumed(position)
    play.told, play.observer.notes = told, vec[i64](notes)
    return play


class _State(pyspiel.State):  # type: ignore[misc]
    def __init__(self, game: "_Game", play: _Play | None = None) -> None:
        super().__init__(game)
        seats = range(game.spec.players)
        self.play = play or _Play(game.spec, game.origin.copy(), [f"seat {at}" for at in seats])

    def current_player(self) -> int:
        actor = self.play.referee.state.actor()
        special = {CHANCE: pyspiel.PlayerId.CHANCE, OVER: pyspiel.PlayerId.TERMINAL}
        return int(special.get(actor, actor))

    def _moves(self) -> list[int]:
        legal = IntList()
        self.play.referee.state.list_moves(legal)
        return sorted(legal.to_list())

    def _legal_actions(self, player: int) -> list[int]:
        return self._moves()

    def chance_outcomes(self) -> list[tuple[int, float]]:
        state, first = self.play.referee.state, self.play.spec.notation.first_deal
        weights = {move - first: int(state.chance_weight(move)) for move in self._moves()}
        total = sum(weights.values())
        return [(action, weight / total) for action, weight in weights.items()]

    def _apply_action(self, action: int) -> None:
        spec, state = self.play.spec, self.play.referee.state
        move = action + (spec.notation.first_deal if state.actor() == CHANCE else 0)
        if move not in self._moves():
            raise spec.refusal(state, move)
        self.play.apply(move)

    def _action_to_string(self, player: int, action: int) -> str:
        spec = self.play.spec
        return spec.notation.texts[
            action + (spec.notation.first_deal if player == pyspiel.PlayerId.CHANCE else 0)
        ]

    def is_terminal(self) -> bool:
        return self.play.referee.state.actor() == OVER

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
        return _compact(self.play.spec.definition.position(self.play.referee))


class _Observer:
    def __init__(self, spec: Spec, recalls: bool) -> None:
        self._recalls = recalls
        self._sheet = Sheet(spec.size // 8, 0)
        self.tensor = None if recalls else np.zeros(spec.size, np.float32)
        self.dict = {} if recalls else {"observation": self.tensor}

    def set_from(self, state: _State, player: int) -> None:
        if self.tensor is not None:
            self._sheet.observe(state.play.observer, state.play.referee.state, player)
            self.tensor[:] = as_array(self._sheet.words, np.uint8)

    def string_from(self, state: _State, player: int) -> str:
        return state.play.log(player) if self._recalls else _compact(state.play.view(player))


class _Game(pyspiel.Game):  # type: ignore[misc]
    name: str

    def __init__(self, params: dict[str, Any] | None = None) -> None:
        options = {key: value for key, value in (params or {}).items() if value}
        players, seed = options.pop("players", None), options.pop("cast_seed", 0)
        self.spec = spec = Spec(self.name, players, options)
        self.origin = spec.start(Rng(seed))
        info = pyspiel.GameInfo(
            num_distinct_actions=spec.actions,
            max_chance_outcomes=spec.notation.last_deal + 1 - spec.notation.first_deal,
            num_players=spec.players,
            min_utility=0.0,
            max_utility=1.0,
            utility_sum=1.0,
            max_game_length=_MAX_ROUNDS * spec.definition.most_decisions_a_round,
        )
        super().__init__(_game_type(self.name), info, params or {})

    def __reduce__(self) -> tuple[Any, ...]:
        # OpenSpiel's own way would leave out the Python half of the game.
        return type(self), (self.get_parameters(),)

    def new_initial_state(self) -> _State:
        return _State(self)

    def make_py_observer(self, iig_obs_type: Any = None, params: Any = None) -> _Observer | None:
        single = pyspiel.PrivateInfoType.SINGLE_PLAYER
        if iig_obs_type and (iig_obs_type.private_info != single or not iig_obs_type.public_info):
            return None
        return _Observer(self.spec, bool(iig_obs_type and iig_obs_type.perfect_recall))


def _game_type(name: str) -> Any:
    definition, kind = registry.find(name), pyspiel.GameType
    shared = {"players": definition.default_players, "cast_seed": 0}
    return kind(
        short_name=f"regalia_{name}",
        long_name=f"Regalia's {name.title()}",
        dynamics=kind.Dynamics.SEQUENTIAL,
        chance_mode=kind.ChanceMode.EXPLICIT_STOCHASTIC,
        information=kind.Information.IMPERFECT_INFORMATION,
        utility=kind.Utility.CONSTANT_SUM,
        reward_model=kind.RewardModel.TERMINAL,
        max_num_players=definition.max_players,
        min_num_players=definition.min_players,
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification={**shared, **definition.open_spiel_parameters},
    )


for _name in registry.NAMES:
    # Pickle finds a class by its name in the module.
    globals()[_name.title()] = _class = type(_name.title(), (_Game,), {"name": _name})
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
        spiel = pyspiel.load_game(f"regalia_{game.name}", {"players": game.players})
        state = spiel.new_initial_state()
        state.play = _resumed(game.sample(game.to_move, self._random.randint(2**31)).position())
        rollouts = _Rollouts(Rng(self._random.randint(2**31)))
        searcher = ismcts.ISMCTSBot(
            spiel, rollouts, 1.0, self._simulations, random_state=self._random
        )
        searcher.set_resampler(lambda s, seat: s.resample_from_infostate(seat, self._random.rand))
        return game.move_text(searcher.step(state))
