"""Splendor as the rest of the program sees it."""

from collections.abc import Iterable
from pathlib import Path
from types import MappingProxyType
from typing import TYPE_CHECKING

from regalia.core.errors import BadOption, IllegalMove
from regalia.core.fields import Field
from regalia.core.notation import Notation
from regalia.core.observer import Observer
from regalia.core.referee import Referee
from regalia.core.rng import Rng
from regalia.core.schemas import Options
from regalia.core.state import State
from regalia.parts.offer import Baseline, GameOffer, ParSearch, Schemas
from regalia.splendor.bots.ladder import LADDER
from regalia.splendor.formats import position, terminal
from regalia.splendor.formats.aids import write_aids
from regalia.splendor.formats.catalog import write_catalog
from regalia.splendor.formats.notation import notation_of
from regalia.splendor.formats.options import OPTION_NAMES, new_table, read_options, write_options
from regalia.splendor.formats.referee import SplendorReferee
from regalia.splendor.formats.refusals import refusal
from regalia.splendor.formats.schemas import (
    SplendorAids,
    SplendorCatalog,
    SplendorEvent,
    SplendorOptions,
    SplendorPosition,
    SplendorView,
)
from regalia.splendor.formats.view import read_view, write_view
from regalia.splendor.rules.play.table import REVISION
from regalia.splendor.rules.state import Splendor

if TYPE_CHECKING:
    from regalia.parts.analyst import Analyst
    from regalia.parts.strategy import StrategyGuide
    from regalia.parts.trainer import Trainer
    from regalia.search.toolkit import Toolkit

_WITH_EXPANSIONS = "splendor-expansions"


def _table(state: State) -> Splendor:
    assert isinstance(state, Splendor)
    return state


class SplendorDefinition(GameOffer):
    name = "splendor"
    revision = REVISION
    min_players = 2
    max_players = 4
    default_players = 2
    has_solo = True
    option_names = OPTION_NAMES
    rated_variants = (_WITH_EXPANSIONS,)
    schemas = Schemas(
        SplendorOptions,
        SplendorCatalog,
        SplendorPosition,
        SplendorView,
        SplendorAids,
        SplendorEvent,
    )
    ladder = LADDER
    open_spiel_parameters = MappingProxyType(
        {
            "target": 0,
            "short_takes": False,
            "extra_nobles": False,
            "strict_limit": False,
            "expansions": "",
        }
    )
    most_decisions_a_round = 48

    def resolve_options(self, players: int, given: object, rng: Rng) -> SplendorOptions:
        return read_options(Field(given, "options", BadOption))

    def is_standard(self, resolved: Options) -> bool:
        house_rules = {name: value for name, value in resolved.items() if name != "expansions"}
        return house_rules == self.resolve_options(self.default_players, {}, Rng(0))

    def rated_as(self, resolved: Options) -> str:
        return _WITH_EXPANSIONS if resolved.get("expansions") else self.name

    def options(self, state: State) -> SplendorOptions:
        return write_options(_table(state))

    def notation(self, state: State) -> Notation:
        return notation_of(_table(state))

    def start(self, players: int, resolved: SplendorOptions, revision: int) -> Referee:
        return SplendorReferee(new_table(players, resolved, revision))

    def refusal(self, state: State, move: int) -> IllegalMove:
        return refusal(_table(state), move)

    def position(self, referee: Referee) -> SplendorPosition:
        return position.write_position(_table(referee.state))

    def read_position(self, given: Field, revision: int) -> Referee:
        return SplendorReferee(position.read_position(given, revision))

    def view(self, referee: Referee, seat: int | None) -> SplendorView:
        return write_view(_table(referee.state), seat)

    def open_view(self, referee: Referee, seat: int) -> SplendorView:
        seats = range(referee.state.players)
        players = [self.view(referee, holder)["players"][holder] for holder in seats]
        return {**self.view(referee, seat), "players": players}

    def aids(self, referee: Referee, seat: int | None, may_move: bool) -> SplendorAids:
        return write_aids(_table(referee.state), seat, may_move)

    def imagine(self, view: Field, rng: Rng) -> Referee:
        table = read_view(view)
        table.fill_unknowns(rng)
        return SplendorReferee(table)

    def catalog(self) -> SplendorCatalog:
        defaults = self.resolve_options(self.default_players, {}, Rng(0))
        return write_catalog(defaults, range(self.min_players, self.max_players + 1))

    def draw(self, view: SplendorView, names: list[str]) -> str:
        return terminal.draw(view, names)

    def tell(self, event: SplendorEvent, names: list[str]) -> str:
        return terminal.tell(event, names)

    def toolkit(self) -> "Toolkit":
        from regalia.splendor.bots.toolkit import TOOLKIT

        return TOOLKIT

    def observer(self, start: State) -> Observer:
        from regalia.splendor.learning.observation import SplendorObserver

        return SplendorObserver(start)

    def observation_names(self, sample: State) -> list[str]:
        from regalia.splendor.learning.observation_names import observation_names

        return observation_names(_table(sample))

    def possible_actions(self, sample: State, options: Field) -> Iterable[int]:
        from regalia.splendor.learning.actions import possible_actions

        return possible_actions(_table(sample))

    def memory_counts(self, referee: Referee, seat: int) -> list[int]:
        return _table(referee.belief(seat).known).unseen_counts()

    def analyst(self) -> "Analyst":
        from regalia.splendor.study.analyst import ANALYST

        return ANALYST

    def trainer(self) -> "Trainer":
        from regalia.splendor.learning.trainer import TRAINER

        return TRAINER

    def strategy(self) -> "StrategyGuide":
        from regalia.splendor.study.strategy.chapters import GUIDE

        return GUIDE

    def par_search(self) -> ParSearch:
        from regalia.splendor.study.solo import shortest_line

        return shortest_line

    def baseline(self, folder: Path) -> Baseline:
        from regalia.splendor.baseline import Program

        return Program(folder).decisions_per_second


DEFINITION = SplendorDefinition()
