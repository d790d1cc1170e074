"""Citadels' script and network, as the bots ask for them."""

from pathlib import Path
from time import perf_counter

from regalia.citadels.bots import inference, running
from regalia.citadels.bots.design import DESIGN
from regalia.citadels.bots.evaluator import GUESS_TEMPERATURE, NetworkEvaluator
from regalia.citadels.bots.oversight import overlook
from regalia.citadels.bots.script import is_guessing_game
from regalia.citadels.bots.script_evaluator import CitadelsScript
from regalia.citadels.rules.hidden.determinizer import Determinizer
from regalia.citadels.rules.play import moves
from regalia.citadels.rules.play.state import Citadels
from regalia.core.intlist import IntList
from regalia.core.rng import Rng
from regalia.core.state import Belief, State
from regalia.search.evaluator import Evaluator
from regalia.search.levels import Level, numbered
from regalia.search.networks.files import cached_network, cached_rivals
from regalia.search.toolkit import Toolkit

# Reading the rivals may take this share of a move's time, and weighs so many worlds a simulation.
_INFERENCE_SHARE = 0.15
_WORLDS_A_NODE = 0.6
_LEVELS = {
    "easy": Level(0, True, 0.93),
    "medium": Level(0, True, 0.6),
    "hard": Level(0, temperature=2.6),
    "expert": Level(6),
} | numbered(
    *(Level(0, True, oversight=share) for share in (0.75, 0.62, 0.5, 0.28, 0.05)),
    *(Level(0, oversight=share) for share in (0.3, 0.2, 0.01)),
    *(Level(nodes) for nodes in (10, 25, 80, 180)),
)


def _network(path: Path | None) -> running.CitadelsNetwork:
    return running.shipped() if path is None else cached_network(path, DESIGN, running.from_weights)


def _evaluator(state: State, path: Path | None) -> Evaluator:
    assert isinstance(state, Citadels)
    return NetworkEvaluator(
        _network(path), state, cached_rivals(path, DESIGN, running.from_weights)
    )


def _infer(belief: Belief, path: Path | None, nodes: int, seconds: float, rng: Rng) -> Belief:
    assert isinstance(belief, Determinizer)
    rivals = cached_rivals(path, DESIGN, running.from_weights)
    deadline = perf_counter() + _INFERENCE_SHARE * seconds
    worlds = int(_WORLDS_A_NODE * nodes)
    return inference.infer(belief, rivals or _network(path), worlds, deadline, rng, not rivals)


def _least_temperature(state: State, is_scripted: bool) -> float:
    """Rivals would profit from knowing what a bot picks or names."""
    listed = IntList()
    state.list_moves(listed)
    legal = listed.to_list()
    if is_scripted:
        return 0.35 if moves.verb(legal[0]) in (moves.PICK, moves.SIGN, moves.BRIBE) else 0.0
    return GUESS_TEMPERATURE if any(map(is_guessing_game, legal)) else 0.0


TOOLKIT = Toolkit(
    script=lambda state: CitadelsScript(),
    evaluator=_evaluator,
    levels=_LEVELS,
    overlook=overlook,
    infer=_infer,
    least_temperature=_least_temperature,
    first_look=12,
    script_worlds=12,
)
