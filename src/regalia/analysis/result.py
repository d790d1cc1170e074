"""What `regalia.analyse` finds."""

from dataclasses import dataclass

from regalia.search.levels import Proof


@dataclass(frozen=True)
class AnalysedMove:
    move: str
    # The mover's share of the win after it, from 0 to 1.
    chance: float
    visits: int
    # How likely the network is to think of it, before any search.
    prior: float
    # The move and its likeliest sequel. It holds no deal, and no move that needs a certain deal.
    line: list[str]
    proven: Proof | None


@dataclass(frozen=True)
class Analysis:
    # By seat. They sum to 1.
    chances: list[float]
    # Every legal move, best first.
    moves: list[AnalysedMove]
    # None once the game is over.
    to_move: int | None
    # How many simulations were run.
    nodes: int
