"""How near a seat's coins and cards bring it to a finished city, as inputs for the networks."""

from typing import Final

from mypy_extensions import i64

from regalia.citadels.rules.play.table import Table
from regalia.core import bits
from regalia.core.packing import byte_at, eight
from regalia.search.networks.words import byte_in, capped, flag, half

_DEAREST: Final = 6
_GATHERED_COINS: Final = 2


def _count_by_cost(table: Table, seat: i64) -> i64:
    """A byte for each cost: how many different cards the seat could still build."""
    player = table.seats[seat]
    cards = player.hand.kinds() & ~player.city.kinds()
    counts: i64 = 0
    while cards:
        counts += byte_at(table.setup.cost[bits.lowest(cards)], 1)
        cards = bits.without_lowest(cards)
    return counts


def _dearest_within(counts: i64, coins: i64) -> i64:
    cost = min(coins, _DEAREST)
    while cost and not byte_in(counts, cost):
        cost -= 1
    return cost


def race_word(table: Table, seat: i64, to_go: i64) -> i64:
    """It shows the seat's hand. `inputs` names its bytes."""
    counts, coins = _count_by_cost(table, seat), table.seats[seat].coins
    purse = coins + _GATHERED_COINS
    cards: i64 = 0
    affordable: i64 = 0
    spent: i64 = 0
    to_finish: i64 = 0
    for cost in range(1, i64(_DEAREST) + 1):
        for _ in range(byte_in(counts, cost)):
            cards += 1
            spent += cost
            affordable += i64(spent <= purse)
            to_finish += bits.when(cards <= to_go, cost)
    return eight(
        _dearest_within(counts, coins),
        _dearest_within(counts, purse),
        _dearest_within(counts, purse + _GATHERED_COINS),
        2 * min(affordable, 3),
        max(0, to_go - cards),
        half(capped(to_finish - coins)),
        flag(to_go <= 1 and affordable >= to_go),
        flag(to_go <= 3 and affordable >= to_go),
    )
