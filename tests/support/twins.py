"""For each game, two positions that differ only in seat 1's secrets, and moves that fit both."""

from tests.citadels.tables import position as citadels
from tests.citadels.tables import seat
from tests.duel.tables import position as duel
from tests.splendor.tables import position

TWINS = {
    "splendor": (
        position({}, {"reserved": [50], "blind": [50]}),
        position({}, {"reserved": [51], "blind": [51]}),
        ["take white blue green", "take red red"],
    ),
    "splendor-duel": (
        duel({}, {"reserved": [40], "blind": [40]}),
        duel({}, {"reserved": [41], "blind": [41]}),
        ["take a1 b1", "take d2 e2"],
    ),
    "citadels": (
        citadels(seat("assassin", 2, "temple"), seat("king", 1, "palace"), seat("merchant")),
        citadels(seat("assassin", 2, "temple"), seat("warlord", 1, "docks"), seat("merchant")),
        ["kill king", "gather coins", "build temple", "end", "gather coins"],
    ),
}
