"""A game's whole offer to the rest of the program."""

from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from types import MappingProxyType
from typing import TYPE_CHECKING, NamedTuple

from regalia.core import schemas
from regalia.core.definition import GameDefinition
from regalia.core.fields import Field
from regalia.core.observer import Observer
from regalia.core.referee import Referee
from regalia.core.state import State
from regalia.parts.layouts import numbered
from regalia.parts.view_observer import ViewObserver
from regalia.search.levels import Ladder
from regalia.search.plain import PLAIN_TOOLKIT

if TYPE_CHECKING:
    # These load NumPy, which a program that only plays moves should not wait for.
    from regalia.parts.analyst import Analyst
    from regalia.parts.strategy import StrategyGuide
    from regalia.parts.trainer import Trainer
    from regalia.search.toolkit import Toolkit

# From a table size and a number of games, it gives the decisions a second of random play.
Baseline = Callable[[int, int], float]
# From a solo game's seed and target, and a search's width, it gives the shortest game found.
ParSearch = Callable[[int, int, int], list[str]]


class Schemas(NamedTuple):
    """The exact types of a game's data, from which the HTTP API is described."""

    options: object = schemas.Options
    catalog: object = schemas.Catalog
    position: object = schemas.Position
    view: object = schemas.View
    aids: object = schemas.Aids
    event: object = schemas.ToldEvent


class GameOffer(GameDefinition):
    """A game's rules and formats, and its optional parts. Each part loads when it is asked for."""

    schemas = Schemas()
    ladder = Ladder()
    # The games in one shard of self-play. A shard is one task, and should take seconds or minutes.
    shard_games = 16
    # OpenSpiel's parameters for the options, each with the value that means "not given".
    open_spiel_parameters: Mapping[str, int | str] = MappingProxyType({})
    most_decisions_a_round = 1000
    # For a game with no observer of its own: room for its longest view, as a multiple of eight.
    observation_bytes = 512
    # The daily deal's table. None is the game's usual number of players.
    daily_players: int | None = None
    daily_options: Mapping[str, object] = MappingProxyType({})

    def toolkit(self) -> "Toolkit":
        """What the bots play with. A game that has none of its own gets a plain search."""
        return PLAIN_TOOLKIT

    def observer(self, start: State) -> Observer:
        return ViewObserver(self, start, self.observation_bytes)

    def observation_names(self, sample: State) -> list[str]:
        """One for each byte that the observer writes. No two are the same."""
        return numbered("view.byte", self.observation_bytes)

    def possible_actions(self, sample: State, options: Field) -> Iterable[int]:
        """Each player's move that could ever be legal at this table, for `actions="compact"`.

        `options` are as they were given, and may leave to chance what `sample` has settled.
        """
        return range(self.notation(sample).actions)

    def memory_counts(self, referee: Referee, seat: int) -> list[int]:
        """What the seat remembers beside its observation. A table always gives equally many."""
        return []

    def endgames(self) -> Mapping[str, Path]:
        """By name, the files of positions that are small enough to solve exactly."""
        return {}

    def analyst(self) -> "Analyst | None":
        return None

    def trainer(self) -> "Trainer | None":
        return None

    def strategy(self) -> "StrategyGuide | None":
        return None

    def par_search(self) -> ParSearch | None:
        return None

    def baseline(self, folder: Path) -> Baseline | None:
        """Builds, in that folder, a program in C against which random play is measured."""
        return None
