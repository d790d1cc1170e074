"""The Orient: three more decks, whose cards have effects. `pieces/cards.py` lists them."""

from typing import Final

from mypy_extensions import i64

from regalia.core import bits
from regalia.core.intlist import IntList
from regalia.jewels import gems
from regalia.jewels.holder import NO_CARD
from regalia.splendor.rules.pieces.cards import (
    BONUS_COLOUR,
    COPY,
    COPY_AND_FREE_CARD,
    DECK,
    DISCARD,
    DOUBLE,
    FIRST_ORIENT,
    FREE_CARD,
    GOLD_CARD,
    KIND,
    LEVEL,
    LEVELS,
    NO_COLOUR,
)
from regalia.splendor.rules.play import buying, moves
from regalia.splendor.rules.play.player import Player
from regalia.splendor.rules.play.table import ORIENT_ROW, ROW, SLOTS, Table

GOLD_A_CARD: Final = 2
BONUSES_TO_DISCARD: Final = 2
# In a bit set of Orient cards, bit 0 is FIRST_ORIENT. The gold cards are the first five.
_GOLD_CARDS: Final = 0b11111
# `Player.copies` has this many bits for each card. They hold its colour plus one, or 0.
_COLOUR_BITS: Final = 3

# Who may buy what


def is_copy(card: i64) -> bool:
    return KIND[card] == COPY or KIND[card] == COPY_AND_FREE_CARD


def discard_colour(card: i64) -> i64:
    """The colour of the cards that pay for a discard card: the one before its bonus colour."""
    return BONUS_COLOUR[card] - 1 if BONUS_COLOUR[card] else i64(gems.COLOURS - 1)


def lacking_to_discard(player: Player, card: i64) -> i64:
    return max(0, BONUSES_TO_DISCARD - gems.count(player.bonuses, discard_colour(card)))


def allows(player: Player, card: i64) -> bool:
    """Whether the player may buy the card, its price in tokens aside."""
    if KIND[card] == DISCARD:
        return lacking_to_discard(player, card) == 0
    return player.bonuses != 0 or not is_copy(card)


def amend_purchases(table: Table, player: Player, purchases: i64) -> i64:
    """Takes the cards that are not allowed out of the set."""
    for level in range(i64(LEVELS)):
        for column in range(i64(ORIENT_ROW)):
            slot = SLOTS + level * ROW + column
            if bits.has(purchases, slot) and not allows(player, table.market[slot]):
                purchases ^= bits.only(slot)
    for place in range(player.reserved_count):
        if not allows(player, player.reserved[place]):
            purchases &= ~bits.only(buying.FIRST_RESERVED + place)
    return purchases


# Gold cards


def count_gold_cards(player: Player) -> None:
    player.card_gold = GOLD_A_CARD * bits.size(player.orient_cards & _GOLD_CARDS)


def has_idle_gold_card(table: Table) -> bool:
    """Whether a gold card in the payment pays for nothing yet. Then a gem must be kept back."""
    return table.card_gold - GOLD_A_CARD >= gems.gold(table.payment)


def spendable(table: Table, player: Player) -> i64:
    """The gold cards that could still join the payment, as a bit set."""
    if not player.card_gold or has_idle_gold_card(table):
        return 0
    most_gold = gems.total(player.gold_for(player.due(table.buying)))
    return bits.when(table.card_gold < most_gold, _unspent(table, player))


def _unspent(table: Table, player: Player) -> i64:
    return player.orient_cards & _GOLD_CARDS & ~table.spending


def spend(table: Table, card: i64) -> None:
    table.spending |= bits.only(card - FIRST_ORIENT)
    table.card_gold += GOLD_A_CARD


def spend_what_is_needed(table: Table, player: Player) -> None:
    """Adds gold cards until the payment's gold is covered. They are alike, so the first go."""
    while gems.gold(table.payment) > gems.gold(player.tokens) + table.card_gold:
        spend(table, FIRST_ORIENT + bits.lowest(_unspent(table, player)))


def give_up_gold_cards(table: Table, player: Player) -> None:
    while table.spending:
        _give_up(table, player, FIRST_ORIENT + bits.lowest(table.spending))
        table.spending = bits.without_lowest(table.spending)
    table.card_gold = 0


# Copy cards


def colour_of(player: Player, card: i64) -> i64:
    """The colour of an owned card's bonus, or NO_COLOUR."""
    if not is_copy(card):
        return BONUS_COLOUR[card]
    chosen = player.copies >> _copy_shift(card) & bits.below(_COLOUR_BITS)
    return chosen - 1 if chosen else i64(NO_COLOUR)


def _copy_shift(card: i64) -> i64:
    return _COLOUR_BITS * (card - FIRST_ORIENT)


def colours_to_copy(player: Player) -> i64:
    return gems.colours_with(player.bonuses, 1)


def give_colour(player: Player, card: i64, colour: i64) -> None:
    player.copies |= colour + 1 << _copy_shift(card)
    player.add_bonuses(gems.one(colour))


# Nobles and free cards


def claim(table: Table, player: Player, noble: i64) -> None:
    table.nobles &= ~bits.only(noble)
    player.claimed |= bits.only(noble)


def free_slots(table: Table, card: i64) -> i64:
    """The slots from which this card lets its buyer take a free card, as a bit set."""
    if KIND[card] != FREE_CARD and KIND[card] != COPY_AND_FREE_CARD:
        return 0
    row = bits.below(ROW) << ROW * (LEVEL[card] - 1)
    return (row | row << SLOTS) & table.open_slots


# Discarding


def discardable(table: Table, player: Player) -> list[int]:
    """The cards that may be discarded next.

    Copy cards must go first, and a card with one bonus is never paired with one that has two.
    """
    colour, first = discard_colour(table.buying), table.given_up
    owned = [card for card in player.cards() if colour_of(player, card) == colour and card != first]
    copies = [card for card in owned if is_copy(card)]
    if copies or is_copy(first):
        return copies or owned
    singles = [card for card in owned if KIND[card] != DOUBLE]
    if first != NO_CARD:
        return singles
    return owned if len(singles) > 1 else [card for card in owned if KIND[card] == DOUBLE]


def list_discards(table: Table, player: Player, out: IntList) -> None:
    for card in discardable(table, player):
        out.add(moves.DISCARD - 1 + card)


def discard(table: Table, player: Player, card: i64) -> bool:
    """Chooses a card to discard. Once the price is met, the cards leave and it returns True."""
    if table.given_up == NO_CARD and KIND[card] != DOUBLE:
        table.given_up = card
        return False
    if table.given_up != NO_CARD:
        _give_up(table, player, table.given_up)
    _give_up(table, player, card)
    table.given_up = NO_CARD
    return True


def _give_up(table: Table, player: Player, card: i64) -> None:
    if is_copy(card):
        player.add_bonuses(-gems.one(colour_of(player, card)))
        player.copies &= ~(bits.below(_COLOUR_BITS) << _copy_shift(card))
    player.lose_card(card)
    if KIND[card] == GOLD_CARD:
        count_gold_cards(player)
    table.discarded[DECK[card]] |= table.deck_bit(card)
