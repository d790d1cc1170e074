"""Makes a seat that is sure to win want to win soon.

A network gives all won tables the same value, so with it alone a search can mark time for ever.
"""

from typing import Final, final

from mypy_extensions import i64

from regalia.splendor.bots.expansions import ExpansionScript
from regalia.splendor.bots.script import SplendorScript
from regalia.splendor.rules.play.phases import ACTING, PAYING
from regalia.splendor.rules.state import Splendor

# The share of the win that a turn's delay costs. The script's unit of worth takes about a turn.
_A_TURN: Final = 0.015
# More than the script thinks of cards and tokens, so that a finished game always looks best.
_BEYOND_TARGET: Final = 6.0
# However far off the end is, a win must stay better than a loss.
_MOST: Final = 0.45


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
