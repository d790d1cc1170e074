"""The three kinds of unit that the rules are made of: characters, districts and steps.

The turn calls the hooks below and names no card. So a new card is a new unit, and no more.
"""

from typing import TYPE_CHECKING, Final, final
from zlib import crc32

from librt.vecs import append, vec
from mypy_extensions import i64

from regalia.citadels.names import CHARACTER_NAMES, DISTRICT_NAMES, NONE
from regalia.core.intlist import IntList
from regalia.core.rng import Rng

if TYPE_CHECKING:
    from regalia.citadels.table import Table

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
# It has `list_builds_of`.
PAYS_FOR_BUILDS: Final = 13
TRAITS: Final = 14
UNLIMITED: Final = 99


class Character:
    """`table.seat` plays the character: its holder, or the Witch."""

    def __init__(self, name: str, rank: i64, colour: i64 = NONE, build_limit: i64 = 1) -> None:
        self.name = name
        self.number: i64 = CHARACTER_NAMES.index(name)
        self.rank = rank
        self.colour = colour
        self.build_limit = build_limit
        self.income_is_cards = False
        self.allows_repeats = False
        self.shields = False
        # Whether `list_other_builds` or `builds_outside_limit` applies.
        self.bends_building = False
        # Whether the last three hooks apply, in everyone's turns.
        self.meddles = False

    def on_shown(self, table: "Table", holder: i64) -> None:
        """What the holder gets even when bewitched."""

    def replace_turn(self, table: "Table", holder: i64) -> bool:
        """True if the character has put steps of its own in place of a turn."""
        return False

    def on_start(self, table: "Table") -> None:
        """Its powers have just become usable."""

    def after_gathering(self, table: "Table") -> None:
        pass

    def list_power(self, table: "Table", out: IntList) -> None:
        pass

    def use_power(self, table: "Table", move: i64) -> None:
        pass

    def list_other_builds(self, table: "Table", card: i64, out: IntList) -> None:
        """Ways to build a permitted card that the stash does not cover."""

    def builds_outside_limit(self, card: i64) -> bool:
        return False

    def may_end(self, table: "Table") -> bool:
        return True

    def on_turn_end(self, table: "Table") -> None:
        pass

    def on_royal_death(self, table: "Table", holder: i64) -> None:
        """At the round's end, a killed rank 4 is shown."""

    def hold_up_turn(self, table: "Table", holder: i64) -> bool:
        """True if it has added a step that the holder must take right after gathering."""
        return False

    def on_any_build(self, table: "Table", seat: i64, is_standing: bool) -> None:
        """Called when a build is paid for, and again once the district stands in a city."""

    def on_any_turn_end(self, table: "Table") -> None:
        pass


class District:
    def __init__(
        self, name: str, cost: i64, traits: dict[int, int] | None = None, copies: i64 = 1
    ) -> None:
        self.card: i64 = DISTRICT_NAMES.index(name)
        self.cost = cost
        self.copies = copies
        self.traits = vec[i64]([(traits or {}).get(trait, 0) for trait in range(TRAITS)])
        # The verb of the moves that `use` plays.
        self.verb: i64 = NONE

    def may_enter(self, table: "Table", seat: i64) -> bool:
        """Whether it may be built into that city, repeats aside."""
        return True

    def list_uses(self, table: "Table", out: IntList) -> None:
        """What it offers from the city of the player whose turn it is."""

    def list_own_builds(self, table: "Table", other_cards: i64, out: IntList) -> None:
        """Other ways to pay for this district, when it may be built."""

    def list_builds_of(self, table: "Table", card: i64, out: IntList) -> None:
        """Other ways that it gives, from the city, to pay for a card that may be built."""

    def use(self, table: "Table", move: i64) -> None:
        pass

    def on_built(self, table: "Table", seat: i64) -> None:
        pass

    def on_destroyed(self, table: "Table") -> None:
        pass

    def on_warlord_attack(self, table: "Table", owner: i64, card: i64) -> None:
        pass

    def on_turn_end(self, table: "Table") -> None:
        pass

    def after_draft(self, table: "Table", owner: i64) -> None:
        pass

    def takes_any_colour(self, table: "Table") -> bool:
        return False

    def points(self, table: "Table", owner: i64, colours: i64) -> i64:
        """Its bonus. `colours` counts the city's districts, a byte for each colour."""
        return self.traits[EXTRA_POINTS]

    def points_in_hand(self) -> i64:
        return 0


STEPS: Final[list["Step"]] = []


class Step:
    """Something that is still to happen: a question, a draw, or work that needs no answer.

    A task is a step with its seat, target and number. All of it is public.
    """

    def __init__(self, name: str, is_chance: bool = False) -> None:
        self.name = name
        self.is_chance = is_chance
        self.index: i64 = len(STEPS)
        self.code: i64 = crc32(name.encode())
        STEPS.append(self)
        _REGISTER.enter(self)

    def start(self, table: "Table", task: i64) -> bool:
        """True to wait for a move, of which there must be one. Otherwise the task is done."""
        return True

    def list_moves(self, table: "Table", task: i64, out: IntList) -> None:
        pass

    def apply(self, table: "Table", task: i64, move: i64) -> None:
        pass

    def random_outcome(self, table: "Table", task: i64, rng: Rng) -> i64:
        table.legal.count = 0
        self.list_moves(table, task, table.legal)
        return table.legal.items[rng.below(table.legal.count)]

    def weight(self, table: "Table", task: i64, move: i64) -> i64:
        return 1

    def stream(self, table: "Table") -> i64:
        """Characters are dealt anew each round, whatever happened in the one before."""
        return 1 + table.round


@final
class _Register:
    """The steps again, in a `vec`, whose items compiled code need not type-check."""

    def __init__(self) -> None:
        self.steps = vec[Step]()

    def enter(self, step: Step) -> None:
        self.steps = append(self.steps, step)


_REGISTER: Final = _Register()


def make_task(step: Step, seat: i64, target: i64, number: i64) -> i64:
    return step.index | seat << 8 | target << 12 | number << 16


def step_of(task: i64) -> Step:
    return _REGISTER.steps[task & 0xFF]


def seat_of(task: i64) -> i64:
    return task >> 8 & 0xF


def target_of(task: i64) -> i64:
    return task >> 12 & 0xF


def number_of(task: i64) -> i64:
    return task >> 16
