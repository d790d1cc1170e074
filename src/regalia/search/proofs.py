"""A toolkit's questions about forced wins, answered by a game's prover."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Protocol

from regalia.core.state import State
from regalia.search.levels import PROOF_TURNS


class Prover(Protocol):
    # Once it has run out of nodes or time, "no" means only "not proved".
    gave_up: bool

    def wins_by(self, move: int, turns: int, /) -> bool:
        """Whether the mover's move forces a win within so many turns, this one included."""

    def is_won_for(self, seat: int, turns: int, /) -> bool:
        """Whether that seat, which need not be the mover, can force a win from here."""


@dataclass(frozen=True)
class Proofs:
    # Makes a prover from a state, the most nodes that it may visit, and a deadline.
    prover: Callable[[Any, int, float], Prover]
    nodes: int
    quick_nodes: int

    def proves_win(self, state: State, move: int, turns: int) -> bool | None:
        prover = self.prover(state, self.nodes, math.inf)
        return prover.wins_by(move, turns) or (None if prover.gave_up else False)

    def sure_winner(self, state: State) -> int | None:
        for turns in range(1, PROOF_TURNS + 1):
            for seat in range(state.players):
                if self.prover(state, self.quick_nodes, math.inf).is_won_for(seat, turns):
                    return seat
        return None
