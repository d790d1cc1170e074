"""What a seat remembers of a draft in which it picks twice."""

from typing import Final, final

from mypy_extensions import i64

from regalia.citadels.rules.play.listener import FACE_DOWN
from regalia.citadels.rules.play.table import DRAFT_BITS, Table
from regalia.core import bits

_ENTRY: Final = 0b1111


def entry(drafted: i64, back: i64) -> i64:
    """The entry of `Table.drafted` or `Table.drafters` that is `back` places before the latest."""
    return drafted >> DRAFT_BITS * back & _ENTRY


def length(table: Table) -> i64:
    count: i64 = 0
    while entry(table.drafted, count):
        count += 1
    return count


@final
class DraftMemory:
    """Bit sets of the ranks that the seat did not take. At larger tables they are empty."""

    def __init__(self) -> None:
        # Gone before its first pick, gone between its picks, and passed on after its last.
        self.before: i64 = 0
        self.between: i64 = 0
        self.after: i64 = 0
        # Those that it laid face down itself.
        self.buried: i64 = 0

    def recall(self, table: Table, seat: i64) -> None:
        """Fills the bit sets for `seat`, which must be the seat to move."""
        self.before = self.between = self.after = self.buried = 0
        if table.players >= 4:
            return
        pack = first_pack = last_pack = table.pack
        taken: i64 = 0
        just_buried: i64 = 0
        for back in range(length(table)):
            rank, owner = bits.only(entry(table.drafted, back)), entry(table.drafters, back)
            pack |= rank
            if owner == seat:
                first_pack, last_pack = pack, last_pack or pack
                taken |= rank
                self.buried |= just_buried
            # With three players, chance lays a card down in the middle of the draft.
            is_chosen = table.players == 2 or pack == rank
            just_buried = bits.when(owner == FACE_DOWN and is_chosen, rank)
        others = ~taken & ~self.buried
        self.before = table.setup.all_ranks & ~first_pack
        self.between = first_pack & ~last_pack & others
        self.after = last_pack & others
