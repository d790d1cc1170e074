"""What the board offers.

A haul is the tokens of a line. Many lines give the same haul, and differ only in what they leave
behind. So the bots choose a haul, and take it by the line that leaves the rival least.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from regalia.core import bits
from regalia.duel.bots.outlook import PRIVILEGE_WORTH, Outlook
from regalia.duel.rules.pieces import grid
from regalia.duel.rules.pieces.grid import LINE_CELLS
from regalia.duel.rules.play.board import Board
from regalia.duel.rules.turn import earns_rival_a_privilege
from regalia.jewels import gems

LINES: Final[i64] = len(grid.LINES)
_KEPT_LINES: Final = 8
# A line's three cells. A short line is made up with a number that is no cell.
_NO_CELL: Final = grid.SIDE
_CELLS_OF_LINE: Final = vec[i64](
    [cell for line in grid.LINES for cell in [*line, _NO_CELL, _NO_CELL][:3]]
)
# A haul's key has two bits for each kind's count.
_KEYS: Final = 1 << 14


@final
class BestLines:
    """The few lines that one player would like best, best first."""

    def __init__(self) -> None:
        self.count: i64 = 0
        self.cells = vec[i64]([0] * (_KEPT_LINES + 1))
        self.worths = vec[float]([0.0] * (_KEPT_LINES + 1))

    def offer(self, cells: i64, worth: float) -> None:
        place = self.count
        while place and self.worths[place - 1] < worth:
            self.cells[place], self.worths[place] = self.cells[place - 1], self.worths[place - 1]
            place -= 1
        self.cells[place], self.worths[place] = cells, worth
        self.count = min(self.count + 1, _KEPT_LINES)

    def left_without(self, taken: i64) -> float:
        """The worth of the best line that avoids those cells, mixed with a little of the next."""
        left, weight = 0.0, 0.8
        for place in range(self.count):
            if not self.cells[place] & taken:
                left += weight * self.worths[place]
                if weight < 0.5:
                    return left
                weight = 0.2
        if self.count < _KEPT_LINES:
            return left
        # The lines that were not kept are somewhat worse than the last that was.
        return left + (0.8 if weight > 0.5 else 0.16) * self.worths[_KEPT_LINES - 1]


@final
class Hauls:
    def __init__(self) -> None:
        self.board = Board()
        # All the gems and pearls on the board.
        self.on_board: i64 = 0
        self.own, self.rivals = BestLines(), BestLines()
        # By haul: its tokens, their worth to each player, its best line, and what that leaves.
        self.count: i64 = 0
        self.tokens = vec[i64]([0] * LINES)
        self.worths = vec[float]([0.0] * LINES)
        self.rival_worths = vec[float]([0.0] * LINES)
        self.lines = vec[i64]([0] * LINES)
        self.left = vec[float]([0.0] * LINES)
        # By line that can be taken, its haul.
        self.of_line = vec[i64]([0] * LINES)
        self._by_key = vec[i64]([0] * _KEYS)
        self._cell_keys = vec[i64]([0] * (grid.SIDE * grid.STRIDE))

    def study(self, board: Board, own: Outlook, rival: Outlook) -> None:
        self.board, self.count, self.own.count, self.rivals.count = board, 0, 0, 0
        takable, keys, cells = board.takable(), self._cell_keys, _CELLS_OF_LINE
        self.on_board = board.tokens_on(takable)
        rest = takable
        while rest:
            cell = bits.lowest_of_32(rest)
            rest = bits.without_lowest(rest)
            keys[cell] = bits.only(2 * board.kind_at(cell))
        # The long lines come first, since they are the likeliest to be among the best.
        for line in range(LINES - 1, -1, -1):
            if LINE_CELLS[line] & ~takable:
                continue
            key = keys[cells[3 * line]] + keys[cells[3 * line + 1]] + keys[cells[3 * line + 2]]
            haul = self._by_key[key]
            if haul >= self.count or self.lines[haul] != key:
                haul = self._by_key[key] = self._add(board.tokens_on(LINE_CELLS[line]), own, rival)
                # Until the best lines are chosen, this holds the key, to tell stale entries apart.
                self.lines[haul] = key
            self.of_line[line] = haul
            self.own.offer(LINE_CELLS[line], self.worths[haul])
            self.rivals.offer(LINE_CELLS[line], self.rival_worths[haul])

    def _add(self, tokens: i64, own: Outlook, rival: Outlook) -> i64:
        haul = self.count
        cost = PRIVILEGE_WORTH if earns_rival_a_privilege(tokens) else 0.0
        self.tokens[haul], self.left[haul] = tokens, 1e9
        self.worths[haul] = own.worth_of(tokens) - cost
        self.rival_worths[haul] = rival.worth_of(tokens) - cost
        self.count += 1
        return haul

    def choose_lines(self) -> None:
        """Fills `lines` and `left`. Call it once after `study`."""
        takable = self.board.takable()
        for line in range(LINES):
            if not LINE_CELLS[line] & ~takable:
                haul, left = self.of_line[line], self.rivals.left_without(LINE_CELLS[line])
                if left < self.left[haul]:
                    self.lines[haul], self.left[haul] = line, left

    def best_cell(self, kind: i64, is_before_action: bool) -> i64:
        """The cell from which to take one token of a kind that is on the board.

        It spoils the rival's lines, and before the mover's action it also spares the mover's own.
        """
        cells, best, least = self.board.cells_with(kind), i64(0), 1e9
        while cells:
            cell = bits.lowest_of_32(cells)
            cells = bits.without_lowest(cells)
            cost = self.rivals.left_without(bits.only(cell))
            if is_before_action:
                cost -= 2.0 * self.own.left_without(bits.only(cell))
            if cost < least:
                best, least = cell, cost
        return best

    def deepest(self) -> i64:
        """For each kind, the most tokens of it that one line gives."""
        most: i64 = 0
        for haul in range(self.count):
            most += gems.lacking(self.tokens[haul], most)
        return most
