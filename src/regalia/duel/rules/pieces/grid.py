"""The board's cells, lines and spiral.

A cell is six times its column plus its row. The unused sixth row keeps lines from wrapping, so a
set of cells can be shifted along a line. Cells in rising order are in alphabetical order.
"""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from regalia.core import bits

SIDE: Final = 5
STRIDE: Final = 6
LONGEST_LINE: Final = 3
CELLS: Final = [column * STRIDE + row for column in range(SIDE) for row in range(SIDE)]
ALL_CELLS: Final[i64] = bits.set_of(CELLS)
NAMES: Final = {cell: f"{'abcde'[cell // STRIDE]}{cell % STRIDE + 1}" for cell in CELLS}
NAMED: Final = {name: cell for cell, name in NAMES.items()}

# From a cell to its neighbour: down, up and to the right, to the right, and down and to the right.
STEPS: Final = (1, STRIDE - 1, STRIDE, STRIDE + 1)
# The lines of one cell, then of two, then of three, each in alphabetical order.
LINES: Final[list[list[int]]] = [[cell] for cell in CELLS] + [
    [first + step * place for place in range(length)]
    for length in range(2, LONGEST_LINE + 1)
    for first in CELLS
    for step in STEPS
    if all(first + step * place in NAMES for place in range(length))
]
LINE_CELLS: Final = vec[i64]([bits.set_of(line) for line in LINES])

_SPIRAL: Final = "c3 c4 b4 b3 b2 c2 d2 d3 d4 d5 c5 b5 a5 a4 a3 a2 a1 b1 c1 d1 e1 e2 e3 e4 e5"
# The cells in the order in which they are filled, and each cell's place in that order.
SPIRAL: Final = vec[i64]([NAMED[name] for name in _SPIRAL.split()])
PLACE_IN_SPIRAL: Final = vec[i64](
    [_SPIRAL.split().index(NAMES[cell]) if cell in NAMES else 0 for cell in range(SIDE * STRIDE)]
)
