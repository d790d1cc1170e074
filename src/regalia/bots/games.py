"""Finds a game's toolkit, with or without an outside network."""

from dataclasses import replace
from typing import TYPE_CHECKING, Any

from regalia import registry
from regalia.core.game import Game
from regalia.search.toolkit import Toolkit, no_inference

if TYPE_CHECKING:
    from regalia.bots.outside.network import OutsideNetwork


def toolkit_for(game: str) -> Toolkit:
    return registry.find(game).toolkit()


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
