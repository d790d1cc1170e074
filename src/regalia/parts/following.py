"""What a game offers to a companion, which follows a real table from what one seat sees there."""

from collections.abc import Sequence
from typing import NotRequired, Protocol

from typing_extensions import TypedDict

from regalia.core.game import Game
from regalia.core.record import Line
from regalia.core.schemas import ToldEvent


class Question(TypedDict):
    """What a companion must be told next."""

    kind: str
    # Whole entries; or for a pack, characters and a hand, the names to choose `count` of.
    options: list[str]
    count: int
    seat: NotRequired[int]


class Follower(Protocol):
    @property
    def game(self) -> Game:
        """One whole game that fits all the entries so far."""

    @property
    def events(self) -> Sequence[ToldEvent]: ...

    @property
    def question(self) -> Question | None:
        """None while the seat has an ordinary move to make, and at the end."""

    @property
    def decisions(self) -> list[tuple[int, Game, str]]:
        """For each of the seat's own decisions: its line, the game before it, and its move."""

    @property
    def movers(self) -> list[int]:
        """Who made each entry."""

    def follow(self, entries: Sequence[Line]) -> "Follower":
        """A new follower, which has also followed these entries."""
