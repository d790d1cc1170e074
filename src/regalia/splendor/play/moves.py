"""Move numbers. They are public, and never change."""

from itertools import combinations
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from regalia.splendor.pieces import gems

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
