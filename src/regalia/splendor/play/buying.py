"""Buying a card. The buyer is offered the payment with the least gold, and may put in more."""

from typing import Final

from mypy_extensions import i64

from regalia.core import bits
from regalia.core.intlist import IntList
from regalia.splendor.pieces import gems
from regalia.splendor.pieces.cards import DECK, DECKS, FIRST, NO_CARD, UNKNOWN, deck_bit
from regalia.splendor.play import moves
from regalia.splendor.play.player import Player
from regalia.splendor.play.table import MOST_SLOTS, SLOTS, Table

# In a set of purchases, the slots come first and then the buyer's reserved cards.
_FIRST_RESERVED: Final = MOST_SLOTS


def legal_purchases(table: Table, player: Player) -> i64:
    """As a bit set that `card_for` reads."""
    purchases: i64 = 0
    for slot in range(i64(SLOTS)):
        purchases |= i64(player.can_afford(table.market[slot])) << slot
    for place in range(player.reserved_count):
        purchases |= i64(player.can_afford(player.reserved[place])) << _FIRST_RESERVED + place
    return purchases


def card_for(table: Table, player: Player, purchase: i64) -> i64:
    if purchase < _FIRST_RESERVED:
        return table.market[purchase]
    return player.reserved[purchase - _FIRST_RESERVED]


def list_unknown_purchases(table: Table, player: Player, out: IntList) -> None:
    """An unknown reserved card may turn out to be any unseen card of its deck."""
    for deck in range(i64(DECKS)):
        if player.place_of(UNKNOWN + deck) >= 0:
            for offset in bits.members(table.unseen[deck]):
                if player.can_afford(FIRST[deck] + offset):
                    out.add(moves.BUY - 1 + FIRST[deck] + offset)


def offer(table: Table, player: Player, card: i64) -> None:
    table.buying = card
    table.payment = player.least_payment(card)
    if player.blind:
        _turn_face_up(table, player, card)


def _turn_face_up(table: Table, player: Player, card: i64) -> None:
    """Naming a blind card to buy it shows it to all."""
    if table.is_unseen(card):
        table.unseen[DECK[card]] ^= deck_bit(card)
        player.reserved[player.place_of(UNKNOWN + DECK[card])] = card
    place = player.place_of(card)
    if place >= 0:
        player.blind &= ~bits.only(place)


def has_payment_choice(table: Table, player: Player) -> bool:
    has_spare_gold = gems.gold(table.payment) < gems.gold(player.tokens)
    return has_spare_gold and gems.without_gold(table.payment) != 0


def keep_gem(table: Table, colour: i64) -> None:
    table.payment += gems.ONE_GOLD - gems.one(colour)


def pay(table: Table, player: Player) -> i64:
    """Gives the buyer the card. Returns the slot that it leaves, or -1 for a reserved one."""
    card = table.buying
    table.give(player, -table.payment)
    table.buying = NO_CARD
    table.payment = 0
    player.gain_card(card)
    slot = table.slot_of(card)
    if slot < 0:
        player.release(player.place_of(card))
    return slot
