"""What a game's folder under `bots` provides."""

from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module

from regalia.bots.evaluator import Evaluator


@dataclass(frozen=True)
class Knowledge:
    # `greedy` plays the move that this gives the highest logit.
    script: Callable[[], Evaluator]
    evaluator: Callable[[], Evaluator]
    # Simulations a move for each level below `master`, which has only a time limit.
    nodes: dict[str, int]
    # How many worlds of its belief `greedy` averages the script over.
    script_worlds: int = 1


def knowledge_of(game: str) -> Knowledge:
    knowledge: Knowledge = import_module(f"regalia.bots.{game}").KNOWLEDGE
    return knowledge
