"""Finds a game's observer."""

from regalia.citadels.learning.observation import CitadelsObserver
from regalia.core.game import Game, true_state
from regalia.core.observer import Observer
from regalia.core.state import CHANCE
from regalia.splendor.learning.observation import SplendorObserver

OBSERVERS: dict[str, type[Observer]] = {"splendor": SplendorObserver, "citadels": CitadelsObserver}


def observer_of(game: Game) -> Observer:
    """One that has watched the game so far."""
    state = true_state(game.rewound())
    observer = OBSERVERS[game.name](state)
    for move in game.history:
        if state.actor() != CHANCE:
            observer.note(state)
        state.apply_unchecked(game.move_number(move))
    observer.note(state)
    return observer
