"""Splendor Duel as the rest of the program sees it."""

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
from regalia.duel.bots.ladder import LADDER
from regalia.duel.formats import position, terminal
from regalia.duel.formats.aids import write_aids
from regalia.duel.formats.catalog import write_catalog
from regalia.duel.formats.notation import NOTATION
from regalia.duel.formats.options import OPTION_NAMES, new_table, read_options, write_options
from regalia.duel.formats.referee import DuelReferee
from regalia.duel.formats.refusals import refusal
from regalia.duel.formats.schemas import (
    DuelAids,
    DuelCatalog,
    DuelEvent,
    DuelOptions,
    DuelPosition,
    DuelView,
)
from regalia.duel.formats.view import read_view, write_view
from regalia.duel.rules.play.table import PLAYERS, REVISION
from regalia.duel.rules.state import Duel
from regalia.parts.offer import GameOffer, Schemas

if TYPE_CHECKING:
    from regalia.parts.analyst import Analyst
    from regalia.parts.trainer import Trainer
    from regalia.search.toolkit import Toolkit


def _table(state: State) -> Duel:
    assert isinstance(state, Duel)
    return state


class DuelDefinition(GameOffer):
    name = "splendor-duel"
    revision = REVISION
    min_players = max_players = default_players = PLAYERS
    option_names = OPTION_NAMES
    schemas = Schemas(DuelOptions, DuelCatalog, DuelPosition, DuelView, DuelAids, DuelEvent)
    ladder = LADDER
    open_spiel_parameters = MappingProxyType(dict.fromkeys(OPTION_NAMES, False))
    most_decisions_a_round = 40

    def resolve_options(self, players: int, given: object, rng: Rng) -> DuelOptions:
        return read_options(Field(given, "options", BadOption))

    def is_standard(self, resolved: Options) -> bool:
        return not any(resolved.values())

    def options(self, state: State) -> DuelOptions:
        return write_options(_table(state))

    def notation(self, state: State) -> Notation:
        return NOTATION

    def start(self, players: int, resolved: DuelOptions, revision: int) -> Referee:
        return DuelReferee(new_table(resolved, revision))

    def refusal(self, state: State, move: int) -> IllegalMove:
        return refusal(_table(state), move)

    def position(self, referee: Referee) -> DuelPosition:
        return position.write_position(_table(referee.state))

    def read_position(self, given: Field, revision: int) -> Referee:
        return DuelReferee(position.read_position(given, revision))

    def view(self, referee: Referee, seat: int | None) -> DuelView:
        return write_view(_table(referee.state), seat)

    def open_view(self, referee: Referee, seat: int) -> DuelView:
        players = [self.view(referee, holder)["players"][holder] for holder in range(PLAYERS)]
        return {**self.view(referee, seat), "players": players}

    def aids(self, referee: Referee, seat: int | None, may_move: bool) -> DuelAids:
        return write_aids(_table(referee.state), seat, may_move)

    def imagine(self, view: Field, rng: Rng) -> Referee:
        table = read_view(view)
        table.fill_unknowns(rng)
        return DuelReferee(table)

    def catalog(self) -> DuelCatalog:
        return write_catalog(self.resolve_options(PLAYERS, {}, Rng(0)))

    def draw(self, view: DuelView, names: list[str]) -> str:
        return terminal.draw(view, names)

    def tell(self, event: DuelEvent, names: list[str]) -> str:
        return terminal.tell(event, names)

    def toolkit(self) -> "Toolkit":
        from regalia.duel.bots.toolkit import TOOLKIT

        return TOOLKIT

    def observer(self, start: State) -> Observer:
        from regalia.duel.learning.observation import DuelObserver

        return DuelObserver(start)

    def observation_names(self, sample: State) -> list[str]:
        from regalia.duel.learning.observation_names import observation_names

        return observation_names()

    def memory_counts(self, referee: Referee, seat: int) -> list[int]:
        return _table(referee.belief(seat).known).unseen_counts()

    def analyst(self) -> "Analyst":
        from regalia.duel.study.analyst import ANALYST

        return ANALYST

    def trainer(self) -> "Trainer":
        from regalia.duel.learning.trainer import TRAINER

        return TRAINER


DEFINITION = DuelDefinition()
