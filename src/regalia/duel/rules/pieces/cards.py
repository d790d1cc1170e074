"""The jewel cards and the royals, in tables indexed by their public ids."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from regalia.jewels import gems
from regalia.jewels.decks import by_card

# A row starts with its cards' bonus. Each card is points:crowns:cost, with the cost in white, blue,
# green, red, black and pearls, and then its ability or `double`. Ids count on from 1.
_ROWS: Final = (
    # Level 1
    "white 0:0:000220:take_gem 0:0:011110 0:0:022001:extra_turn 0:1:030000 1:0:002300",
    "blue 0:0:002201:extra_turn 0:0:101110 0:0:200020:take_gem 0:1:003000 1:0:000230",
    "green 0:0:000221:extra_turn 0:0:110110 0:0:220000:take_gem 0:1:000300 1:0:300020",
    "red 0:0:022000:take_gem 0:0:111010 0:0:200021:extra_turn 0:1:000030 1:0:230000",
    "black 0:0:002200:take_gem 0:0:111100 0:0:220001:extra_turn 0:1:300000 1:0:023000",
    "joker 0:1:400001 1:0:000041 1:0:020211 1:0:202011",
    "none 3:0:000401",
    # Level 2
    "white 1:0:040300:steal 1:0:052000:double 2:0:400021:privilege 2:1:002221",
    "blue 1:0:004030:steal 1:0:005200:double 2:0:240001:privilege 2:1:200221",
    "green 1:0:000520:double 1:0:300400:steal 2:0:024001:privilege 2:1:220021",
    "red 1:0:030040:steal 1:0:200050:double 2:0:002401:privilege 2:1:222001",
    "black 1:0:403000:steal 1:0:520000:double 2:0:000241:privilege 2:1:022201",
    "joker 0:2:006001 0:2:060001 2:0:006001",
    "none 5:0:060001",
    # Level 3
    "white 3:2:030531 4:0:620020",
    "blue 3:2:303051 4:0:262000",
    "green 3:2:530301 4:0:026200",
    "red 3:2:053031 4:0:002620",
    "black 3:2:305301 4:0:200260",
    "joker 0:3:000080 3:0:000800:extra_turn",
    "none 6:0:800000",
)

CARDS: Final = 67
# Levels count from 0 in the engine, and each has one deck.
LEVELS: Final = 3
FIRST: Final = vec[i64]([1, 31, 55, CARDS + 1])

BONUS_NAMES: Final = ("white", "blue", "green", "red", "black", "joker", "none")
JOKER: Final = 5
NO_BONUS: Final = 6

ABILITIES: Final = ("none", "extra_turn", "take_gem", "privilege", "steal")
NO_ABILITY: Final = 0
EXTRA_TURN: Final = 1
TAKE_GEM: Final = 2
PRIVILEGE: Final = 3
STEAL: Final = 4

ROYALS: Final = 4
ALL_ROYALS: Final = 0b11110
ROYAL_POINTS: Final = vec[i64]([0, 2, 2, 2, 3])
ROYAL_ABILITY: Final = vec[i64]([NO_ABILITY, STEAL, EXTRA_TURN, PRIVILEGE, NO_ABILITY])


def _read(bonus: str, entry: str) -> list[int]:
    points, crowns, cost, *marks = entry.split(":")
    mark = marks[0] if marks else "none"
    return [
        int(points),
        int(crowns),
        gems.read(cost[: gems.COLOURS] + "0" + cost[gems.COLOURS :]),
        BONUS_NAMES.index(bonus),
        2 if mark == "double" else int(bonus != "none"),
        NO_ABILITY if mark == "double" else ABILITIES.index(mark),
    ]


_PRINTED: Final = [_read(row.split()[0], entry) for row in _ROWS for entry in row.split()[1:]]


def _column(index: int, otherwise: int) -> vec[i64]:
    return by_card([card[index] for card in _PRINTED], otherwise, [otherwise] * LEVELS)


LEVEL: Final = by_card(
    [level for level in range(LEVELS) for _ in range(FIRST[level], FIRST[level + 1])],
    0,
    list(range(LEVELS)),
)
POINTS: Final = _column(0, 0)
CROWNS: Final = _column(1, 0)
# Nobody can afford an empty slot or an unknown card, which spares move generation a test.
COST: Final = _column(2, gems.PRICELESS)
# A colour, JOKER or NO_BONUS.
BONUS: Final = _column(3, NO_BONUS)
BONUS_COUNT: Final = _column(4, 0)
ABILITY: Final = _column(5, NO_ABILITY)

JOKERS: Final = [card for card in range(1, CARDS + 1) if BONUS[card] == JOKER]
# Each joker's place in JOKERS.
JOKER_INDEX: Final = by_card(
    [JOKERS.index(card) if card in JOKERS else 0 for card in range(1, CARDS + 1)], 0, [0] * LEVELS
)
