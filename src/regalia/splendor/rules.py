"""Splendor as the rest of the program sees it."""

from regalia.core.errors import BadOption, IllegalMove
from regalia.core.fields import Field
from regalia.core.referee import Referee
from regalia.core.rng import Rng
from regalia.core.rules import Json, Notation, Rules
from regalia.core.state import Belief, State
from regalia.splendor import cards, gems, position, terminal
from regalia.splendor.aids import write_aids
from regalia.splendor.cards import UNKNOWN
from regalia.splendor.notation import NOTATION
from regalia.splendor.player import MAX_RESERVED, MAX_TOKENS
from regalia.splendor.referee import SplendorReferee
from regalia.splendor.refusals import refusal
from regalia.splendor.state import MAX_ROUNDS, Splendor
from regalia.splendor.view import read_view, write_view


def _table(state: State) -> Splendor:
    assert isinstance(state, Splendor)
    return state


class SplendorRules(Rules):
    name = "splendor"
    revision = 1
    min_players = 2
    max_players = 4
    default_players = 2
    option_names = position.OPTION_NAMES

    def resolve_options(self, players: int, given: object, rng: Rng) -> Json:
        return position.read_options(Field(given, "options", BadOption))

    def is_standard(self, resolved: Json) -> bool:
        return resolved == self.resolve_options(self.default_players, {}, Rng(0))

    def options(self, state: State) -> Json:
        return position.write_options(_table(state))

    def notation(self, state: State) -> Notation:
        return NOTATION

    def start(self, players: int, resolved: Json) -> Referee:
        return SplendorReferee(Splendor(players, **resolved))

    def refusal(self, state: State, move: int) -> IllegalMove:
        return refusal(_table(state), move)

    def position(self, referee: Referee) -> Json:
        return position.write_position(_table(referee.state))

    def read_position(self, given: Field) -> Referee:
        return SplendorReferee(position.read_position(given))

    def view(self, referee: Referee, seat: int | None) -> Json:
        return write_view(_table(referee.state), seat)

    def open_view(self, referee: Referee, seat: int) -> Json:
        seats = range(referee.state.players)
        players = [self.view(referee, own)["players"][own] for own in seats]
        return self.view(referee, seat) | {"players": players}

    def aids(self, referee: Referee, seat: int | None, may_move: bool) -> Json:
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

    def catalog(self) -> Json:
        return {
            "cards": [
                {
                    "id": card,
                    "level": cards.LEVEL[card] + 1,
                    "bonus": gems.NAMES[cards.BONUS[card]],
                    "points": cards.POINTS[card],
                    "cost": gems.present(cards.COST[card]),
                }
                for card in range(1, cards.CARDS + 1)
            ],
            "nobles": [
                {
                    "id": noble,
                    "points": cards.NOBLE_POINTS,
                    "needs": gems.present(cards.NOBLE_NEEDS[noble]),
                }
                for noble in range(1, cards.ALL_NOBLES + 1)
            ],
            "options": self.resolve_options(self.default_players, {}, Rng(0)),
            "limits": {
                "tokens": MAX_TOKENS,
                "reserved": MAX_RESERVED,
                "rounds": MAX_ROUNDS,
                "target": position.MAX_TARGET,
            },
        }

    def draw(self, view: Json, names: list[str]) -> str:
        return terminal.draw(view, names)

    def tell(self, event: Json, names: list[str]) -> str:
        return terminal.tell(event, names)


RULES = SplendorRules()
