"""Setting the table up, and the reserved cards that somebody has not seen."""

from mypy_extensions import i64

from regalia.core import bits
from regalia.core.rng import Rng
from regalia.splendor.rules.pieces.cards import DECK, FIRST, UNKNOWN, deck_bit
from regalia.splendor.rules.play.table import ORIENT, ORIENT_SLOTS, SLOTS, Table


def slots_to_lay(table: Table) -> i64:
    """The market's slots that are still empty during the set-up, as a bit set."""
    return (bits.below(SLOTS) | bits.when(table.has(ORIENT), ORIENT_SLOTS)) & ~table.open_slots


def lacks_nobles(table: Table) -> bool:
    return bits.size(table.nobles) <= table.players


def nobles_in_box(table: Table) -> i64:
    """The nobles that have not been laid out, as a bit set of ids, which count from 1."""
    return bits.below(table.noble_count()) << 1 & ~table.nobles


def fill_unknowns(table: Table, rng: Rng) -> None:
    for player in table.seats:
        for place in range(player.reserved_count):
            deck = player.reserved[place] - UNKNOWN
            if deck >= 0:
                offset = rng.member(table.unseen[deck])
                table.unseen[deck] ^= bits.only(offset)
                player.reserved[place] = FIRST[deck] + offset


def hide_from(table: Table, seat: i64) -> bool:
    has_unknowns = False
    for holder in range(table.players):
        player = table.seats[holder]
        for place in range(player.reserved_count):
            if not player.shows_reserved(place, holder == seat):
                card, has_unknowns = player.reserved[place], True
                if card < UNKNOWN:
                    table.unseen[DECK[card]] |= deck_bit(card)
                    player.reserved[place] = UNKNOWN + DECK[card]
    return has_unknowns
