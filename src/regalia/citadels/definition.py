"""Citadels as the rest of the program sees it."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from types import MappingProxyType
from typing import TYPE_CHECKING

from regalia.citadels.bots.ladder import LADDER
from regalia.citadels.formats import terminal
from regalia.citadels.formats.aids import write_aids
from regalia.citadels.formats.notation import notation_of
from regalia.citadels.formats.position import read_position, write_position
from regalia.citadels.formats.public_state import MAX_COINS
from regalia.citadels.formats.refusals import refusal
from regalia.citadels.formats.schemas import (
    CitadelsAids,
    CitadelsCatalog,
    CitadelsPosition,
    CitadelsView,
    EditionFacts,
)
from regalia.citadels.formats.view import imagine, write_open_view, write_view
from regalia.citadels.rules.cards import options
from regalia.citadels.rules.cards.editions import EDITIONS, PRESETS
from regalia.citadels.rules.cards.options import CitadelsOptions
from regalia.citadels.rules.hidden.events import CitadelsEvent
from regalia.citadels.rules.hidden.referee import CitadelsReferee
from regalia.citadels.rules.pieces.names import COLOUR, COLOUR_NAMES, MAX_RANK, NONE
from regalia.citadels.rules.play.calling import MAX_ROUNDS
from regalia.citadels.rules.play.draft import characters_each
from regalia.citadels.rules.play.setup import Edition
from regalia.citadels.rules.play.state import Citadels, new_game
from regalia.core.errors import BadOption, IllegalMove
from regalia.core.fields import Field
from regalia.core.notation import Notation
from regalia.core.observer import Observer
from regalia.core.referee import Referee
from regalia.core.rng import Rng
from regalia.core.state import State
from regalia.parts.offer import GameOffer, Schemas

if TYPE_CHECKING:
    from regalia.parts.analyst import Analyst
    from regalia.parts.strategy import StrategyGuide
    from regalia.parts.trainer import Trainer
    from regalia.search.toolkit import Toolkit


def _table(state: State) -> Citadels:
    assert isinstance(state, Citadels)
    return state


def _own(referee: Referee) -> CitadelsReferee:
    assert isinstance(referee, CitadelsReferee)
    return referee


def _describe(edition: Edition) -> EditionFacts:
    return {
        "characters": {
            name: {
                "rank": character.rank,
                "colour": None if character.colour == NONE else COLOUR_NAMES[character.colour],
            }
            for name, character in sorted(
                edition.characters.items(), key=lambda item: (item[1].rank, item[1].number)
            )
        },
        "districts": {
            edition.card_names[district.card]: {
                "colour": COLOUR_NAMES[COLOUR[district.card]],
                "cost": district.cost or None,
                "copies": district.copies,
            }
            for district in [*edition.basic, *edition.purple.values()]
        },
        "presets": [*PRESETS[edition.name], options.RANDOM],
    }


class CitadelsDefinition(GameOffer):
    name = "citadels"
    revision = options.REVISION
    min_players = 2
    max_players = 8
    default_players = 5
    daily_players = 4
    daily_options = MappingProxyType({"preset": "quick"})
    option_names = options.NAMES
    schemas = Schemas(
        CitadelsOptions,
        CitadelsCatalog,
        CitadelsPosition,
        CitadelsView,
        CitadelsAids,
        CitadelsEvent,
    )
    ladder = LADDER
    shard_games = 4
    # OpenSpiel reads the edition 2016 as a number.
    open_spiel_parameters = MappingProxyType(
        {
            "edition": 0,
            "preset": "",
            "characters": "",
            "purple": "",
            "city_size": 0,
            "gather_first": False,
            "spare_own_city": False,
        }
    )

    def resolve_options(self, players: int, given: object, rng: Rng) -> CitadelsOptions:
        return options.resolve(players, Field(given, "options", BadOption), rng)

    def options(self, state: State) -> CitadelsOptions:
        return options.write_options(_table(state).setup)

    def notation(self, state: State) -> Notation:
        return notation_of(_table(state).setup)

    def start(self, players: int, resolved: CitadelsOptions, revision: int) -> Referee:
        return CitadelsReferee(new_game(players, options.make_setup(resolved, revision)))

    def refusal(self, state: State, move: int) -> IllegalMove:
        return refusal(_table(state), move)

    def position(self, referee: Referee) -> CitadelsPosition:
        return write_position(_own(referee))

    def read_position(self, given: Field, revision: int) -> Referee:
        return read_position(given, revision)

    def view(self, referee: Referee, seat: int | None) -> CitadelsView:
        return write_view(_own(referee), seat)

    def open_view(self, referee: Referee, seat: int) -> CitadelsView:
        return write_open_view(_own(referee), seat)

    def aids(self, referee: Referee, seat: int | None, may_move: bool) -> CitadelsAids:
        return write_aids(_own(referee), seat, may_move)

    def imagine(self, view: Field, rng: Rng) -> Referee:
        return imagine(view, rng)

    def catalog(self) -> CitadelsCatalog:
        sizes = range(self.min_players, self.max_players + 1)
        return {
            "editions": {name: _describe(edition) for name, edition in EDITIONS.items()},
            "limits": {
                "rounds": MAX_ROUNDS,
                "coins": MAX_COINS,
                "city_sizes": list(options.CITY_SIZES),
                "optional_rank": MAX_RANK,
                "characters_each": {str(players): characters_each(players) for players in sizes},
            },
        }

    def draw(self, view: CitadelsView, names: list[str]) -> str:
        return terminal.draw(view, names)

    def tell(self, event: CitadelsEvent, names: list[str]) -> str:
        return terminal.tell(event, names)

    def toolkit(self) -> "Toolkit":
        from regalia.citadels.bots.toolkit import TOOLKIT

        return TOOLKIT

    def observer(self, start: State) -> Observer:
        from regalia.citadels.learning.observation import CitadelsObserver

        return CitadelsObserver(start)

    def observation_names(self, sample: State) -> list[str]:
        from regalia.citadels.learning.observation_names import observation_names

        return observation_names(_table(sample))

    def possible_actions(self, sample: State, options: Field) -> Iterable[int]:
        from regalia.citadels.learning.actions import possible_actions

        return possible_actions(_table(sample), options)

    def memory_counts(self, referee: Referee, seat: int) -> list[int]:
        from regalia.citadels.learning.memory import memory_counts

        return memory_counts(_own(referee), seat)

    def endgames(self) -> Mapping[str, Path]:
        folder = Path(__file__).parent / "learning/endgames"
        return {path.stem: path for path in sorted(folder.glob("*.json"))}

    def analyst(self) -> "Analyst":
        from regalia.citadels.study.analyst import ANALYST

        return ANALYST

    def trainer(self) -> "Trainer":
        from regalia.citadels.learning.trainer import TRAINER

        return TRAINER

    def strategy(self) -> "StrategyGuide":
        from regalia.citadels.study.strategy.chapters import GUIDE

        return GUIDE


DEFINITION = CitadelsDefinition()
