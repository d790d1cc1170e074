"""What is printed on a character or a district. `play/hooks.py` adds what it does."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from regalia.citadels.rules.pieces.names import (
    CHARACTER_NAMES,
    DISTRICT_NAMES,
    MAX_CARDS,
    MAX_CHARACTERS,
    NONE,
    number_for,
)

# A district's traits: numbers that add up over its owner's city.
EXTRA_DRAWN: Final = 0
EXTRA_KEPT: Final = 1
EXTRA_COINS: Final = 2
EXTRA_INCOME: Final = 3
PURPLE_DISCOUNT: Final = 4
EXTRA_COPIES: Final = 5
EXTRA_SIZE: Final = 6
# Added to rank 8's price for the owner's other districts.
SURCHARGE: Final = 7
GATHERS_WHEN_KILLED: Final = 8
COINS_WHEN_CROWN_MOVES: Final = 9
# These three concern the district itself.
EXTRA_POINTS: Final = 10
IMMUNE: Final = 11
OUTSIDE_LIMIT: Final = 12
# The district offers a way to pay for others, through `list_builds_of`.
PAYS_FOR_BUILDS: Final = 13
TRAITS: Final = 14
UNLIMITED: Final = 99


class CharacterCard:
    def __init__(self, name: str, rank: i64, colour: i64, build_limit: i64) -> None:
        self.name = name
        self.number: i64 = number_for(name, CHARACTER_NAMES, MAX_CHARACTERS)
        self.rank = rank
        self.colour = colour
        self.build_limit = build_limit
        self.income_is_cards = False
        self.allows_repeats = False
        self.shields = False
        # Whether `list_other_builds` or `builds_outside_limit` applies.
        self.bends_building = False
        # Whether `hold_up_turn` and the `on_any_…` hooks apply, in everyone's turns.
        self.meddles = False
        # The index of its behaviour in the register of `play/hooks.py`.
        self.hooks: i64 = NONE


class DistrictCard:
    def __init__(self, name: str, cost: i64, traits: dict[int, int], copies: i64) -> None:
        self.card: i64 = number_for(name, DISTRICT_NAMES, MAX_CARDS)
        self.cost = cost
        self.copies = copies
        self.traits = vec[i64]([traits.get(trait, 0) for trait in range(TRAITS)])
        # The verb of the moves that `use` plays.
        self.verb: i64 = NONE
        self.hooks: i64 = NONE
