"""Move numbers. They are public, and never change."""

from itertools import combinations
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from regalia.core import bits
from regalia.splendor import gems

# Each kind's first number. A card's or noble's move is that plus its id less one.
TAKE: Final = 0
TAKE_TWO: Final = 25
RESERVE: Final = 30
RESERVE_DECK: Final = 120
BUY: Final = 123
KEEP: Final = 213
PAY: Final = 218
RETURN: Final = 219
NOBLE: Final = 225
PASS: Final = 237
DEAL: Final = 238
DEAL_NOBLE: Final = 328
DEAL_UNKNOWN: Final = 340

# The colours that each take takes: three, two and one different gems, then two alike.
TAKES: Final[list[list[int]]] = [
    list(colours) for size in (3, 2, 1) for colours in combinations(range(gems.COLOURS), size)
] + [[colour, colour] for colour in range(gems.COLOURS)]

TAKEN: Final = vec[i64](
    [gems.pack([colours.count(colour) for colour in range(gems.COLOURS)]) for colours in TAKES]
)


def _different_takes(short_takes: bool) -> list[int]:
    """For each set of piles that are not empty, the takes of different gems that it allows."""
    table = []
    for piles in range(32):
        left = [colour for colour in range(gems.COLOURS) if piles >> colour & 1]
        allowed = 0
        for move, colours in enumerate(TAKES[:TAKE_TWO]):
            is_full = len(colours) == min(3, len(left))
            if set(colours) <= set(left) and (is_full or short_takes):
                allowed |= 1 << move
        table.append(allowed)
    return table


_DIFFERENT_TAKES: Final = vec[i64](_different_takes(False) + _different_takes(True))
_TAKES_OF_SIZE: Final = vec[i64](
    [sum([1 << move for move, take in enumerate(TAKES) if len(take) == size]) for size in range(3)]
)


def legal_takes(bank: i64, short_takes: bool) -> i64:
    """The takes that the bank allows, as a bit set of move numbers."""
    different = _DIFFERENT_TAKES[gems.colours_with(bank, 1) + (32 if short_takes else 0)]
    return different | gems.colours_with(bank, 4) << TAKE_TWO


def takes_that_fit(bank: i64, short_takes: bool, room: i64) -> i64:
    """With room for under three tokens, a full take is as many as fit."""
    takes = legal_takes(bank, True)
    most = min(room, bits.size(gems.colours_with(bank, 1)))
    singles = _TAKES_OF_SIZE[1] * i64(most == 1 or (short_takes and most > 0))
    return takes & (singles | _TAKES_OF_SIZE[2] * i64(room == 2))
