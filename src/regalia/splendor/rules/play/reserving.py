"""Reserving a card, from the market or unseen from a deck."""

from typing import Final

from mypy_extensions import i64

from regalia.jewels import gems
from regalia.jewels.holder import MAX_RESERVED
from regalia.splendor.rules.play import moves
from regalia.splendor.rules.play.player import Player
from regalia.splendor.rules.play.table import MOST_SLOTS, Table

# In a set of reserves, the slots come first and then the decks.
_FIRST_DECK: Final[i64] = MOST_SLOTS


def may_reserve(player: Player) -> bool:
    return player.reserved_count < MAX_RESERVED


def gold_to_come(bank: i64, player: Player) -> i64:
    """How much gold reserving could bring before the player's hand is full."""
    return min(gems.gold(bank), MAX_RESERVED - player.reserved_count)


def legal_reserves(table: Table, player: Player) -> i64:
    """The cards and decks that may be reserved from, as a bit set that `move_for` reads."""
    if not may_reserve(player):
        return 0
    return table.open_slots | table.stocked_decks << _FIRST_DECK


def move_for(table: Table, reserve: i64) -> i64:
    if reserve < _FIRST_DECK:
        return moves.reserve(table.market[reserve])
    return moves.reserve_deck(reserve - _FIRST_DECK)


def take_gold(table: Table, player: Player) -> None:
    if gems.gold(table.bank) and (not table.strict_limit or player.room() > 0):
        table.give(player, gems.ONE_GOLD)
