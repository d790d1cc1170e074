"""What a game's folder under `bots` provides."""

from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path

from regalia import registry
from regalia.bots.evaluator import NO_MOVE, Evaluator
from regalia.core.errors import BadPosition
from regalia.core.fields import Field
from regalia.core.game import Game
from regalia.core.intlist import IntList
from regalia.core.state import Belief, State

# The longest forced win that is looked for.
PROOF_TURNS = 2


def _no_proof(state: State, allowed: IntList, turns: int, deadline: float) -> int:
    return NO_MOVE


@dataclass(frozen=True)
class Level:
    # Simulations a move. With none it plays on sight.
    nodes: int
    is_scripted: bool = False
    # The temperature at which it settles for a second or third idea.
    mixing: float = 0.0
    # It takes any win that can be forced in so many turns.
    foresight: int = 1


@dataclass(frozen=True)
class Knowledge:
    # `greedy` plays the move that this gives the highest logit.
    script: Callable[[], Evaluator]
    # For a search from that state, with a network's file or else the shipped one.
    evaluator: Callable[[State, Path | None], Evaluator]
    # Those below `master`, which has only a time limit.
    levels: dict[str, Level]
    # How many worlds of its belief `greedy` averages the script over.
    script_worlds: int = 1
    # A move that wins by force in so many turns, as far as the deadline lets it see, or NO_MOVE.
    winning_move: Callable[[State, IntList, int, float], int] = _no_proof
    # Whether the move wins by force in so many turns; None if the proof was too large.
    proves_win: Callable[[State, int, int], bool | None] = lambda state, move, turns: None
    # The seat that can force a win, if a quick proof finds one.
    sure_winner: Callable[[State], int | None] = lambda state: None
    # A review's simulations for each move, and its samples for each estimate of the chances.
    review_nodes: int = 2000
    review_samples: int = 24

    @property
    def has_proofs(self) -> bool:
        return self.winning_move is not _no_proof


def knowledge_of(game: str) -> Knowledge:
    knowledge: Knowledge = import_module(f"regalia.bots.{game}.knowledge").KNOWLEDGE
    return knowledge


def belief_of_mover(game: Game) -> Belief:
    """It is built from the seat's view alone, so no secret can reach a bot."""
    return registry.find(game.name).belief(Field(game.view(game.to_move), "view", BadPosition))
