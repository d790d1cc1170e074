"""What a table is waiting for. Hashes and observations hold these numbers, so they stay."""

from typing import Final

from mypy_extensions import i64

# Players decide in the first four, and chance in the next four.
ACTING: Final = 0
PAYING: Final = 1
RETURNING: Final = 2
CHOOSING_NOBLE: Final = 3
REFILLING: Final = 4
RESERVING_BLIND: Final = 5
LAYING_CARDS: Final = 6
LAYING_NOBLES: Final = 7
FINISHED: Final = 8
# The expansions' phases. Chance decides in the first, and players in the rest.
LAYING_CITIES: Final = 9
CHOOSING_CITY: Final = 10
TAKING_GEM: Final = 11
DISCARDING: Final = 12
COPYING: Final = 13
CLAIMING: Final = 14
TAKING_FREE_CARD: Final = 15
FORTIFYING: Final = 16
CONQUERING: Final = 17


def is_decision(phase: i64) -> bool:
    return phase < REFILLING or phase > LAYING_CITIES


def deals_a_card(phase: i64) -> bool:
    return REFILLING <= phase <= LAYING_CARDS
