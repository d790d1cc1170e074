"""Where each card lies among the network's inputs, and each move among its logits."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from regalia.jewels import gems
from regalia.jewels.holder import NO_CARD
from regalia.splendor.bots.network.colours import ColourOrder
from regalia.splendor.rules.expansions import strongholds
from regalia.splendor.rules.pieces.cards import LEVELS
from regalia.splendor.rules.play import moves
from regalia.splendor.rules.play.table import ORIENT_ROW, ROW, SLOTS
from regalia.splendor.rules.state import Splendor

# With any expansion the Orient's cards follow the others, whether or not it is in play.
WIDE_MARKET: Final = 18

# The logits for taking gems come first, and these say where the next kinds begin. Last come a
# reserve and a buy for each card of the market and of the mover's hand.
_DECK_LOGITS: Final = 30
_RETURN_LOGITS: Final = 33
_OTHER_LOGIT: Final = 39
PLAIN_LOGITS: Final = 40


def market_size(has_expansions: bool) -> i64:
    return WIDE_MARKET if has_expansions else SLOTS


def slot_at(index: i64) -> i64:
    """The slot of the market's nth card."""
    if index < SLOTS:
        return index
    return SLOTS + ROW * (index - SLOTS >> 1) + (index & 1)


def card_at(table: Splendor, index: i64) -> i64:
    slot = slot_at(index)
    return table.market[slot] if slot < len(table.market) else i64(NO_CARD)


def _index_of(table: Splendor, card: i64) -> i64:
    """The card's index among the inputs: the market's cards, and then the mover's reserved ones."""
    slot = table.slot_of(card)
    if slot < 0:
        return market_size(table.expansions != 0) + table.player().place_of(card)
    return slot if slot < SLOTS else SLOTS + ORIENT_ROW * (slot - SLOTS >> 2) + (slot & 1)


def _takes_by_colours() -> vec[i64]:
    table = vec[i64]([0] * 32)
    for move in range(moves.TAKE_TWO):
        table[gems.colours_with(moves.TAKEN[move], 1)] = move
    return table


_TAKE_OF_COLOURS: Final = _takes_by_colours()


def logit_of(table: Splendor, order: ColourOrder, move: i64) -> i64:
    """The move's index among the logits. An expansion's move shares that of a like base move."""
    if move < moves.TAKE_TWO:
        return _TAKE_OF_COLOURS[gems.colours_with(order.of(moves.TAKEN[move]), 1)]
    if move < moves.RESERVE:
        return moves.TAKE_TWO + order.place(move - moves.TAKE_TWO)
    verb, subject = moves.VERB[move], moves.SUBJECT[move]
    if verb == moves.RESERVE or verb == moves.PLACE:
        return PLAIN_LOGITS + 2 * _index_of(table, subject)
    if verb == moves.BUY or verb == moves.FREE or verb == moves.REMOVE:
        return PLAIN_LOGITS + 2 * _index_of(table, subject) + 1
    if verb == moves.RESERVE_DECK:
        return _DECK_LOGITS + (subject if subject < LEVELS else subject - LEVELS)
    if verb == moves.RETURN:
        return _RETURN_LOGITS + (subject if subject == gems.GOLD else order.place(subject))
    if verb == moves.GEM or verb == moves.COPY:
        return moves.TAKE_TWO + order.place(subject)
    if verb == moves.MOVE:
        return PLAIN_LOGITS + 2 * _index_of(table, moves.goal_of(move))
    if verb == moves.CONQUER:
        besieged = strongholds.besieged_card(table, table.player())
        return PLAIN_LOGITS + 2 * _index_of(table, besieged) + 1
    return _OTHER_LOGIT
