"""A state, with what the seats remember and are told."""

from typing import Any, final

from mypy_extensions import i64

from regalia.core.schemas import ToldEvent
from regalia.core.state import State


@final
class Event:
    """Something that happened: what all learn, and what single seats learn besides."""

    def __init__(self, public: ToldEvent, private: dict[int, ToldEvent]) -> None:
        self.public = public
        self.private = private

    def told_to(self, seat: int | None) -> dict[str, Any]:
        if seat is None or seat not in self.private:
            return dict(self.public)
        return {**self.public, **self.private[seat]}


class Referee:
    """Plays moves on a state. Each game extends it with its own memory and events."""

    def __init__(self, state: State) -> None:
        self.state = state
        # Whether the last move showed its maker something hidden.
        self.revealed = False

    def play(self, move: i64) -> None:
        self.state.apply_unchecked(move)

    def narrate(self, move: i64) -> list[Event]:
        """Plays the move, and tells what happened."""
        raise NotImplementedError

    def copy(self) -> "Referee":
        raise NotImplementedError
