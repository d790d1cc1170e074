"""The exact types of what a `Game` gives out, whichever game it is.

To users' programs these are plain JSON data. Our own layers read them through this module.
"""

from typing import cast

from regalia.citadels.formats.schemas import (
    CitadelsAids,
    CitadelsCatalog,
    CitadelsPosition,
    CitadelsView,
)
from regalia.citadels.rules.cards.options import CitadelsOptions
from regalia.citadels.rules.hidden.events import CitadelsEvent
from regalia.core import game as checked
from regalia.core.game import Game
from regalia.splendor.formats.schemas import (
    SplendorAids,
    SplendorCatalog,
    SplendorEvent,
    SplendorOptions,
    SplendorPosition,
    SplendorView,
)

GameOptions = SplendorOptions | CitadelsOptions
Catalog = SplendorCatalog | CitadelsCatalog
Position = SplendorPosition | CitadelsPosition
View = SplendorView | CitadelsView
Aids = SplendorAids | CitadelsAids
GameEvent = SplendorEvent | CitadelsEvent


def options_of(game: Game) -> GameOptions:
    return cast(GameOptions, game.options)


def position_of(game: Game) -> Position:
    return cast(Position, game.position())


def view_of(game: Game, seat: int | None) -> View:
    return cast(View, game.view(seat))


def aids_of(game: Game, seat: int | None, may_move: bool) -> Aids:
    return cast(Aids, checked.aids_of(game, seat, may_move))


def events_of(game: Game, seat: int | None, since: int = 0) -> list[GameEvent]:
    return cast(list[GameEvent], game.events(seat, since))
