"""The cards' numbers, by their order here. Move numbers rest on them, so they never change."""

from typing import Final, Literal

from librt.vecs import vec
from mypy_extensions import i64

ColourName = Literal["yellow", "blue", "green", "red", "purple"]
COLOUR_NAMES: Final[tuple[ColourName, ...]] = ("yellow", "blue", "green", "red", "purple")
YELLOW: Final = 0
BLUE: Final = 1
GREEN: Final = 2
RED: Final = 3
PURPLE: Final = 4
COLOURS: Final = 5
NONE: Final = -1

# Each is (name, colour, cost, copies).
BASIC_DISTRICTS: Final[list[tuple[str, int, int, int]]] = [
    ("manor", YELLOW, 3, 5),
    ("castle", YELLOW, 4, 4),
    ("palace", YELLOW, 5, 3),
    ("temple", BLUE, 1, 3),
    ("church", BLUE, 2, 3),
    ("monastery", BLUE, 3, 3),
    ("cathedral", BLUE, 5, 2),
    ("tavern", GREEN, 1, 5),
    ("market", GREEN, 2, 4),
    ("trading-post", GREEN, 2, 3),
    ("docks", GREEN, 3, 3),
    ("harbor", GREEN, 4, 3),
    ("town-hall", GREEN, 5, 2),
    ("watchtower", RED, 1, 3),
    ("prison", RED, 2, 3),
    ("battlefield", RED, 3, 3),
    ("fortress", RED, 5, 2),
]
_PURPLE_DISTRICTS: Final = """
    keep haunted-city laboratory smithy observatory graveyard library school-of-magic great-wall
    dragon-gate university armory lighthouse museum imperial-treasury map-room wishing-well quarry
    poor-house bell-tower factory park hospital throne-room stables framework statue basilica
    monument capitol ivory-tower necropolis gold-mine theater thieves-den secret-vault
""".split()  # noqa: SIM905
DISTRICT_NAMES: Final = [basic[0] for basic in BASIC_DISTRICTS] + _PURPLE_DISTRICTS
BASIC_CARDS: Final = 17
# The number of cards in the first release, on which move numbers and networks depend.
FIRST_CARDS: Final = 53
# A set of districts is one word. The numbers that are still free are for purple ones.
MAX_CARDS: Final = 63
PURPLE_CARDS: Final = (1 << MAX_CARDS) - (1 << BASIC_CARDS)

# A piece names a district in a city. It is the card's number, plus this offset for the beautified
# copy when the city also has a plain one.
BEAUTIFIED: Final = 64

COLOUR: Final = vec[i64](
    [basic[1] for basic in BASIC_DISTRICTS] + [PURPLE] * (MAX_CARDS - BASIC_CARDS)
)
CARDS_OF_COLOUR: Final = vec[i64](
    [
        sum([1 << card for card in range(MAX_CARDS) if COLOUR[card] == colour])
        for colour in range(COLOURS)
    ]
)

CHARACTER_NAMES: Final = """
    assassin witch magistrate thief spy blackmailer magician wizard seer king emperor patrician
    bishop abbot cardinal merchant alchemist trader architect navigator scholar
    warlord diplomat marshal queen artist tax-collector
""".split()  # noqa: SIM905
FIRST_CHARACTERS: Final = 27
MAX_CHARACTERS: Final = 35
MAX_RANK: Final = 9
ROYAL_RANK: Final = 4


def card_of(piece: i64) -> i64:
    return piece & BEAUTIFIED - 1


def number_for(name: str, names: list[str], most: int) -> int:
    """A new name takes the next free number."""
    if name not in names:
        if len(names) == most:
            raise ValueError(f"there is no number left for {name}: all {most} are taken")
        names.append(name)
    return names.index(name)
