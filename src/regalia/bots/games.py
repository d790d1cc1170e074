"""Finds a game's toolkit, with or without an outside network."""

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from regalia import registry
from regalia.bots.running import WrappedGame
from regalia.core.game import Game
from regalia.core.observer import Observer
from regalia.core.state import State
from regalia.search.evaluator import Evaluator
from regalia.search.outside import OutsideEvaluator
from regalia.search.rows import Rows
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


def toolkit_with(game: str, outside: "OutsideNetwork | None") -> Toolkit:
    """The game's toolkit, with the outside network, if there is one, in the place of ours."""
    offer = registry.find(game)
    toolkit = offer.toolkit()
    if outside is None:
        return toolkit

    def evaluator(sample: State, path: Path | None) -> Evaluator:
        rows = Rows(offer.observer(sample).words, offer.notation(sample).actions, sample.players)
        return toolkit.search_with_outside(OutsideEvaluator(outside, rows))

    return replace(
        toolkit, evaluator=evaluator, is_outside=True, finishing_evaluator=None, infer=no_inference
    )


def observer_of(game: Game) -> Observer:
    """An observer that has watched the game so far."""
    return WrappedGame(game).current_observer()
