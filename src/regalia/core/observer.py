"""The interface that turns what a seat sees into a network's input."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from regalia.core.state import State

# The version of the observations' layout and of the action numbers.
VERSION: Final = 0


@mypyc_attr(allow_interpreted_subclasses=True)
class Observer:
    """Writes what one seat of one game can see, as bytes packed eight to a word."""

    def __init__(self, start: State) -> None:
        self.words: i64 = 0
        # What each seat keeps in mind from earlier moments.
        self.notes = vec[i64]([0] * start.players)

    def clear(self) -> None:
        """Called when the game starts again."""
        for seat in range(len(self.notes)):
            self.notes[seat] = 0

    def note(self, state: State) -> None:
        """Called at each decision."""

    def imagine(self, seat: i64, world: State) -> "Observer":
        """An observer for a world that the seat imagines. Its rivals' real notes are not in it."""
        return self

    def write(self, state: State, seat: i64, out: vec[i64], at: i64) -> None:
        raise NotImplementedError

    def rewrite(self, state: State, seat: i64, out: vec[i64], at: i64) -> None:
        """Like `write`, for a caller that reuses one buffer: unchanged words may be skipped."""
        self.write(state, seat, out, at)
