"""What characters, districts and steps can do. A card overrides the hooks that it needs.

The turn calls these hooks and names no card, so a new card changes nothing in this folder.
"""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from regalia.citadels.rules.pieces.names import NONE
from regalia.citadels.rules.pieces.printed import EXTRA_POINTS, CharacterCard, DistrictCard
from regalia.citadels.rules.play.table import Table
from regalia.citadels.rules.play.tasks import StepName, step_index_of
from regalia.core.intlist import IntList
from regalia.core.rng import Rng


class Character(CharacterCard):
    """In these hooks, `table.seat` is whoever plays the character: its holder, or the Witch."""

    def __init__(self, name: str, rank: i64, colour: i64 = NONE, build_limit: i64 = 1) -> None:
        super().__init__(name, rank, colour, build_limit)
        self.hooks = len(_REGISTER.characters)
        _REGISTER.characters = append(_REGISTER.characters, self)

    def on_shown(self, table: Table, holder: i64) -> None:
        """Called when the character is shown, for what its holder gets even when bewitched."""

    def replace_turn(self, table: Table, holder: i64) -> bool:
        """True if the character has put steps of its own in place of a turn."""
        return False

    def on_start(self, table: Table) -> None:
        """Called when its powers become usable."""

    def after_gathering(self, table: Table) -> None:
        pass

    def list_power(self, table: Table, out: IntList) -> None:
        pass

    def use_power(self, table: Table, move: i64) -> None:
        pass

    def list_other_builds(self, table: Table, card: i64, out: IntList) -> None:
        """Lists other ways to build a permitted card that the player has too few coins for."""

    def builds_outside_limit(self, card: i64) -> bool:
        return False

    def may_end(self, table: Table) -> bool:
        return True

    def on_turn_end(self, table: Table) -> None:
        pass

    def on_royal_death(self, table: Table, holder: i64) -> None:
        """Called at the round's end if rank 4 was killed. `holder` held that rank."""

    def hold_up_turn(self, table: Table, holder: i64) -> bool:
        """True if it has added a step that the holder must take right after gathering."""
        return False

    def on_any_build(self, table: Table, seat: i64, is_standing: bool) -> None:
        """Called when a build is paid for, and again once the district stands in a city."""

    def on_any_turn_end(self, table: Table) -> None:
        pass


class District(DistrictCard):
    def __init__(
        self, name: str, cost: i64, traits: dict[int, int] | None = None, copies: i64 = 1
    ) -> None:
        super().__init__(name, cost, traits or {}, copies)
        self.hooks = len(_REGISTER.districts)
        _REGISTER.districts = append(_REGISTER.districts, self)

    def may_enter(self, table: Table, seat: i64) -> bool:
        """Whether it may be built into that city, repeats aside."""
        return True

    def list_uses(self, table: Table, out: IntList) -> None:
        """Lists the moves that it offers its owner during their turn."""

    def list_own_builds(self, table: Table, other_cards: i64, out: IntList) -> None:
        """Lists other ways to pay for this district, when it may be built."""

    def list_builds_of(self, table: Table, card: i64, out: IntList) -> None:
        """Lists the ways that this district, once built, gives to pay for another card."""

    def use(self, table: Table, move: i64) -> None:
        pass

    def on_built(self, table: Table, seat: i64) -> None:
        pass

    def on_destroyed(self, table: Table) -> None:
        pass

    def on_warlord_attack(self, table: Table, owner: i64, card: i64) -> None:
        pass

    def on_turn_end(self, table: Table) -> None:
        pass

    def after_draft(self, table: Table, owner: i64) -> None:
        pass

    def takes_any_colour(self, table: Table) -> bool:
        return False

    def points(self, table: Table, owner: i64, colours: i64) -> i64:
        """Its bonus. `colours` counts the city's districts, a byte for each colour."""
        return self.traits[EXTRA_POINTS]

    def points_in_hand(self) -> i64:
        return 0


STEPS: Final[list["Step"]] = []


class Step(StepName):
    """Something that is still to happen: a question, a draw, or work that needs no answer."""

    def __init__(
        self,
        name: str,
        is_chance: bool = False,
        names_piece: bool = False,
        shows_cards: bool = False,
    ) -> None:
        super().__init__(name, len(STEPS))
        self.is_chance = is_chance
        # Whether its task's number is a piece, and not a count.
        self.names_piece = names_piece
        # Whether it lets its seat look through a hand or the deck.
        self.shows_cards = shows_cards
        STEPS.append(self)
        _REGISTER.steps = append(_REGISTER.steps, self)

    def start(self, table: Table, task: i64) -> bool:
        """Begins the task.

        Returns True to wait for a move, if one is legal, or False if the task is done.
        """
        return True

    def list_moves(self, table: Table, task: i64, out: IntList) -> None:
        pass

    def apply(self, table: Table, task: i64, move: i64) -> None:
        pass

    def random_outcome(self, table: Table, task: i64, rng: Rng) -> i64:
        table.legal.count = 0
        self.list_moves(table, task, table.legal)
        return table.legal.items[rng.below(table.legal.count)]

    def weight(self, table: Table, task: i64, move: i64) -> i64:
        return 1

    def stream(self, table: Table) -> i64:
        """The stream of random numbers that it draws from. Each round has one for characters."""
        return 1 + table.round


@final
class _Register:
    """The table holds only numbers, and finds the hooks here. A `vec` needs no type checks."""

    def __init__(self) -> None:
        self.characters = vec[Character]()
        self.districts = vec[District]()
        self.steps = vec[Step]()


_REGISTER: Final = _Register()


def hooks_of(character: CharacterCard) -> Character:
    return _REGISTER.characters[character.hooks]


def called(table: Table) -> Character:
    """The character whose rank was called."""
    # With the index worked out first, mypyc need not count a reference to the `vec`.
    index = table.setup.character_hooks[table.rank]
    return _REGISTER.characters[index]


def district(table: Table, card: i64) -> District:
    index = table.setup.district_hooks[card]
    return _REGISTER.districts[index]


def step_of(task: i64) -> Step:
    index = step_index_of(task)
    return _REGISTER.steps[index]
