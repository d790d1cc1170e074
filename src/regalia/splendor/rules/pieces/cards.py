"""The cards, in tables indexed by their public ids."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from regalia.core import bits
from regalia.jewels import gems
from regalia.jewels.decks import by_card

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

# The Orient's cards follow, a row for each kind. Each is points:cost:bonuses.
_ORIENT_ROWS: Final = (
    # Level 1
    "0:30000:00000 0:03000:00000 0:00300:00000 0:00030:00000 0:00003:00000",
    "0:30020:00000 0:03200:00000 0:00302:00000 0:02030:00000 0:20003:00000",
    # Level 2
    "0:04300:20000 0:30004:02000 0:40030:00200 0:00403:00020 0:03040:00002",
    "1:02222:10000 1:22022:00100 1:22202:00010",
    "0:43001:00000 0:00431:00000",
    # Level 3
    "0:16300:10000 0:01630:01000 0:00163:00100 0:30016:00010 0:63001:00001",
    "3:00000:10000 3:00000:01000 3:00000:00100 3:00000:00010 3:00000:00001",
)
# What a card does besides its points and bonuses. Each row of the Orient's table is a kind.
KINDS: Final = (
    *("plain", "gold", "copy", "double"),
    *("reserve_noble", "copy_and_free_card", "free_card", "discard"),
)
PLAIN: Final = 0
GOLD_CARD: Final = 1
COPY: Final = 2
DOUBLE: Final = 3
RESERVE_NOBLE: Final = 4
COPY_AND_FREE_CARD: Final = 5
FREE_CARD: Final = 6
DISCARD: Final = 7

# The number of cards in the base game, and with the Orient.
CARDS: Final = 90
ALL_CARDS: Final = 120
FIRST_ORIENT: Final = 91
LEVELS: Final = 3
# Decks count from 0, and the Orient's follow the base game's.
# A deck is a bit set, in which bit k is the card FIRST[deck] + k.
DECKS: Final = 6
FIRST: Final = vec[i64]([1, 41, 71, FIRST_ORIENT, 101, 111, ALL_CARDS + 1])

# The bonus colour of a gold card, and of a copy card until its owner chooses one.
NO_COLOUR: Final = 5


def _printed() -> list[list[int]]:
    """Each card's points, cost, bonuses and kind."""
    base = [
        [int(entry[0]), gems.read(entry[2:]), gems.one(row % gems.COLOURS), PLAIN]
        for row, text in enumerate(_ROWS)
        for entry in text.split()
    ]
    return base + [
        [int(entry[0]), gems.read(entry[2:7]), gems.read(entry[8:]), kind]
        for kind, text in enumerate(_ORIENT_ROWS, 1)
        for entry in text.split()
    ]


def _colour_of(bonuses: i64) -> int:
    return bits.lowest(gems.colours_with(bonuses, 1)) if bonuses else NO_COLOUR


def deck_size(deck: i64) -> i64:
    return FIRST[deck + 1] - FIRST[deck]


_PRINTED: Final = _printed()
_NOTHING: Final = [0] * DECKS

DECK: Final = by_card(
    [deck for deck in range(DECKS) for _ in range(deck_size(deck))], 0, list(range(DECKS))
)
# Levels count from 0 in the engine.
LEVEL: Final = vec[i64]([deck % LEVELS for deck in DECK])
POINTS: Final = by_card([card[0] for card in _PRINTED], 0, _NOTHING)
MOST_POINTS: Final = max(POINTS)
# Nobody can afford an empty slot or an unknown card, which spares move generation a test.
COST: Final = by_card([card[1] for card in _PRINTED], gems.PRICELESS, [gems.PRICELESS] * DECKS)
# What the card takes off later prices, packed like tokens, and the colour of that.
BONUSES: Final = by_card([card[2] for card in _PRINTED], 0, _NOTHING)
BONUS_COLOUR: Final = by_card([_colour_of(card[2]) for card in _PRINTED], 0, _NOTHING)
KIND: Final = by_card([card[3] for card in _PRINTED], PLAIN, _NOTHING)
# A position's hash must never change, so the base decks' unknown cards are hashed as 91 to 93.
HASHED_AS: Final = by_card(
    [card + DECKS * (card > CARDS) for card in range(1, ALL_CARDS + 1)],
    0,
    [CARDS + 1 + deck for deck in range(DECKS)],
)
