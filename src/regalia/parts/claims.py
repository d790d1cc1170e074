"""What a game provides so that two of its moves can be compared in words.

Both moves are played on in the same sampled worlds, and each playout is read into a story. The
game lists the facts of a story beside its twin, and `analysis/reasons.py` counts them.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Generic, NamedTuple, Protocol, TypeVar

from regalia.core.schemas import Position
from regalia.core.state import State
from regalia.parts.reasons import Details, MistakeKind, Theme, Wording
from regalia.search.comparing import Search


class Template(NamedTuple):
    """How a kind of fact is said and drawn."""

    theme: Theme
    # A sentence without its subject, which is a move. `{other}` is the move that it is set beside.
    text: str
    # A spot, or an arrow as `source>target`, with spaces between. They take the fact's details and
    # pieces, and `{seat}` for the mover. One that lacks a piece is left out.
    drawing: str = ""


class Fact(NamedTuple):
    """Something that is true of one playout. The code and the details say all that is claimed."""

    code: str
    # How much of the difference between the two playouts it accounts for, about in points. This
    # only chooses among true facts, and may be negative where the other playout makes up for it.
    worth: float
    details: Details
    # What the drawing needs besides. It may differ between playouts.
    pieces: Mapping[str, int | str] = {}


class Story(Protocol):
    @property
    def start(self) -> State:
        """The world in which the playout begins."""

    def moves_for(self, fact: Fact) -> list[int]:
        """The playout's moves and deals, as far as they bear on the fact."""


Told = TypeVar("Told", bound=Story)


@dataclass(frozen=True)
class Claims(Generic[Told]):
    # By code, the facts that speak for the move that leads to them, and those that speak against.
    merits: Mapping[str, Template]
    faults: Mapping[str, Template]
    wording: Wording
    # How many worlds to try first, given the text of the worse move.
    worlds: Callable[[str], int]
    # Plays two lines on in the search's worlds of those numbers, and gives each line's stories.
    stories: Callable[[Search, list[int], list[int], range], tuple[list[Told], list[Told]]]
    # What is true of the first story, where the second is of the other move in the same world.
    facts: Callable[[Told, Told], Iterable[Fact]]
    # Writes one of the search's worlds.
    position: Callable[[Search, State], Position]
    # The kind of mistake, given the text of the move and the theme of its reason.
    kind: Callable[[str, Theme | None], MistakeKind]
