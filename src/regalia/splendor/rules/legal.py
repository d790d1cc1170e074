"""Which moves are legal. Most are found as bit sets, from which a random one is quickly drawn."""

from typing import Final

from mypy_extensions import i64

from regalia.core import bits
from regalia.core.intlist import IntList
from regalia.core.rng import Rng
from regalia.jewels import gems
from regalia.jewels.holder import NO_CARD
from regalia.splendor.rules.expansions import cities, orient, strongholds, trading_posts
from regalia.splendor.rules.pieces.cards import FIRST
from regalia.splendor.rules.play import buying, dealing, ending, moves, phases, reserving, taking
from regalia.splendor.rules.play.player import Player
from regalia.splendor.rules.play.table import ORIENT, SLOTS, STRONGHOLDS, Table

# While paying, the choices are the five colours to keep, paying, and then the gold cards.
_PAY: Final = 5
_FIRST_GOLD_CARD: Final = _PAY + 1
_BASE_SLOTS: Final = (1 << SLOTS) - 1
# The takes, and a reserve and a purchase for each slot, deck and reserved card.
_MOST_ACTIONS: Final = 30 + 2 * 18 + 6 + 3


def list_moves(table: Table, out: IntList) -> None:
    out.count = 0
    if table.phase == phases.ACTING:
        _list_actions(table, table.player(), out)
    elif table.phase == phases.FORTIFYING:
        strongholds.list_steps(table, table.player(), out)
    elif table.phase == phases.DISCARDING:
        orient.list_discards(table, table.player(), out)
    else:
        choices = _choices(table)
        while choices:
            out.add(_move_for(table, bits.lowest(choices)))
            choices = bits.without_lowest(choices)


def random_move(table: Table, rng: Rng) -> i64:
    if table.phase == phases.ACTING:
        return _random_action(table, table.player(), rng)
    if table.phase == phases.FORTIFYING:
        return strongholds.random_step(table, table.player(), rng)
    if table.phase == phases.DISCARDING:
        cards = orient.discardable(table, table.player())
        return moves.DISCARD - 1 + cards[rng.below(len(cards))]
    return _move_for(table, rng.member(_choices(table)))


# The turn's action. One bit set holds the takes and then the reserves, and another the purchases.


def _random_action(table: Table, player: Player, rng: Rng) -> i64:
    others, purchases = _takes_and_reserves(table, player), _purchases(table, player)
    count = bits.size(others)
    ticket = rng.below(count + bits.size(purchases))
    if ticket < count:
        return _take_or_reserve(table, bits.nth(others, ticket))
    if not purchases:
        return moves.PASS
    return moves.buy(buying.card_for(table, player, bits.nth(purchases, ticket - count)))


def _list_actions(table: Table, player: Player, out: IntList) -> None:
    others, purchases = _takes_and_reserves(table, player), _purchases(table, player)
    while len(out.items) < _MOST_ACTIONS:
        out.add(0)
    listed, market = out.items, table.market
    count: i64 = 0
    takes, reserves = others & bits.below(moves.RESERVE), others >> moves.RESERVE
    while takes:
        listed[count] = bits.lowest_of_32(takes)
        count += 1
        takes = bits.without_lowest(takes)
    if reserves & _BASE_SLOTS == _BASE_SLOTS:
        for slot in range(i64(SLOTS)):
            listed[count + slot] = moves.RESERVE - 1 + market[slot]
        count += SLOTS
        reserves ^= _BASE_SLOTS
    while reserves:
        listed[count] = reserving.move_for(table, bits.lowest_of_32(reserves))
        count += 1
        reserves = bits.without_lowest(reserves)
    while purchases:
        listed[count] = moves.buy(buying.card_for(table, player, bits.lowest_of_32(purchases)))
        count += 1
        purchases = bits.without_lowest(purchases)
    out.count = count
    if not count:
        out.add(moves.PASS)
    if player.holds_unknown():
        _list_unknown_purchases(table, player, out)


def _list_unknown_purchases(table: Table, player: Player, out: IntList) -> None:
    """Lists a purchase of each affordable card that an unknown reserved card may turn out to be."""
    for card in table.possible_unknowns(player):
        if _can_pay_for(player, card):
            out.add(moves.buy(card))


def _can_pay_for(player: Player, card: i64) -> bool:
    return player.can_afford(card) and orient.allows(player, card)


def _takes_and_reserves(table: Table, player: Player) -> i64:
    reserves = reserving.legal_reserves(table, player)
    if table.has(STRONGHOLDS):
        reserves &= ~strongholds.barred_slots(table, player)
    return taking.legal_takes(table, player) | reserves << moves.RESERVE


def _take_or_reserve(table: Table, action: i64) -> i64:
    if action < moves.RESERVE:
        return action
    return reserving.move_for(table, action - moves.RESERVE)


def _purchases(table: Table, player: Player) -> i64:
    if not table.expansions:
        return buying.legal_purchases(table, player)
    return _purchases_with_expansions(table, player)


def _purchases_with_expansions(table: Table, player: Player) -> i64:
    if player.has_double_gold:
        purchases = trading_posts.purchases_with_double_gold(table, player)
    else:
        purchases = buying.legal_purchases(table, player)
    if table.has(ORIENT):
        purchases = orient.amend_purchases(table, player, purchases)
    if table.has(STRONGHOLDS):
        purchases &= ~strongholds.barred_slots(table, player)
    return purchases


# What follows the action


def has_payment_choice(table: Table, player: Player) -> bool:
    return buying.keepable(table, player) != 0 or orient.spendable(table, player) != 0


def free_slots(table: Table, player: Player) -> i64:
    """The slots from which the effect in progress can take a free card, as a bit set."""
    return orient.free_slots(table, table.effect) & ~strongholds.barred_slots(table, player)


def may_conquer(table: Table, player: Player) -> bool:
    card = strongholds.besieged_card(table, player)
    return card != NO_CARD and _can_pay_for(player, card)


def _choices(table: Table) -> i64:
    """The legal choices in this phase, as a bit set that `_move_for` reads."""
    phase, player = table.phase, table.player()
    if phase == phases.RETURNING:
        return gems.kinds_in(player.tokens)
    if phase == phases.PAYING:
        choices = buying.keepable(table, player) | i64(not orient.has_idle_gold_card(table)) << _PAY
        return choices | orient.spendable(table, player) << _FIRST_GOLD_CARD
    if phase == phases.CHOOSING_NOBLE:
        return ending.visitors(table, player)
    if phase == phases.LAYING_NOBLES:
        return dealing.nobles_in_box(table)
    if phases.deals_a_card(phase):
        return table.unseen[table.dealing_deck()]
    return _choices_of_expansions(table, player)


def _choices_of_expansions(table: Table, player: Player) -> i64:
    phase = table.phase
    if phase == phases.LAYING_CITIES:
        return cities.in_box(table)
    if phase == phases.CHOOSING_CITY:
        return cities.met(table, player)
    if phase == phases.TAKING_GEM:
        return trading_posts.gems_on_offer(table, player)
    if phase == phases.COPYING:
        return orient.colours_to_copy(player)
    if phase == phases.CLAIMING:
        return table.nobles
    if phase == phases.TAKING_FREE_CARD:
        return free_slots(table, player)
    # To conquer, or to decline.
    return bits.when(phase == phases.CONQUERING, 0b11)


def _move_for(table: Table, choice: i64) -> i64:
    phase = table.phase
    if phase == phases.RETURNING:
        return moves.RETURN + choice
    if phase == phases.PAYING:
        return moves.KEEP + choice if choice <= _PAY else moves.SPEND - _FIRST_GOLD_CARD + choice
    if phase == phases.CHOOSING_NOBLE:
        return moves.NOBLE - 1 + choice
    if phase == phases.LAYING_NOBLES:
        return moves.DEAL_NOBLE - 1 + choice
    if phases.deals_a_card(phase):
        return moves.deal(FIRST[table.dealing_deck()] + choice)
    return _move_of_expansions(table, choice)


def _move_of_expansions(table: Table, choice: i64) -> i64:
    phase = table.phase
    if phase == phases.LAYING_CITIES:
        return moves.DEAL_CITY - 1 + choice
    if phase == phases.CHOOSING_CITY:
        return moves.CITY - 1 + choice
    if phase == phases.TAKING_GEM:
        return moves.GEM + choice
    if phase == phases.COPYING:
        return moves.COPY + choice
    if phase == phases.CLAIMING:
        return moves.CLAIM - 1 + choice
    if phase == phases.TAKING_FREE_CARD:
        return moves.FREE - 1 + table.market[choice]
    return moves.CONQUER + choice
