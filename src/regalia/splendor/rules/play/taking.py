"""Taking gems."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from regalia.core import bits
from regalia.jewels import gems
from regalia.splendor.rules.play.moves import TAKE_TWO, TAKES
from regalia.splendor.rules.play.player import Player
from regalia.splendor.rules.play.table import Table

MOST_TAKEN: Final = 3
# Two alike may be taken only from a pile of at least this many.
PAIR_PILE: Final = 4


def _different_takes(short_takes: bool) -> list[int]:
    """For each set of piles that are not empty, the takes of different gems that it allows."""
    table = []
    for piles in range(32):
        left = [colour for colour in range(gems.COLOURS) if piles >> colour & 1]
        allowed = 0
        for move, colours in enumerate(TAKES[:TAKE_TWO]):
            is_full = len(colours) == min(MOST_TAKEN, len(left))
            if set(colours) <= set(left) and (is_full or short_takes):
                allowed |= 1 << move
        table.append(allowed)
    return table


_DIFFERENT_TAKES: Final = vec[i64](_different_takes(False) + _different_takes(True))
_TAKES_OF_SIZE: Final = vec[i64](
    [sum([1 << move for move, take in enumerate(TAKES) if len(take) == size]) for size in range(3)]
)


def legal_takes(table: Table, player: Player) -> i64:
    """The takes that the player may make, as a bit set of move numbers."""
    if table.strict_limit and player.room() < MOST_TAKEN:
        return _takes_that_fit(table.bank, table.short_takes, player.room())
    return _takes_from(table.bank, table.short_takes)


def pair_colours(bank: i64) -> i64:
    """The colours of which two may be taken, as a bit set."""
    return gems.colours_with(bank, PAIR_PILE)


def pair_piles(bank: i64) -> i64:
    """Packed counts that are above 0 for the colours of which two may be taken."""
    return gems.beyond(bank, PAIR_PILE - 1)


def _takes_from(bank: i64, short_takes: bool) -> i64:
    different = _DIFFERENT_TAKES[gems.colours_with(bank, 1) + (32 if short_takes else 0)]
    return different | pair_colours(bank) << TAKE_TWO


def _takes_that_fit(bank: i64, short_takes: bool, room: i64) -> i64:
    """The takes for a player with room for under three tokens.

    A full take is then as many as fit.
    """
    most = min(room, bits.size(gems.colours_with(bank, 1)))
    singles = _TAKES_OF_SIZE[1] * i64(most == 1 or (short_takes and most > 0))
    return _takes_from(bank, True) & (singles | _TAKES_OF_SIZE[2] * i64(room == 2))


def most_useful_take(wanted: i64, bank: i64) -> i64:
    """How many of the wanted gems one take could bring at most."""
    different = bits.size(gems.colours_with(wanted, 1) & gems.colours_with(bank, 1))
    has_pair = gems.colours_with(wanted, 2) & pair_colours(bank) != 0
    return max(min(different, MOST_TAKEN), 2 * i64(has_pair))
