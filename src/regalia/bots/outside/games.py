"""How each game is searched with an outside network."""

from collections.abc import Callable

from regalia import registry
from regalia.bots.outside.evaluators import LeafEvaluator, PlayoutEvaluator
from regalia.bots.outside.network import OutsideNetwork
from regalia.core.game import Game, true_state
from regalia.core.observer import Observer
from regalia.core.state import CHANCE, State
from regalia.search.evaluator import Evaluator
from regalia.search.parameters import SearchParameters


def _splendor(network: OutsideNetwork, observer: Observer, actions: int, root: State) -> Evaluator:
    parameters = SearchParameters(
        batch_size=128,
        exploration=0.3,
        first_play_reduction=0.04,
        virtual_loss=0.05,
        visits_per_extra_leaf=16,
        timed_batch_growth=2,
        comeback=0.4,
    )
    evaluator = LeafEvaluator(network, observer, actions, parameters)
    evaluator.cache_name = network.cache_name()
    return evaluator


def _citadels(network: OutsideNetwork, observer: Observer, actions: int, root: State) -> Evaluator:
    parameters = SearchParameters(
        batch_size=48,
        exploration=0.2,
        first_play_reduction=0.005,
        virtual_loss=0.002,
        visits_per_extra_leaf=1,
    )
    return PlayoutEvaluator(network, observer, actions, parameters, root)


_EVALUATORS: dict[str, Callable[[OutsideNetwork, Observer, int, State], Evaluator]] = {
    "splendor": _splendor,
    "citadels": _citadels,
}


def evaluator_at(network: OutsideNetwork, game: str, observer: Observer, root: State) -> Evaluator:
    """For a search from the root, which the observer has watched the game reach."""
    actions = registry.find(game).notation(root).actions
    return _EVALUATORS[game](network, observer, actions, root)


def outside_evaluator(network: OutsideNetwork, game: Game) -> Evaluator:
    """For a search by the seat to move. It keeps none of the game's secrets."""
    return evaluator_at(network, game.name, observer_of(game), true_state(game))


def observer_of(game: Game) -> Observer:
    """An observer that has watched the game so far."""
    state = true_state(game.rewound())
    observer = registry.find(game.name).observer(state)
    for move in game.history:
        if state.actor() != CHANCE:
            observer.note(state)
        state.apply_unchecked(game.move_number(move))
    observer.note(state)
    return observer
