"""Citadels' script and network, as the bots ask for them."""

from pathlib import Path

from regalia.bots.citadels.judge import CitadelsScript
from regalia.bots.citadels.learned import LearnedJudge
from regalia.bots.citadels.model import DESIGN, CitadelsNetwork
from regalia.bots.evaluator import Evaluator
from regalia.bots.knowledge import Knowledge, Level
from regalia.bots.network import SHIPPED, cached_network
from regalia.citadels.state import Citadels
from regalia.core.state import State


def _evaluator(state: State, path: Path | None) -> Evaluator:
    assert isinstance(state, Citadels)
    weights = cached_network(path or SHIPPED / "citadels.safetensors", DESIGN)
    return LearnedJudge(CitadelsNetwork(weights), state)


KNOWLEDGE = Knowledge(
    script=CitadelsScript,
    evaluator=_evaluator,
    levels={
        "easy": Level(0, True, 0.93),
        "medium": Level(0, True, 0.6),
        "hard": Level(0),
        "expert": Level(50),
    },
    script_worlds=12,
    review_nodes=160,
    review_samples=48,
)
