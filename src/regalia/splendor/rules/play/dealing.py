"""Setting the table up."""

from mypy_extensions import i64

from regalia.core import bits
from regalia.splendor.rules.play.table import ORIENT, ORIENT_SLOTS, SLOTS, Table


def slots_to_lay(table: Table) -> i64:
    """The market's slots that are still empty during the set-up, as a bit set."""
    return (bits.below(SLOTS) | bits.when(table.has(ORIENT), ORIENT_SLOTS)) & ~table.open_slots


def lacks_nobles(table: Table) -> bool:
    return bits.size(table.nobles) <= table.players


def nobles_in_box(table: Table) -> i64:
    """The nobles that have not been laid out, as a bit set of ids, which count from 1."""
    return bits.below(table.noble_count()) << 1 & ~table.nobles
