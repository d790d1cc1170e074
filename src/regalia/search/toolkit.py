"""What a game's `bots` folder provides."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from regalia.core.intlist import IntList
from regalia.core.referee import Referee
from regalia.core.rng import Rng
from regalia.core.state import Belief, State
from regalia.search.evaluator import NO_MOVE, Evaluator
from regalia.search.levels import Level, Style
from regalia.search.protocol import RatingProtocol


def _no_proof(state: State, allowed: IntList, turns: int, deadline: float) -> int:
    return NO_MOVE


def no_inference(belief: Belief, path: Path | None, nodes: int, seconds: float, rng: Rng) -> Belief:
    return belief


def _no_oversight(
    belief: Belief, legal: list[int], share: float, rng: Rng
) -> tuple[Belief, list[int]]:
    return belief, legal


@dataclass(frozen=True)
class Toolkit:
    # An evaluator for games like that state's, with a network's file or else the shipped one.
    evaluator: Callable[[State, Path | None], Evaluator]
    # The levels below `master`, which has only a time limit.
    levels: dict[str, Level]
    # `greedy` plays the move that this gives the highest logit. Without it, `greedy` needs a level.
    script: Callable[[State], Evaluator] | None = None
    # From an evaluator that asks a user's network about each leaf, it makes the one to search with.
    search_with_outside: Callable[[Evaluator], Evaluator] = lambda evaluator: evaluator
    # Whether `evaluator` is a user's network, for which a tree needs an observer.
    is_outside: bool = False
    # Returns the belief and the legal moves as they seem to a player who misses the given share of
    # the table.
    overlook: Callable[[Belief, list[int], float, Rng], tuple[Belief, list[int]]] = _no_oversight
    # Removes the moves that the mover can see to gain nothing. It leaves at least one.
    drop_pointless: Callable[[Referee, IntList], None] | None = None
    # Weights the belief by how the rivals have played, for a search of so many nodes and seconds.
    infer: Callable[[Belief, Path | None, int, float, Rng], Belief] = no_inference
    # For a seat that is sure to win: an evaluator that also values how soon.
    finishing_evaluator: Callable[[State, Path | None], Evaluator] | None = None
    # How well each move suits the style, from -1 to 1. It must read only what the mover can see.
    likings: Callable[[State, list[int], Style], list[float]] | None = None
    # The visits that each move gets in an analysis. More are needed where simulations hold luck.
    first_look: int = 1
    # How many worlds of its belief `greedy` averages the script over.
    script_worlds: int = 1
    # A move that wins by force in so many turns, as far as the deadline lets it see, or NO_MOVE.
    winning_move: Callable[[State, IntList, int, float], int] = _no_proof
    # Whether the move wins by force in so many turns; None if the proof was too large.
    proves_win: Callable[[State, int, int], bool | None] = lambda state, move, turns: None
    # The seat that can force a win, if a quick proof finds one.
    sure_winner: Callable[[State], int | None] = lambda state: None
    # The fixed matches by which `regalia rate` places a new bot on the ladder.
    protocols: tuple[RatingProtocol, ...] = ()

    @property
    def has_proofs(self) -> bool:
        return self.winning_move is not _no_proof
