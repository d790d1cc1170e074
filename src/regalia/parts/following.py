"""What a game offers to a companion, which follows a real table from what one seat sees there."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, NotRequired, Protocol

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

    def follow(self, entries: Sequence[Line], lists_moves: bool = True) -> "Follower":
        """A new follower, which has also followed these entries.

        Without `lists_moves` it is quicker, and asks no question where a move or a deal is due.
        """


class Spoken(NamedTuple):
    """An entry as someone wrote it, with the seat whose name they put before it."""

    words: list[str]
    seat: int | None

    @property
    def verb(self) -> str:
        return self.words[0] if self.words else ""


@dataclass(frozen=True)
class Scribe:
    """How people write down a game, for a companion that reads their notes."""

    # The entry's moves in the notation, given each name's seat. It raises IllegalMove only if the
    # words cannot be read.
    spell: Callable[[Game, Spoken, Mapping[str, int]], list[str]]
    # The move that goes without saying before this entry, for a writer in that seat. At the text's
    # end, the entry has no words.
    implied: Callable[[Game, Spoken, int], str | None]
    # Whose entry it is while that seat is to move, or CHANCE if it is nobody's.
    actor: Callable[[str, int], int]
    # The first words of entries that are no moves, and those of them that start a list.
    answers: tuple[str, ...] = ()
    lists: tuple[str, ...] = ()
