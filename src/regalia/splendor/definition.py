"""Splendor as the rest of the program sees it."""

from typing import get_args

from regalia.core.definition import GameDefinition
from regalia.core.errors import BadOption, IllegalMove
from regalia.core.fields import Field
from regalia.core.notation import Notation
from regalia.core.referee import Referee
from regalia.core.rng import Rng
from regalia.core.schemas import Options
from regalia.core.state import Belief, State
from regalia.splendor.formats import position, terminal
from regalia.splendor.formats.aids import write_aids
from regalia.splendor.formats.notation import NOTATION
from regalia.splendor.formats.referee import SplendorReferee
from regalia.splendor.formats.refusals import refusal
from regalia.splendor.formats.schemas import (
    Gem,
    SplendorAids,
    SplendorCatalog,
    SplendorEvent,
    SplendorOptions,
    SplendorPosition,
    SplendorView,
)
from regalia.splendor.formats.view import read_view, write_view
from regalia.splendor.pieces import cards, gems, nobles
from regalia.splendor.pieces.cards import UNKNOWN
from regalia.splendor.play.ending import MAX_ROUNDS
from regalia.splendor.play.player import MAX_RESERVED, MAX_TOKENS
from regalia.splendor.play.table import REVISION
from regalia.splendor.state import Splendor


def _table(state: State) -> Splendor:
    assert isinstance(state, Splendor)
    return state


class SplendorDefinition(GameDefinition):
    name = "splendor"
    revision = REVISION
    min_players = 2
    max_players = 4
    default_players = 2
    option_names = position.OPTION_NAMES

    def resolve_options(self, players: int, given: object, rng: Rng) -> SplendorOptions:
        return position.read_options(Field(given, "options", BadOption))

    def is_standard(self, resolved: Options) -> bool:
        return resolved == self.resolve_options(self.default_players, {}, Rng(0))

    def options(self, state: State) -> SplendorOptions:
        return position.write_options(_table(state))

    def notation(self, state: State) -> Notation:
        return NOTATION

    def start(self, players: int, resolved: SplendorOptions, revision: int) -> Referee:
        return SplendorReferee(Splendor(players, **resolved, revision=revision))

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
        players = [self.view(referee, own)["players"][own] for own in seats]
        return {**self.view(referee, seat), "players": players}

    def aids(self, referee: Referee, seat: int | None, may_move: bool) -> SplendorAids:
        return write_aids(_table(referee.state), seat, may_move)

    def belief(self, view: Field) -> Belief:
        belief = Belief(read_view(view))
        belief.is_certain = not any(
            max(own.reserved) >= UNKNOWN for own in _table(belief.known).seats
        )
        return belief

    def imagine(self, view: Field, rng: Rng) -> Referee:
        table = read_view(view)
        table.fill_unknowns(rng)
        return SplendorReferee(table)

    def catalog(self) -> SplendorCatalog:
        return {
            "cards": [
                {
                    "id": card,
                    "level": cards.LEVEL[card] + 1,
                    "bonus": get_args(Gem)[cards.BONUS_COLOUR[card]],
                    "points": cards.POINTS[card],
                    "cost": gems.present(cards.COST[card]),
                }
                for card in range(1, cards.CARDS + 1)
            ],
            "nobles": [
                {
                    "id": noble,
                    "points": nobles.NOBLE_POINTS,
                    "needs": gems.present(nobles.NOBLE_NEEDS[noble]),
                }
                for noble in range(1, nobles.ALL_NOBLES + 1)
            ],
            "options": self.resolve_options(self.default_players, {}, Rng(0)),
            "limits": {
                "tokens": MAX_TOKENS,
                "reserved": MAX_RESERVED,
                "rounds": MAX_ROUNDS,
                "target": position.MAX_TARGET,
            },
        }

    def draw(self, view: SplendorView, names: list[str]) -> str:
        return terminal.draw(view, names)

    def tell(self, event: SplendorEvent, names: list[str]) -> str:
        return terminal.tell(event, names)


DEFINITION = SplendorDefinition()
