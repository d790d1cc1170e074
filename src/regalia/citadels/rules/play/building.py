"""Building: what may be built, at what price, and the way from the hand to a city."""

from typing import Final, final

from mypy_extensions import i64

from regalia.citadels.rules.pieces.names import COLOUR, NONE, PURPLE, PURPLE_CARDS
from regalia.citadels.rules.pieces.printed import (
    EXTRA_COPIES,
    OUTSIDE_LIMIT,
    PAYS_FOR_BUILDS,
    PURPLE_DISCOUNT,
)
from regalia.citadels.rules.play import cities, hooks, moves
from regalia.citadels.rules.play.hooks import Step
from regalia.citadels.rules.play.listener import EVERYONE, OPEN
from regalia.citadels.rules.play.moves import offer_each
from regalia.citadels.rules.play.player import Player
from regalia.citadels.rules.play.setup import MAX_COST
from regalia.citadels.rules.play.table import Table
from regalia.citadels.rules.play.tasks import seat_of
from regalia.core import bits
from regalia.core.intlist import IntList


def price(table: Table, seat: i64, card: i64) -> i64:
    cost = table.setup.cost[card]
    return cost - table.trait(seat, PURPLE_DISCOUNT) if COLOUR[card] == PURPLE else cost


def is_outside_limit(table: Table, card: i64) -> bool:
    return table.setup.has_trait(card, OUTSIDE_LIMIT) or hooks.called(table).builds_outside_limit(
        card
    )


def limit_allows(table: Table, card: i64) -> bool:
    limit = table.character().build_limit
    return table.turn.builds < limit or (limit > 0 and is_outside_limit(table, card))


def is_barred_repeat(table: Table, seat: i64, card: i64) -> bool:
    copies = table.seats[seat].city.count(card)
    return copies > 0 and copies > table.trait(seat, EXTRA_COPIES)


def room_for_copies(table: Table, seat: i64, card: i64) -> i64:
    """How many more districts of that name the city may hold, whatever the character."""
    return max(0, 1 + table.trait(seat, EXTRA_COPIES) - table.seats[seat].city.count(card))


def unbarred_cards(table: Table, seat: i64) -> i64:
    """The seat's hand without the repeats that its city cannot take, as a bit set."""
    player = table.seats[seat]
    cards, built = player.hand.kinds(), player.city.kinds()
    if not built & table.setup.with_trait[EXTRA_COPIES]:
        return cards & ~built
    repeats = cards & built
    while repeats:
        if is_barred_repeat(table, seat, bits.lowest(repeats)):
            cards ^= bits.only(bits.lowest(repeats))
        repeats = bits.without_lowest(repeats)
    return cards


def buildable_copies(table: Table, seat: i64, card: i64) -> i64:
    """How many of the seat's hand cards of that name its city could take, the price aside."""
    if COLOUR[card] == PURPLE and not hooks.district(table, card).may_enter(table, seat):
        return 0
    return min(table.seats[seat].hand.count(card), room_for_copies(table, seat, card))


def city_allows(table: Table, card: i64) -> bool:
    if not bits.has(table.player().city.kinds() | PURPLE_CARDS, card):
        return True
    if is_barred_repeat(table, table.seat, card) and not table.character().allows_repeats:
        return False
    return COLOUR[card] != PURPLE or hooks.district(table, card).may_enter(table, table.seat)


def list_ways_to_pay(table: Table, card: i64, other_cards: i64, out: IntList) -> None:
    """`other_cards` is the size of the hand without this card."""
    player = table.player()
    if price(table, table.seat, card) <= player.coins:
        out.add(moves.number(moves.BUILD, card))
    else:
        hooks.called(table).list_other_builds(table, card, out)
    if COLOUR[card] == PURPLE:
        hooks.district(table, card).list_own_builds(table, other_cards, out)
    purple = player.city.kinds() & table.setup.with_trait[PAYS_FOR_BUILDS]
    while purple:
        hooks.district(table, bits.lowest(purple)).list_builds_of(table, card, out)
        purple = bits.without_lowest(purple)


def _candidates(table: Table, player: Player) -> i64:
    """A quick first filter: the hand without the cards that plainly cannot be built now."""
    cards, character, setup = player.hand.kinds(), table.character(), table.setup
    if character.bends_building:
        return cards
    if table.turn.builds >= character.build_limit:
        return cards & setup.with_trait[OUTSIDE_LIMIT]
    if player.city.kinds() & setup.with_trait[PAYS_FOR_BUILDS]:
        return cards
    return cards & (setup.within[min(player.coins, MAX_COST)] | PURPLE_CARDS)


def _is_plain(table: Table, player: Player) -> bool:
    """Whether nothing changes how basic districts are built."""
    traits, character = table.setup.with_trait, table.character()
    has_help = player.city.kinds() & (traits[PAYS_FOR_BUILDS] | traits[EXTRA_COPIES]) != 0
    return not (has_help or character.bends_building or character.allows_repeats)


def list_builds(table: Table, out: IntList) -> None:
    player = table.player()
    hand, cards = player.hand, _candidates(table, player)
    if cards and _is_plain(table, player):
        offer_each(out, moves.BUILD, cards & ~PURPLE_CARDS & ~player.city.kinds())
        cards &= PURPLE_CARDS
    while cards:
        card = bits.lowest(cards)
        cards = bits.without_lowest(cards)
        if limit_allows(table, card) and city_allows(table, card):
            list_ways_to_pay(table, card, hand.size - 1, out)


def break_ground(table: Table, card: i64) -> None:
    """Moves the card to the site. It enters the city after any steps that are pushed later."""
    table.move_card(card, table.seat, OPEN, EVERYONE)
    table.site = card
    if not is_outside_limit(table, card):
        table.turn.builds += 1
    table.push(FINISH, table.seat)


def pay(table: Table, coins: i64) -> None:
    table.player().coins -= coins
    table.turn.spent += coins
    table.tell("pay", table.seat, card=table.site, count=coins)
    for meddler in table.setup.meddlers:
        hooks.hooks_of(meddler).on_any_build(table, table.seat, False)
    table.turn.paid_for_build = True


def build(table: Table, card: i64) -> None:
    coins = price(table, table.seat, card)
    break_ground(table, card)
    pay(table, coins)


def finish(table: Table, seat: i64) -> None:
    card = table.site
    table.site = NONE
    cities.place(table, seat, card, False)
    table.tell("build", seat, card=card)
    if cities.is_complete(table, seat):
        cities.note_completions(table)
    for meddler in table.setup.meddlers:
        hooks.hooks_of(meddler).on_any_build(table, seat, True)
    hooks.district(table, card).on_built(table, seat)


@final
class Finish(Step):
    def start(self, table: Table, task: i64) -> bool:
        if table.site != NONE:
            finish(table, seat_of(task))
        return False


FINISH: Final = Finish("finish-building")
