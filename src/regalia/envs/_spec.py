"""A game with its table size and options, as every environment needs it."""

import copy
import warnings
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple, Self

from regalia import registry
from regalia.bots.running import Episode
from regalia.core.errors import BadOption, BadPosition, IllegalMove, quoted
from regalia.core.fields import Field
from regalia.core.game import Game, referee_of
from regalia.core.observer import Observer
from regalia.core.referee import Referee
from regalia.core.rng import Rng
from regalia.core.schemas import Options, Position
from regalia.core.state import OVER, State
from regalia.envs._actions import ALL, COMPACT, NO_ACTION, ActionSpace
from regalia.factory import from_position


class SavedEpisode(NamedTuple):
    options: Options
    history: list[int]
    rng: Rng
    luck: Rng
    # The position that the episode began from, or None if it began with a new game.
    position: Position | None


class Spec:
    def __init__(
        self,
        game: str,
        players: int | None,
        options: dict[str, Any],
        position: Position | None = None,
        actions: object = ALL,
    ) -> None:
        """`actions` is what the user asked for, or the `ActionSpace` to keep using."""
        self.definition = registry.find(game)
        self.players = self.definition.read_players(players)
        self._options = options
        self.position = position
        self._origin = None if position is None else self._read(position)
        self.sample = self.start(Rng(0)).state
        self.notation = self.definition.notation(self.sample)
        self.space = actions if isinstance(actions, ActionSpace) else self._make_space(actions)
        self.actions = len(self.space)
        self.size = 8 * self.observer().words

    def __reduce__(self) -> tuple[Any, ...]:
        terms = (self.definition.name, self.players, self._options, self.position)
        return Spec, (*terms, self.saved_actions())

    def saved_actions(self) -> object:
        """The argument `actions` for a copy. A compact space may be wider than its options need."""
        return self.space if self.space.is_compact else ALL

    def _make_space(self, actions: object) -> ActionSpace:
        is_compact = Field(actions, "actions", BadOption).name((ALL, COMPACT), ALL) == COMPACT
        moves: Iterable[int] = range(self.notation.actions)
        if is_compact:
            options = Field(self._options, "options", BadOption)
            moves = self.definition.possible_actions(self.sample, options)
        return ActionSpace(moves, len(self.notation.texts), is_compact)

    def _variant(self, options: dict[str, Any], position: Position | None) -> "Spec | None":
        """A spec that has the same spaces as this one, or None if these would not serve it."""
        spec = Spec(self.definition.name, self.players, options, position, self.space)
        needed = spec._make_space(COMPACT if self.space.is_compact else ALL)
        return spec if spec.size == self.size and self.space.holds(needed) else None

    def for_reset(self, options: object) -> "Spec":
        """This spec, changed by the game's options or the position that `reset` was given."""
        if not isinstance(options, Mapping | None):
            message = f"options must be a mapping, not {quoted(options)}"
            raise BadOption("bad-value", message, field="options")
        given, known = dict(options or {}), self.definition.option_names
        position = given.pop("position", None)
        for name in [name for name in given if name not in known]:
            # This only warns, since PettingZoo's API test passes a meaningless option.
            message = f"reset ignores the option {quoted(name)}; it knows {', '.join(known)}"
            warnings.warn(message, stacklevel=3)
            del given[name]
        if position is not None and given:
            message = "a position has its own options, and cannot go with others"
            raise BadOption("bad-value", message, field="options")
        if not given:
            return self.at(position)
        if (spec := self._variant(self._options | given, None)) is None:
            message = "these options change the spaces; give them when making the environment"
            raise BadOption("bad-value", message, field="options")
        return spec

    def at(self, position: Any) -> "Spec":
        """This spec, but starting from the given position, or a `Game`'s current one."""
        if position is None:
            return self
        game = position if isinstance(position, Game) else from_position(position, chance="manual")
        name, origin = self.definition.name, referee_of(game)
        if (game.name, game.players) != (name, self.players):
            raise _bad_position(
                f"is of {game.name} for {game.players}, and this is {name} for {self.players}"
            )
        if origin.state.actor() == OVER:
            raise _bad_position("is of a game that is over")
        if (spec := self._variant(game.options, self.definition.position(origin))) is None:
            raise _bad_position(
                "has options that change the spaces; make the environment with them"
            )
        return spec

    def read_seat(self, seat: object) -> int | None:
        return None if seat is None else Field(seat, "seat", BadOption).number(0, self.players - 1)

    def _read(self, position: Position) -> Referee:
        field = Field(position, "position", BadPosition)
        return self.definition.read_position(field, self.definition.revision)

    def save(self, episode: Episode) -> SavedEpisode:
        options, history = self.definition.options(episode.state), episode.history.to_list()
        position = None if self.position is None else self.definition.position(episode.origin)
        return SavedEpisode(options, history, episode.rng, episode.luck, position)

    def restore(self, saved: SavedEpisode) -> Episode:
        if saved.position is None:
            origin = self.definition.start(self.players, saved.options, self.definition.revision)
        else:
            origin = self._read(saved.position)
        episode = self._episode(origin, Rng(0))
        episode.resume(saved.history)
        episode.rng, episode.luck = saved.rng, saved.luck
        return episode

    def start(self, rng: Rng) -> Referee:
        if self._origin is not None:
            origin = self._origin.copy()
            origin.state.fill_unknowns(rng)
            return origin
        options = self.definition.resolve_options(self.players, self._options, rng)
        return self.definition.start(self.players, options, self.definition.revision)

    def observer(self) -> Observer:
        return self.definition.observer(self.sample)

    def new_episode(self, rng: Rng) -> Episode:
        return self._episode(self.start(rng), rng)

    def _episode(self, origin: Referee, rng: Rng) -> Episode:
        observer = self.definition.observer(origin.state)
        return Episode(origin, observer, Rng(rng.word() << 24 ^ rng.word()))

    def refusal(self, state: State, action: int) -> IllegalMove:
        if not 0 <= action < self.actions:
            return self._unknown(action)
        return self._illegal(state, self.space.moves.item(action), action)

    def deal_refusal(self, state: State, action: int) -> IllegalMove:
        """For one of OpenSpiel's chance actions, which count from the first deal."""
        return self._illegal(state, self.notation.read(self.notation.first_deal + action), action)

    def _illegal(self, state: State, move: int, action: int) -> IllegalMove:
        error = self.definition.refusal(state, move)
        message = f"action {action} ({self.notation.texts[move]}) is illegal: {error}"
        return IllegalMove(error.code, message, **error.details)

    def to_action(self, move: str) -> int:
        number = self.notation.read(move)
        if not self.space.is_compact:
            return number
        if (action := int(self.space.actions[number])) == NO_ACTION:
            message = f"{quoted(move)} is not one of this table's compact actions"
            raise IllegalMove("unknown-move", message, move=quoted(move))
        return action

    def to_move_text(self, action: int) -> str:
        if not self.space.is_compact or isinstance(action, str):
            return self.notation.texts[self.notation.read(action)]
        try:
            checked = Field(action, "action", BadOption).number(0, self.actions - 1)
        except BadOption:
            raise self._unknown(action) from None
        return self.notation.texts[int(self.space.moves[checked])]

    def _unknown(self, action: object) -> IllegalMove:
        message = f"an action is a number from 0 to {self.actions - 1}, not {quoted(action)}"
        return IllegalMove("unknown-move", message, move=quoted(action))


def _bad_position(reason: str) -> BadPosition:
    return BadPosition("bad-value", f"the position {reason}", field="position")


class Translating:
    """The base of every environment: it converts actions to moves, and copies deeply."""

    _spec: Spec

    def __copy__(self) -> Self:
        return copy.deepcopy(self)

    @property
    def observation_names(self) -> list[str]:
        """The name of each entry of an observation."""
        return self._spec.definition.observation_names(self._spec.sample)

    @property
    def move_numbers(self) -> Any:
        """For each action, the number of its move, as `Game.move_number` gives it."""
        return self._spec.space.moves.copy()

    def to_action(self, move: str) -> int:
        return self._spec.to_action(move)

    def to_move_text(self, action: int) -> str:
        return self._spec.to_move_text(action)


def read_penalty(penalty: object) -> float | None:
    if penalty is None or (isinstance(penalty, int | float) and -1e9 < penalty <= 0):
        return penalty
    message = f"illegal_penalty must be None, 0 or a negative number, not {quoted(penalty)}"
    raise BadOption("bad-value", message, field="illegal_penalty")
