"""What a game's folder under `analysis` provides."""

from collections.abc import Callable
from dataclasses import dataclass

from regalia.analysis.result import Proof
from regalia.analysis.schemas import MistakeKind, Reason
from regalia.core.game import Game
from regalia.core.state import State
from regalia.search.comparing import Search


@dataclass(frozen=True)
class Analyst:
    # What a move does for its player.
    explain: Callable[[Game, str], Reason]
    # Why the first line is worse than the second, and what kind of mistake that is.
    contrast: Callable[[Search, list[int], list[int]], tuple[Reason, MistakeKind]]
    # Those of the moves that can be proved by the deadline, the quickest win first.
    prove: Callable[[Search, list[int], float], dict[int, Proof]]
    # Whether the move wins by force within so many turns; None if the proof was too large.
    proves_win: Callable[[State, int, int], bool | None]
    # Whether the seat to move knows something that the others do not.
    has_secrets: Callable[[Game], bool]
    # The visits that every move gets. One is enough where a simulation holds little luck.
    first_look: int
    # A review's simulations for any move, and for one that looks worse than the best.
    review_nodes: tuple[int, int]
    # For both moves, where the loss is near what is flagged and a deeper look may change it.
    visits_to_confirm: int
    # For each estimate of the chances.
    review_samples: int
    # Within how many of the solver's turns a puzzle must be won. None is by the round's end.
    puzzle_turns: int | None
