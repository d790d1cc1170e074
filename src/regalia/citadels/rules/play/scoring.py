"""Points and tie-breaks."""

from typing import Final

from mypy_extensions import i64

from regalia.citadels.rules.pieces.names import COLOURS, PURPLE, PURPLE_CARDS
from regalia.citadels.rules.play import hooks
from regalia.citadels.rules.play.table import Table
from regalia.core import bits

ALL_COLOURS_POINTS: Final = 3
FIRST_POINTS: Final = 4
COMPLETE_POINTS: Final = 2


def one_of(colour: i64) -> i64:
    return bits.only(8 * colour)


def count_of(colours: i64, colour: i64) -> i64:
    return colours >> 8 * colour & 0xFF


def district_points(table: Table, seat: i64) -> i64:
    player = table.seats[seat]
    total = player.beautified.size
    cards = player.city.kinds()
    while cards:
        card = bits.lowest(cards)
        total += table.setup.cost[card] * player.city.count(card)
        cards = bits.without_lowest(cards)
    return total


def completion_points(table: Table, seat: i64) -> i64:
    if bits.has(table.completed_first, seat):
        return FIRST_POINTS
    return COMPLETE_POINTS if bits.has(table.completed, seat) else 0


def colour_points(colours: i64) -> i64:
    for colour in range(i64(COLOURS)):
        if not count_of(colours, colour):
            return 0
    return ALL_COLOURS_POINTS


def purple_points(table: Table, seat: i64, colours: i64) -> i64:
    total: i64 = 0
    cards = table.seats[seat].purple()
    while cards:
        total += hooks.district(table, bits.lowest(cards)).points(table, seat, colours)
        cards = bits.without_lowest(cards)
    return total


def hand_points(table: Table, seat: i64) -> i64:
    """The points for cards in the hand. They stay secret, and so are 0, until the game is over."""
    total: i64 = 0
    cards = table.seats[seat].hand.kinds() & PURPLE_CARDS if table.is_over else i64(0)
    while cards:
        total += hooks.district(table, bits.lowest(cards)).points_in_hand()
        cards = bits.without_lowest(cards)
    return total


def best_colours(table: Table, seat: i64) -> i64:
    """The city's counts by colour, with a district that takes any colour given its best."""
    player = table.seats[seat]
    colours: i64 = 0
    for colour in range(i64(COLOURS)):
        colours += player.districts_of(colour) * one_of(colour)
    best = colours
    cards = player.purple()
    while cards:
        if hooks.district(table, bits.lowest(cards)).takes_any_colour(table):
            for colour in range(i64(PURPLE)):
                trial = colours - one_of(PURPLE) + one_of(colour)
                if _bonus(table, seat, trial) > _bonus(table, seat, best):
                    best = trial
        cards = bits.without_lowest(cards)
    return best


def _bonus(table: Table, seat: i64, colours: i64) -> i64:
    return colour_points(colours) + purple_points(table, seat, colours)


def score(table: Table, seat: i64) -> i64:
    fixed = district_points(table, seat) + completion_points(table, seat) + hand_points(table, seat)
    if not table.seats[seat].purple():
        # Every bonus needs a purple district.
        return fixed
    return fixed + _bonus(table, seat, best_colours(table, seat))


def tie_break(table: Table, seat: i64) -> i64:
    """A number below 2**32 that orders seats with equal scores."""
    if table.setup.edition.ties_go_to_rank:
        # No two seats share a rank, so the greater set is the one with the highest.
        return table.seats[seat].ranks & table.shown
    return district_points(table, seat) << 20 | table.seats[seat].coins
