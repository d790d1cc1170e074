"""The types of what a `Game` gives out, whichever game it is.

When the program runs, each is the union of all the games' exact types, from which the HTTP API is
described. To the type checker they are plain mappings, since this layer knows no game.
"""

from collections.abc import Mapping
from functools import reduce
from operator import or_
from typing import TYPE_CHECKING, Any, cast

from regalia import registry
from regalia.core import game as checked
from regalia.core import schemas
from regalia.core.game import Game

if TYPE_CHECKING:
    GameOptions = Mapping[str, Any]
    Catalog = Mapping[str, Any]
    Position = Mapping[str, Any]
    View = Mapping[str, Any]
    Aids = Mapping[str, Any]
    GameEvent = schemas.Listed
else:
    _by_kind = zip(*(registry.find(name).schemas for name in registry.NAMES), strict=True)
    GameOptions, Catalog, Position, View, Aids, GameEvent = (reduce(or_, of) for of in _by_kind)


def position_of(game: Game) -> Position:
    return game.position()


def view_of(game: Game, seat: int | None) -> View:
    return game.view(seat)


def aids_of(game: Game, seat: int | None, may_move: bool) -> Aids:
    return checked.aids_of(game, seat, may_move)


def events_of(game: Game, seat: int | None, since: int = 0) -> list[GameEvent]:
    return cast(list[GameEvent], game.events(seat, since))
