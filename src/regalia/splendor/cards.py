"""The 90 cards and 12 nobles, in tables indexed by their public ids."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from regalia.splendor import gems

# Each is points:cost, with the cost in white, blue, green, red and black.
# A row holds one bonus colour, in that same order. Ids count on from 1.
_ROWS: Final = (
    # Level 1
    "0:00021 0:01111 0:01211 0:02002 0:02201 0:03000 0:31001 1:00400",
    "0:00003 0:00202 0:01310 0:10002 0:10111 0:10121 0:10220 1:00040",
    "0:00030 0:01022 0:02020 0:11011 0:11012 0:13100 0:21000 1:00004",
    "0:02100 0:10013 0:11101 0:20020 0:20102 0:21101 0:30000 1:40000",
    "0:00131 0:00210 0:00300 0:11110 0:12110 0:20200 0:22010 1:04000",
    # Level 2
    "1:00322 1:23030 2:00050 2:00053 2:00142 3:60000",
    "1:02230 1:02303 2:05000 2:20014 2:53000 3:06000",
    "1:23002 1:30230 2:00500 2:05300 2:42001 3:00600",
    "1:03023 1:20023 2:00005 2:14200 2:30005 3:00060",
    "1:30302 1:32200 2:00530 2:01420 2:50000 3:00006",
    # Level 3
    "3:03353 4:00007 4:30036 5:30007",
    "3:30335 4:63003 4:70000 5:73000",
    "3:53033 4:07000 4:36300 5:07300",
    "3:35303 4:00700 4:03630 5:00730",
    "3:33530 4:00070 4:00363 5:00073",
)
_NOBLES: Final = "00044 00333 00440 03330 04400 30033 33003 33300 40004 44000 03303 40040"

CARDS: Final = 90
LEVELS: Final = 3
BASE_NOBLES: Final = 10
ALL_NOBLES: Final = 12
NOBLE_POINTS: Final = 3

NO_CARD: Final = 0
# UNKNOWN + level stands for a reserved card that was not seen. Levels count from 0 in the engine.
UNKNOWN: Final = 91


def _read_cost(digits: str) -> int:
    return gems.pack([int(digit) for digit in digits])


def _table(column: list[int], for_no_card: int, for_unknown: list[int]) -> vec[i64]:
    entries = [for_no_card, *column, *for_unknown]
    return vec[i64](entries)


_ENTRIES: Final = [(row, entry) for row, text in enumerate(_ROWS) for entry in text.split()]
# Nobody can afford an empty slot or an unknown card, which spares move generation a test.
_PRICELESS: Final = 50 * gems.ONE_OF_EACH

LEVEL: Final = _table([row // gems.COLOURS for row, _ in _ENTRIES], 0, [0, 1, 2])
BONUS: Final = _table([row % gems.COLOURS for row, _ in _ENTRIES], 0, [0, 0, 0])
POINTS: Final = _table([int(entry[0]) for _, entry in _ENTRIES], 0, [0, 0, 0])
COST: Final = _table([_read_cost(entry[2:]) for _, entry in _ENTRIES], _PRICELESS, [_PRICELESS] * 3)
# A deck is a bit set, in which bit k is the card FIRST[level] + k.
FIRST: Final = vec[i64]([1, 41, 71, CARDS + 1])

NOBLE_NEEDS: Final = vec[i64]([_PRICELESS] + [_read_cost(digits) for digits in _NOBLES.split()])


def _nobles_by_bonus() -> vec[i64]:
    table = vec[i64]([0] * (gems.COLOURS * 32))
    for colour in range(gems.COLOURS):
        for owned in range(32):
            for noble in range(1, ALL_NOBLES + 1):
                if gems.count(NOBLE_NEEDS[noble], colour) <= owned:
                    table[colour * 32 + owned] |= 1 << noble
    return table


_NOBLES_CONTENT: Final = _nobles_by_bonus()


def nobles_met(bonuses: i64) -> i64:
    """The nobles that these bonuses satisfy, as a bit set of ids."""
    met: i64 = -1
    for colour in range(i64(gems.COLOURS)):
        met &= _NOBLES_CONTENT[colour * 32 + gems.count(bonuses, colour)]
    return met


def deck_bit(card: i64) -> i64:
    one: i64 = 1
    return one << card - FIRST[LEVEL[card]]


def whole_deck(level: i64) -> i64:
    one: i64 = 1
    return (one << FIRST[level + 1] - FIRST[level]) - 1
