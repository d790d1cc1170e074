"""Makes a seat that is sure to win want to win soon.

A network gives all won tables the same value, so with it alone a search can mark time for ever.
"""

import math
from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from regalia.core.intlist import IntList
from regalia.search.evaluator import Leaf
from regalia.splendor.bots.expansions import ExpansionScript
from regalia.splendor.bots.script import SplendorScript
from regalia.splendor.rules.play import moves
from regalia.splendor.rules.play.phases import ACTING, PAYING
from regalia.splendor.rules.state import Splendor

# The share of the win that a turn's delay costs. The script's unit of worth takes about a turn.
_A_TURN: Final = 0.015
# More than the script thinks of cards and tokens, so that a finished game always looks best.
_BEYOND_TARGET: Final = 6.0
# However far off the end is, a win must stay better than a loss.
_MOST: Final = 0.45
# Without a search, so many of the moves that the network and the script like best are tried.
_CANDIDATES: Final = 4
_PATIENCE: Final = 0.5
_TRIED: Final = -1e18


@final
class FinishingCost:
    def __init__(self, table: Splendor) -> None:
        self.script = ExpansionScript() if table.expansions else SplendorScript()

    def cost(self, root: Splendor, table: Splendor) -> float:
        """What the root's mover loses by the turns that it has taken since, and still needs."""
        seat = root.seat
        taken = table.round - root.round + i64(table.seat > seat)
        # A turn counts once its gain is in hand, or gems that must go back would seem to be free.
        if table.seat == seat and table.phase != ACTING and table.phase != PAYING:
            taken += 1
        needed = float(table.target) + _BEYOND_TARGET - self.script.worth(table, seat)
        return min(_MOST, _A_TURN * (float(taken) + max(0.0, needed)))


@final
class QuickFinish:
    """Looks one move ahead, for a bot that has too few simulations to search with the cost."""

    def __init__(self, table: Splendor) -> None:
        self.script = ExpansionScript() if table.expansions else SplendorScript()
        self.script.patience = _PATIENCE
        self._after = table.clone()
        self._legal = IntList()
        self._priors = vec[float]()

    def choose(self, leaf: Leaf) -> i64:
        """The index of the candidate that leaves the mover's holdings worth most."""
        table, count = leaf.state, leaf.moves.count
        assert isinstance(table, Splendor)
        while len(self._priors) < count:
            self._priors = append(self._priors, 0.0)
        priors, logits = self._priors, leaf.logits
        for index in range(count):
            priors[index] = logits[index]
        self.script.fill_logits([leaf])
        for index in range(count):
            logits[index] += math.log(priors[index] + 1e-20)
        best: i64 = 0
        highest = _TRIED
        for _candidate in range(min(count, _CANDIDATES)):
            likeliest: i64 = 0
            for index in range(count):
                likeliest = index if logits[index] > logits[likeliest] else likeliest
            logits[likeliest] = _TRIED
            worth = self._worth_after(table, leaf.moves.items[likeliest])
            if worth > highest:
                best, highest = likeliest, worth
        return best

    def _worth_after(self, table: Splendor, move: i64) -> float:
        if not self._after.can_copy(table):
            self._after = table.clone()
        after = self._after
        after.copy_from(table)
        after.apply_unchecked(move)
        if after.phase == PAYING:
            after.list_moves(self._legal)
            if self._legal.find(moves.PAY) >= 0:
                after.apply_unchecked(moves.PAY)
        return self.script.worth(after, table.seat)
