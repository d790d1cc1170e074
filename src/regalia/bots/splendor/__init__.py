"""What the bots know of Splendor."""

from regalia.bots.knowledge import Knowledge
from regalia.bots.splendor.heuristic import SplendorHeuristic

KNOWLEDGE = Knowledge(
    script=SplendorHeuristic,
    evaluator=SplendorHeuristic,
    nodes={"easy": 3, "medium": 120, "hard": 2500},
)
