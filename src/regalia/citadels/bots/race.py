"""How near a seat's coins and cards bring it to a finished city, as inputs for the networks."""

from mypy_extensions import i64

from regalia.citadels.rules.play import building, turn
from regalia.citadels.rules.play.setup import MAX_COST
from regalia.citadels.rules.play.table import Table
from regalia.core import bits
from regalia.core.packing import byte_at, eight
from regalia.search.networks.words import byte_in, capped, flag, half


def _count_by_price(table: Table, seat: i64) -> i64:
    """A byte for each price: how many of the seat's hand cards it could build for that price."""
    cards = building.unbarred_cards(table, seat)
    counts: i64 = 0
    while cards:
        card = bits.lowest(cards)
        # The Factory's discount would make the Secret Vault's price negative.
        price = max(0, building.price(table, seat, card))
        counts += byte_at(price, building.buildable_copies(table, seat, card))
        cards = bits.without_lowest(cards)
    return counts


def _dearest_within(counts: i64, coins: i64) -> i64:
    cost = min(coins, MAX_COST)
    while cost and not byte_in(counts, cost):
        cost -= 1
    return cost


def race_word(table: Table, seat: i64, to_go: i64) -> i64:
    """Eight inputs, which `inputs.py` names. They depend on the seat's secret hand."""
    counts, coins = _count_by_price(table, seat), table.seats[seat].coins
    gathered = turn.gathered_coins(table, seat)
    purse = coins + gathered
    cards: i64 = 0
    affordable: i64 = 0
    spent: i64 = 0
    to_finish: i64 = 0
    for cost in range(1, i64(MAX_COST) + 1):
        for _ in range(byte_in(counts, cost)):
            cards += 1
            spent += cost
            affordable += i64(spent <= purse)
            to_finish += bits.when(cards <= to_go, cost)
    return eight(
        _dearest_within(counts, coins),
        _dearest_within(counts, purse),
        _dearest_within(counts, purse + gathered),
        2 * min(affordable, 3),
        max(0, to_go - cards),
        half(capped(to_finish - coins)),
        flag(to_go <= 1 and affordable >= to_go),
        flag(to_go <= 3 and affordable >= to_go),
    )
