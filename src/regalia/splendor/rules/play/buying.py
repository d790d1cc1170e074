"""Buying a card."""

from typing import Final

from mypy_extensions import i64

from regalia.core import bits
from regalia.jewels import gems, paying
from regalia.jewels.holder import NO_CARD
from regalia.splendor.rules.pieces.cards import COST
from regalia.splendor.rules.play.player import Player
from regalia.splendor.rules.play.table import MOST_SLOTS, Table

# In a set of purchases, the slots come first and then the buyer's reserved cards.
FIRST_RESERVED: Final[i64] = MOST_SLOTS


def legal_purchases(table: Table, player: Player) -> i64:
    """The cards that the player can afford, as a bit set that `card_for` reads."""
    purchases: i64 = 0
    costs, means = COST, player.means()
    slot_bit: i64 = 1
    for card in table.market:
        purchases += bits.when(gems.shortfall(costs[card], means) <= 0, slot_bit)
        slot_bit += slot_bit
    for place in range(player.reserved_count):
        is_affordable = gems.shortfall(costs[player.reserved[place]], means) <= 0
        purchases |= i64(is_affordable) << FIRST_RESERVED + place
    return purchases


def card_for(table: Table, player: Player, purchase: i64) -> i64:
    if purchase < FIRST_RESERVED:
        return table.market[purchase]
    return player.reserved[purchase - FIRST_RESERVED]


def offer(table: Table, player: Player, card: i64) -> None:
    table.buying = card
    table.payment = player.least_payment(card)
    if player.blind:
        table.turn_face_up(player, card)


def keepable(table: Table, player: Player) -> i64:
    """The colours in the payment for which there is still gold to put in, as a bit set."""
    return paying.keepable(table.payment, gems.gold(player.tokens) + table.card_gold)


def keep_gem(table: Table, player: Player, colour: i64) -> None:
    kept = min(1 + i64(player.has_double_gold), gems.count(table.payment, colour))
    table.payment = paying.keep(table.payment, colour, kept)


def tokens_paid(table: Table) -> i64:
    """The tokens in the payment. Gold cards are used up before gold tokens."""
    return table.payment - min(gems.gold(table.payment), table.card_gold) * gems.ONE_GOLD


def pay(table: Table, player: Player) -> i64:
    """Ends the purchase, and returns its card."""
    card = table.buying
    table.give(player, -tokens_paid(table))
    table.buying = NO_CARD
    table.payment = 0
    return card
