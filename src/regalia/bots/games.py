"""Finds a game's toolkit, and what its mover knows. A toolkit loads NumPy, so it loads late."""

from collections.abc import Callable

from regalia import registry
from regalia.bots.toolkit import Toolkit
from regalia.core.errors import BadPosition
from regalia.core.fields import Field
from regalia.core.game import Game
from regalia.core.state import Belief


def _splendor() -> Toolkit:
    from regalia.bots.splendor.toolkit import TOOLKIT

    return TOOLKIT


def _citadels() -> Toolkit:
    from regalia.bots.citadels.toolkit import TOOLKIT

    return TOOLKIT


_TOOLKITS: dict[str, Callable[[], Toolkit]] = {"splendor": _splendor, "citadels": _citadels}


def toolkit_for(game: str) -> Toolkit:
    return _TOOLKITS[game]()


def belief_of_mover(game: Game) -> Belief:
    """It is built from the seat's view alone, so no secret can reach a bot."""
    return registry.find(game.name).belief(Field(game.view(game.to_move), "view", BadPosition))
