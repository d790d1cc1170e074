"""For each game, two positions that differ only in seat 1's secrets, and moves that fit both."""

from tests.splendor.tables import position

TWINS = {
    "splendor": (
        position({}, {"reserved": [50], "blind": [50]}),
        position({}, {"reserved": [51], "blind": [51]}),
        ["take white blue green", "take red red"],
    ),
}
