"""The tokens on the board."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from regalia.core import bits
from regalia.core.rng import mix
from regalia.duel.rules.pieces.grid import ALL_CELLS, PLACE_IN_SPIRAL, SPIRAL
from regalia.jewels import gems

EMPTY: Final = -1


@final
@mypyc_attr(acyclic=True)
class Board:
    """A cell holds its token's kind plus one, in three bits. Each bit has its own set of cells."""

    def __init__(self) -> None:
        self.ones: i64 = 0
        self.twos: i64 = 0
        self.fours: i64 = 0
        # The empty cells, by their places in the spiral.
        self.gaps = bits.below(len(SPIRAL))

    def copy_from(self, source: "Board") -> None:
        self.ones = source.ones
        self.twos = source.twos
        self.fours = source.fours
        self.gaps = source.gaps

    def fingerprint(self) -> i64:
        return mix(mix(1, self.ones | self.twos << 30), self.fours)

    def kind_at(self, cell: i64) -> i64:
        """The kind of the cell's token, or EMPTY."""
        code = self.ones >> cell & 1 | (self.twos >> cell & 1) << 1 | (self.fours >> cell & 1) << 2
        return code - 1

    def occupied(self) -> i64:
        return self.ones | self.twos | self.fours

    def cells_with(self, kind: i64) -> i64:
        code = kind + 1
        differing = self.ones ^ -(code & 1) | self.twos ^ -(code >> 1 & 1)
        return ALL_CELLS & ~(differing | self.fours ^ -(code >> 2))

    def takable(self) -> i64:
        """The cells with a gem or a pearl."""
        return self.occupied() ^ self.cells_with(gems.GOLD)

    def tokens_on(self, cells: i64) -> i64:
        """The tokens on those cells, none of which may be empty."""
        tokens: i64 = 0
        while cells:
            tokens += gems.one(self.kind_at(bits.lowest_of_32(cells)))
            cells = bits.without_lowest(cells)
        return tokens

    def next_gap(self) -> i64:
        """The cell onto which the next token from the bag goes."""
        return SPIRAL[bits.lowest_of_32(self.gaps)]

    def put(self, cell: i64, kind: i64) -> None:
        code = kind + 1
        self.ones |= (code & 1) << cell
        self.twos |= (code >> 1 & 1) << cell
        self.fours |= code >> 2 << cell
        self.gaps ^= bits.only(PLACE_IN_SPIRAL[cell])

    def take(self, cells: i64) -> i64:
        """Empties those cells, and returns their tokens."""
        tokens = self.tokens_on(cells)
        self.ones &= ~cells
        self.twos &= ~cells
        self.fours &= ~cells
        while cells:
            self.gaps |= bits.only(PLACE_IN_SPIRAL[bits.lowest_of_32(cells)])
            cells = bits.without_lowest(cells)
        return tokens
