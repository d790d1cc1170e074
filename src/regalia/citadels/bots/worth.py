"""What cards, characters and cities are worth, in coins. A coin is about a point."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from regalia.citadels.rules.pieces.names import (
    BASIC_CARDS,
    CHARACTER_NAMES,
    COLOUR,
    DISTRICT_NAMES,
    MAX_CARDS,
    MAX_CHARACTERS,
    NONE,
    PURPLE,
)
from regalia.citadels.rules.play import building, cities, hooks, turn
from regalia.citadels.rules.play.table import Table
from regalia.core import bits

# What a purple district's effect adds to its cost, early in a game.
_EFFECTS: Final = {
    "keep": 0.5, "haunted-city": 1.5, "laboratory": 1.2, "smithy": 0.8, "observatory": 0.5,
    "library": 1.0, "school-of-magic": 2.5, "dragon-gate": 2.0, "university": 2.0, "museum": 2.5,
    "imperial-treasury": 2.0, "map-room": 2.0, "wishing-well": 1.5, "poor-house": 1.5, "park": 1.5,
    "lighthouse": 1.5, "throne-room": 2.5, "stables": 1.5, "framework": 1.0, "statue": 1.5,
    "basilica": 2.5, "monument": 2.0, "capitol": 2.0, "ivory-tower": 2.5, "gold-mine": 2.5,
}  # fmt: skip
_USUAL_EFFECT: Final = 0.3
_EFFECT: Final = vec[float](
    [0.0] * BASIC_CARDS
    + [_EFFECTS.get(name, _USUAL_EFFECT) for name in DISTRICT_NAMES[BASIC_CARDS:]]
    + [_USUAL_EFFECT] * (MAX_CARDS - len(DISTRICT_NAMES))
)

# A character's worth without its income: for itself, for each coin held, and for an empty hand.
_APPEALS: Final = {
    "assassin": (1.3, 0.12, 0.0), "witch": (0.9, 0.08, 0.0), "magistrate": (1.3, 0.1, 0.0),
    "thief": (1.7, 0.0, 0.0), "spy": (1.0, 0.08, 0.6), "blackmailer": (1.4, 0.06, 0.0),
    "magician": (0.2, 0.03, 2.6), "wizard": (1.3, 0.15, 0.8), "seer": (0.7, 0.15, 0.0),
    "king": (1.0, 0.0, 0.0), "emperor": (1.0, 0.0, 0.3), "patrician": (0.9, 0.0, 0.3),
    "bishop": (0.5, 0.0, 0.0), "abbot": (1.2, -0.1, 0.2), "cardinal": (1.2, -0.1, -0.6),
    "merchant": (1.2, -0.05, 0.0), "alchemist": (0.8, 0.5, -2.0), "trader": (0.4, 0.05, 0.0),
    "architect": (1.0, 0.22, 1.0), "navigator": (2.3, -0.3, 0.6), "scholar": (0.9, 0.15, 1.0),
    "warlord": (0.7, 0.02, 0.0), "diplomat": (0.6, 0.08, 0.0), "marshal": (0.8, 0.15, 0.4),
    "queen": (1.1, -0.05, 0.0), "artist": (0.3, 0.1, 0.3), "tax-collector": (0.8, -0.05, 0.0),
}  # fmt: skip
_USUAL_APPEAL: Final = (1.0, 0.0, 0.0)
_APPEAL: Final = vec[float](
    [part for name in CHARACTER_NAMES for part in _APPEALS.get(name, _USUAL_APPEAL)]
    + list(_USUAL_APPEAL) * (MAX_CHARACTERS - len(CHARACTER_NAMES))
)
_MAGICIAN: Final = CHARACTER_NAMES.index("magician")
_TAX_COLLECTOR: Final = CHARACTER_NAMES.index("tax-collector")


def districts_to_go(table: Table, seat: i64) -> i64:
    return max(0, cities.size_to_complete(table) - cities.city_size(table, seat))


def turns_left(table: Table) -> i64:
    """Estimates the turns left by the districts that the largest city still lacks."""
    fewest: i64 = 9
    for seat in range(table.players):
        fewest = min(fewest, districts_to_go(table, seat))
    return i64(0) if table.completed else fewest


def is_useful(table: Table, seat: i64, card: i64) -> bool:
    """Whether the seat's city could take the card."""
    if COLOUR[card] == PURPLE and not hooks.district(table, card).may_enter(table, seat):
        return False
    return not building.is_barred_repeat(table, seat, card)


def useful_cards(table: Table, seat: i64) -> i64:
    """How many different cards of the seat's secret hand are not barred as repeats."""
    return bits.size(building.unbarred_cards(table, seat))


def built_worth(table: Table, seat: i64, card: i64) -> float:
    """What the district would be worth in that city."""
    owned = table.seats[seat].districts_of(COLOUR[card])
    variety = 0.7 if not owned else 0.25
    return float(table.setup.cost[card]) + _EFFECT[card] + variety


def hand_worth(table: Table, seat: i64, card: i64) -> float:
    """What holding the card is worth, beside the others in that seat's hand."""
    if not table.setup.cost[card]:
        return float(hooks.district(table, card).points_in_hand())
    if not is_useful(table, seat, card):
        return 0.1
    out_of_reach = max(0, building.price(table, seat, card) - table.seats[seat].coins - 3)
    return 0.5 + 0.3 * built_worth(table, seat, card) - 0.2 * float(out_of_reach)


def appeal(table: Table, seat: i64, rank: i64, cards: i64) -> float:
    """A character's worth to a seat that has so many useful cards. The rest is public."""
    character, player = table.setup.cast[rank], table.seats[seat]
    row = character.number * 3
    emptiness = 1.0 if not cards else 0.35 if cards == 1 else 0.0
    worth = _APPEAL[row] + _APPEAL[row + 1] * float(min(player.coins, 8))
    worth += _APPEAL[row + 2] * emptiness
    if character.colour != NONE:
        income = turn.income(table, seat, character.colour)
        worth += float(income) * (0.4 + 0.5 * emptiness if character.income_is_cards else 0.9)
    if character.number == _MAGICIAN:
        worth += 0.3 * float(max(0, _largest_hand(table, seat) - cards - 2))
    elif character.number == _TAX_COLLECTOR:
        worth += 0.8 * float(table.tax_pot)
    to_go = districts_to_go(table, seat)
    if to_go == 1:
        # About to finish: act early or behind a shield, and be able to build.
        worth += 2.5 if rank == 1 else 1.2 if character.shields else 0.0
        worth -= 4.0 if not character.build_limit else 0.0
    elif to_go == 2 and character.shields:
        worth += 0.6
    return worth


def _largest_hand(table: Table, seat: i64) -> i64:
    most: i64 = 0
    for rival in range(table.players):
        if rival != seat:
            most = max(most, table.seats[rival].hand.size)
    return most


def prospects(table: Table, seat: i64, turns: i64) -> float:
    """The seat's score, with what its coins and cards will still become."""
    player = table.seats[seat]
    future = min(1.0, float(turns) / 2.5)
    worth = float(table.score(seat)) + 0.75 * future * float(min(player.coins, 3 + 3 * turns))
    worth += future * 1.1 * float(cities.city_size(table, seat))
    cards = player.hand.kinds()
    share = 0.75 * future
    while cards:
        card = bits.lowest(cards)
        cards = bits.without_lowest(cards)
        if is_useful(table, seat, card):
            worth += share * (0.9 + 0.15 * float(table.setup.cost[card]) + 0.25 * _EFFECT[card])
            share *= 0.8
    cards = player.purple()
    while cards:
        worth += 0.08 * float(turns) * _EFFECT[bits.lowest(cards)]
        cards = bits.without_lowest(cards)
    return worth + (0.6 if table.crown == seat else 0.0)
