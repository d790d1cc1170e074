"""Where Duel's forced wins are looked for, and which of them make fair puzzles.

The prover misses a win that needs a token from the bag, so "not proved" does not mean "fails". A
puzzle is kept only if a real defence is found against each move that it would call wrong.
"""

import math
from collections.abc import Iterator
from itertools import pairwise
from typing import cast

from regalia.core import bits
from regalia.core.game import Game, true_state
from regalia.core.rng import Rng
from regalia.core.state import CHANCE, OVER, legal_in
from regalia.duel.bots.prover import Prover
from regalia.duel.bots.toolkit import PROOF_NODES, TOOLKIT
from regalia.duel.definition import DEFINITION
from regalia.duel.rules.play.phases import ACTING
from regalia.duel.rules.state import Duel
from regalia.parts import racing
from regalia.search.comparing import Search
from regalia.search.evaluator import NO_MOVE, as_int_list
from regalia.search.levels import PROOF_TURNS

# With less progress than this, in points, a win in two turns is too rare to look for.
_LEAST_PROGRESS = 10
_MOST_STEPS = 60_000


def turns_spent(game: Game) -> int:
    """How often the first mover has handed the move over. An extra turn hands nothing over."""
    replayed, movers = game.rewound(), []
    for move in game.history:
        movers.append(replayed.to_move)
        replayed.play(move)
    seats = [seat for seat in [*movers, game.to_move] if seat != CHANCE]
    return sum(one == seats[0] != other for one, other in pairwise(seats))


def _is_late(game: Game) -> bool:
    table = cast(Duel, true_state(game))
    is_start = table.phase == ACTING and game.to_move != game.last_mover
    return is_start and table.progress(table.seat) >= _LEAST_PROGRESS


def late_moments(seed: int) -> Iterator[Game]:
    return iter(racing.moments(DEFINITION, _is_late, seed))


class _Defence:
    """Looks for the rival's moves and the deals that stop a win. It tries one deal of each."""

    def __init__(self, solver: int) -> None:
        self._solver, self._rng, self._steps_left = solver, Rng(1), _MOST_STEPS
        self._known: dict[tuple[int, int], bool] = {}

    def _after(self, table: Duel, move: int) -> Duel:
        after = table.clone()
        after.apply_unchecked(move)
        while after.actor() == CHANCE:
            after.apply_unchecked(after.random_move(self._rng))
        return after

    def covers(self, table: Duel) -> bool:
        """Whether each way through the solver's first turn is either proved or stopped."""
        known = table.clone()
        known.hide_from(self._solver)
        for move in legal_in(table):
            if TOOLKIT.proves_win(known, move, PROOF_TURNS):
                after = self._after(table, move)
                is_covered = after.actor() != self._solver or self.covers(after)
            else:
                is_covered = self._stops(table, move, PROOF_TURNS)
            if not is_covered:
                return False
        return True

    def _stops(self, before: Duel, move: int, turns: int) -> bool:
        self._steps_left -= 1
        if self._steps_left < 0:
            return False
        table = self._after(before, move)
        if table.actor() == OVER:
            return not bits.has(table.winners(), self._solver)
        turns -= before.seat == self._solver != table.seat
        key = (table.fingerprint(), turns)
        if key not in self._known:
            self._known[key] = self._holds(table, turns)
        return self._known[key]

    def _holds(self, table: Duel, turns: int) -> bool:
        legal = legal_in(table)
        if table.seat != self._solver:
            return any(self._stops(table, move, turns) for move in legal)
        if turns == 1:
            prover = Prover(table, PROOF_NODES, math.inf)
            return prover.winning_move(as_int_list(legal), 1) == NO_MOVE and not prover.gave_up
        return all(self._stops(table, move, turns) for move in legal)


def is_fair(game: Game) -> bool:
    table = cast(Duel, true_state(game))
    return _Defence(table.seat).covers(table)


def ease(game: Game, solution: str) -> float | None:
    if not is_fair(game):
        return None
    return Search(game, TOOLKIT, Rng(1)).prior(game.move_number(solution))
