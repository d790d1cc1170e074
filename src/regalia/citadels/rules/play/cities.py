"""Districts entering and leaving cities, and when a city is complete."""

from typing import Final

from mypy_extensions import i64

from regalia.citadels.rules.pieces.names import card_of
from regalia.citadels.rules.pieces.printed import EXTRA_SIZE
from regalia.citadels.rules.play import hooks
from regalia.citadels.rules.play.listener import ASIDE, EVERYONE, OPEN
from regalia.citadels.rules.play.table import Table
from regalia.core import bits

SIZE_AFTER_BELL: Final = 7


def size_to_complete(table: Table) -> i64:
    return i64(SIZE_AFTER_BELL) if table.bell_rung else table.setup.city_size


def city_size(table: Table, seat: i64) -> i64:
    return table.seats[seat].city.size + table.trait(seat, EXTRA_SIZE)


def is_complete(table: Table, seat: i64) -> bool:
    return city_size(table, seat) >= size_to_complete(table)


def note_completions(table: Table) -> None:
    """Marks the complete cities. If one event completes the first ones, all count as first."""
    is_first = not table.completed
    for seat in range(table.players):
        if not bits.has(table.completed, seat) and is_complete(table, seat):
            table.completed |= bits.only(seat)
            if is_first:
                table.completed_first |= bits.only(seat)
            table.tell("complete", seat)


def value(table: Table, seat: i64, piece: i64) -> i64:
    return table.setup.cost[card_of(piece)] + i64(table.seats[seat].is_beautified(piece))


def place(table: Table, seat: i64, card: i64, is_beautified: bool) -> None:
    table.seats[seat].city.add(card)
    if is_beautified:
        table.seats[seat].beautified.add(card)


def lift(table: Table, seat: i64, piece: i64) -> bool:
    """Takes a district out of a city, and says whether it was beautified."""
    player = table.seats[seat]
    is_beautified = player.is_beautified(piece)
    player.city.remove(card_of(piece))
    if is_beautified:
        player.beautified.remove(card_of(piece))
    return is_beautified


def demolish(table: Table, seat: i64, piece: i64) -> None:
    """Destroys a district. Its card is left aside, for the caller to bury."""
    lift(table, seat, piece)
    table.move_card(card_of(piece), OPEN, ASIDE, EVERYONE)
    hooks.district(table, card_of(piece)).on_destroyed(table)
