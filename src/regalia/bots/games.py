"""Finds a game's toolkit, and what its mover knows. A toolkit loads NumPy, so it loads late."""

from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from regalia import registry
from regalia.core.errors import BadPosition
from regalia.core.fields import Field
from regalia.core.game import Game
from regalia.core.state import Belief
from regalia.search.toolkit import Toolkit, no_inference

if TYPE_CHECKING:
    from regalia.bots.outside.network import OutsideNetwork


def _splendor() -> Toolkit:
    from regalia.splendor.bots.toolkit import TOOLKIT

    return TOOLKIT


def _citadels() -> Toolkit:
    from regalia.citadels.bots.toolkit import TOOLKIT

    return TOOLKIT


_TOOLKITS: dict[str, Callable[[], Toolkit]] = {"splendor": _splendor, "citadels": _citadels}


def toolkit_for(game: str) -> Toolkit:
    return _TOOLKITS[game]()


def read_evaluator(given: Any) -> "OutsideNetwork | None":
    """Checks what a user gave as `evaluator`."""
    if given is None:
        return None
    from regalia.bots.outside.network import OutsideNetwork

    return OutsideNetwork(given)


def toolkit_with(game: Game, outside: "OutsideNetwork | None") -> Toolkit:
    """For the seat to move, with the outside network, if there is one, in the place of ours."""
    toolkit = toolkit_for(game.name)
    if outside is None:
        return toolkit
    from regalia.bots.outside.games import outside_evaluator

    evaluator = outside_evaluator(outside, game)
    return replace(
        toolkit,
        evaluator=lambda state, path: evaluator,
        finishing_evaluator=None,
        infer=no_inference,
    )


def belief_of_mover(game: Game) -> Belief:
    """It is built from the seat's view alone, so no secret can reach a bot."""
    return registry.find(game.name).belief(Field(game.view(game.to_move), "view", BadPosition))
