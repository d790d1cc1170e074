"""What the bots know of Citadels."""

from regalia.bots.citadels.judge import CitadelsJudge, CitadelsScript
from regalia.bots.knowledge import Knowledge

KNOWLEDGE = Knowledge(
    script=CitadelsScript,
    evaluator=CitadelsJudge,
    nodes={"easy": 4, "medium": 150, "hard": 1200},
    script_worlds=12,
)
