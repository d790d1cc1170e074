"""Citadels' script and network, as the bots ask for them."""

from pathlib import Path

from regalia.bots.citadels.evaluator import NetworkEvaluator
from regalia.bots.citadels.model import DESIGN, CitadelsNetwork
from regalia.bots.citadels.script import is_guessing_game
from regalia.bots.citadels.script_evaluator import CitadelsScript
from regalia.bots.levels import Level
from regalia.bots.networks.files import SHIPPED, cached_network
from regalia.bots.search.evaluator import Evaluator
from regalia.bots.toolkit import Toolkit
from regalia.citadels.play import moves
from regalia.citadels.play.state import Citadels
from regalia.core.intlist import IntList
from regalia.core.state import State


def _evaluator(state: State, path: Path | None) -> Evaluator:
    assert isinstance(state, Citadels)
    network = cached_network(path or SHIPPED / "citadels.safetensors", DESIGN, CitadelsNetwork)
    return NetworkEvaluator(network, state)


def _least_temperature(state: State, is_scripted: bool) -> float:
    """Rivals would profit from knowing what a bot picks or names."""
    listed = IntList()
    state.list_moves(listed)
    legal = listed.to_list()
    if is_scripted:
        return 0.35 if moves.verb(legal[0]) in (moves.PICK, moves.SIGN, moves.BRIBE) else 0.0
    return 0.6 if any(map(is_guessing_game, legal)) else 0.0


TOOLKIT = Toolkit(
    script=lambda state: CitadelsScript(),
    evaluator=_evaluator,
    levels=lambda state: {
        "easy": Level(0, True, 0.93),
        "medium": Level(0, True, 0.6),
        "hard": Level(0),
        "expert": Level(50),
    },
    least_temperature=_least_temperature,
    script_worlds=12,
    review_nodes=160,
    review_samples=48,
)
