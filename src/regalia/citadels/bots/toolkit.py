"""Citadels' script and network, as the bots ask for them."""

from pathlib import Path
from time import perf_counter

from regalia.citadels.bots import inference, running, styles
from regalia.citadels.bots.design import DESIGN
from regalia.citadels.bots.evaluator import (
    CitadelsScript,
    for_network,
    for_outside,
)
from regalia.citadels.bots.ladder import LADDER
from regalia.citadels.bots.oversight import overlook
from regalia.citadels.bots.protocols import PROTOCOLS
from regalia.citadels.formats.cautions import drop_pointless
from regalia.citadels.rules.hidden.determinizer import Determinizer
from regalia.core.rng import Rng
from regalia.core.state import Belief, State
from regalia.search.evaluator import Evaluator
from regalia.search.levels import Level, numbered, with_styles
from regalia.search.networks.files import cached_network, cached_rivals
from regalia.search.toolkit import Toolkit

# Reading the rivals may take this share of a move's time, and weighs so many worlds a simulation.
_INFERENCE_SHARE = 0.15
_WORLDS_A_NODE = 0.6
# The levels as they were rated, without their styles.
RATED_LEVELS = {
    "easy": Level(0, True, 0.93),
    "medium": Level(0, True, 0.6),
    "hard": Level(0, temperature=2.6),
    "expert": Level(6),
} | numbered(
    *(Level(0, True, oversight=share, is_careless=True) for share in (0.75, 0.62, 0.5)),
    *(Level(0, True, oversight=share) for share in (0.28, 0.05)),
    *(Level(0, oversight=share) for share in (0.3, 0.2, 0.01)),
    *(Level(nodes) for nodes in (10, 25, 80, 180)),
)
# From level 1 up: the style's weight, and the oversight with which the level keeps its rating.
_STYLE_TERMS = (
    *((2.0, 0.76), (1.5, 0.57), (1.5, 0.47), (1.5, 0.28), (0.6, 0.13), (1.5, 0.3)),
    *((1.5, 0.17), (0.8, 0.01), (1.2, 0.0), (1.2, 0.0), (1.2, 0.0), (1.2, 0.0)),
)


def network_at(path: Path | None) -> running.CitadelsNetwork:
    return running.shipped() if path is None else cached_network(path, DESIGN, running.from_weights)


def _rivals(path: Path | None) -> running.CitadelsNetwork | None:
    return cached_rivals(path, DESIGN, running.from_weights)


def _evaluator(state: State, path: Path | None) -> Evaluator:
    return for_network(network_at(path), _rivals(path))


def _infer(belief: Belief, path: Path | None, nodes: int, seconds: float, rng: Rng) -> Belief:
    rivals = _rivals(path)
    network = rivals or network_at(path)
    return read_rivals(belief, network, not rivals, nodes, seconds, rng)


def read_rivals(
    belief: Belief, network: object, is_hedged: bool, nodes: int, seconds: float, rng: Rng
) -> Belief:
    """Weights the belief for a search of that size. `network` says how the rivals play."""
    assert isinstance(belief, Determinizer)
    deadline = perf_counter() + _INFERENCE_SHARE * seconds
    worlds = int(_WORLDS_A_NODE * nodes)
    return inference.infer(belief, network, worlds, deadline, rng, is_hedged)


TOOLKIT = Toolkit(
    script=lambda state: CitadelsScript(),
    evaluator=_evaluator,
    levels=with_styles(RATED_LEVELS, LADDER.styles, _STYLE_TERMS),
    likings=styles.likings,
    overlook=overlook,
    drop_pointless=drop_pointless,
    protocols=PROTOCOLS,
    infer=_infer,
    search_with_outside=for_outside,
    first_look=12,
    script_worlds=12,
)
