"""Citadels' script and network, as the bots ask for them."""

from pathlib import Path

from regalia.bots.citadels.judge import CitadelsJudge, CitadelsScript
from regalia.bots.citadels.learned import LearnedJudge
from regalia.bots.citadels.model import DESIGN, CitadelsNetwork
from regalia.bots.evaluator import Evaluator
from regalia.bots.knowledge import Knowledge
from regalia.bots.network import cached_network
from regalia.citadels.state import Citadels
from regalia.core.state import State


def _evaluator(state: State, path: Path | None) -> Evaluator:
    assert isinstance(state, Citadels)
    if path is None:
        return CitadelsJudge()
    return LearnedJudge(CitadelsNetwork(cached_network(path, DESIGN)), state)


KNOWLEDGE = Knowledge(
    script=CitadelsScript,
    evaluator=_evaluator,
    nodes={"easy": 4, "medium": 150, "hard": 1200},
    script_worlds=12,
    review_nodes=300,
    review_samples=96,
)
