"""Citadels as the rest of the program sees it."""

from regalia.citadels import options, terminal
from regalia.citadels.aids import write_aids
from regalia.citadels.editions import EDITIONS, PRESETS
from regalia.citadels.names import COLOUR, COLOUR_NAMES, NONE
from regalia.citadels.notation import notation_of
from regalia.citadels.position import read_position, write_position
from regalia.citadels.referee import CitadelsReferee
from regalia.citadels.refusals import refusal
from regalia.citadels.setup import Edition
from regalia.citadels.state import Citadels, new_game
from regalia.citadels.view import ReadView, write_view
from regalia.core.errors import BadOption, IllegalMove
from regalia.core.fields import Field
from regalia.core.referee import Referee
from regalia.core.rng import Rng
from regalia.core.rules import Json, Notation, Rules
from regalia.core.state import Belief, State


def _table(state: State) -> Citadels:
    assert isinstance(state, Citadels)
    return state


def _own(referee: Referee) -> CitadelsReferee:
    assert isinstance(referee, CitadelsReferee)
    return referee


def _describe(edition: Edition) -> Json:
    return {
        "characters": {
            name: {
                "rank": own.rank,
                "colour": None if own.colour == NONE else COLOUR_NAMES[own.colour],
            }
            for name, own in sorted(
                edition.characters.items(), key=lambda item: (item[1].rank, item[1].number)
            )
        },
        "districts": {
            edition.card_names[own.card]: {
                "colour": COLOUR_NAMES[COLOUR[own.card]],
                "cost": own.cost or None,
                "copies": own.copies,
            }
            for own in [*edition.basic, *edition.purple.values()]
        },
        "presets": [*PRESETS[edition.name], options.RANDOM],
    }


class CitadelsRules(Rules):
    name = "citadels"
    revision = 1
    min_players = 2
    max_players = 8
    default_players = 5
    option_names = options.NAMES

    def resolve_options(self, players: int, given: object, rng: Rng) -> Json:
        return options.resolve(players, Field(given, "options", BadOption), rng)

    def options(self, state: State) -> Json:
        return options.write_options(_table(state).setup)

    def notation(self, state: State) -> Notation:
        return notation_of(_table(state).setup.edition)

    def start(self, players: int, resolved: Json) -> Referee:
        return CitadelsReferee(new_game(players, options.make_setup(resolved)))

    def refusal(self, state: State, move: int) -> IllegalMove:
        return refusal(_table(state), move)

    def position(self, referee: Referee) -> Json:
        return write_position(_own(referee))

    def read_position(self, given: Field) -> Referee:
        return read_position(given)

    def view(self, referee: Referee, seat: int | None) -> Json:
        return write_view(_own(referee), seat)

    def open_view(self, referee: Referee, seat: int) -> Json:
        view, truth = self.view(referee, seat), self.position(referee)
        for shown, player in zip(view["players"], truth["players"], strict=True):
            shown |= {"hand": player["hand"], "characters": player["characters"], "suspects": []}
        return view | {key: truth.get(key) for key in ("warrants", "threats")}

    def aids(self, referee: Referee, seat: int | None, may_move: bool) -> Json:
        return write_aids(_table(referee.state), seat, may_move)

    def belief(self, view: Field) -> Belief:
        return ReadView(view).belief

    def imagine(self, view: Field, rng: Rng) -> Referee:
        return ReadView(view).imagine(rng)

    def catalog(self) -> Json:
        return {"editions": {name: _describe(edition) for name, edition in EDITIONS.items()}}

    def draw(self, view: Json, names: list[str]) -> str:
        return terminal.draw(view, names)

    def tell(self, event: Json, names: list[str]) -> str:
        return terminal.tell(event, names)


RULES = CitadelsRules()
