"""Setting the table up, and the reserved cards that somebody has not seen."""

from mypy_extensions import i64

from regalia.core import bits
from regalia.core.rng import Rng
from regalia.splendor.pieces.cards import DECK, FIRST, UNKNOWN, deck_bit
from regalia.splendor.play.phases import ACTING, LAYING_CARDS, LAYING_NOBLES
from regalia.splendor.play.table import SLOTS, Table


def go_on_setting_up(table: Table) -> None:
    empty_slots = bits.below(SLOTS) & ~table.open_slots
    if empty_slots:
        table.slot = bits.lowest(empty_slots)
        table.phase = LAYING_CARDS
    else:
        table.phase = LAYING_NOBLES if bits.size(table.nobles) <= table.players else ACTING


def nobles_in_box(table: Table) -> i64:
    """As a bit set of ids, which count from 1."""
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
    for other in range(table.players):
        player = table.seats[other]
        for place in range(player.reserved_count):
            card = player.reserved[place]
            if other != seat and card < UNKNOWN and bits.has(player.blind, place):
                table.unseen[DECK[card]] |= deck_bit(card)
                player.reserved[place] = UNKNOWN + DECK[card]
            has_unknowns = has_unknowns or player.reserved[place] >= UNKNOWN
    return has_unknowns
