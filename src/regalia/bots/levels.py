"""The bots by name, and what sets one level apart from another."""

from dataclasses import dataclass

NAMES = ("random", "greedy", "easy", "medium", "hard", "expert", "master")
# The longest forced win that is looked for.
PROOF_TURNS = 2


@dataclass(frozen=True)
class Level:
    # Simulations a move. With none it follows the policy alone.
    nodes: int
    is_scripted: bool = False
    # Above 0 it sometimes plays its second or third choice.
    temperature: float = 0.0
    # It takes any win that can be forced in so many turns.
    foresight: int = 1
