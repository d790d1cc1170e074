"""A table with its seats' memory."""

from typing import final

from mypy_extensions import i64

from regalia.citadels import moves
from regalia.citadels.memory import Memory
from regalia.citadels.state import Citadels
from regalia.core.referee import Event, Referee


@final
class CitadelsReferee(Referee):
    def __init__(self, state: Citadels) -> None:
        super().__init__(state)
        self.table = state
        self.memory = Memory(state)

    def settle(self) -> None:
        """Brings a table that was set up by hand to its next move."""
        self.table.watcher = self.memory
        self.table.settle()
        self.table.watcher = None

    def play(self, move: i64) -> None:
        # The watcher is attached only for the move, so that the two form no cycle.
        self.memory.revealed = move == moves.EXPOSE
        self.table.watcher = self.memory
        self.table.apply_unchecked(move)
        self.table.watcher = None
        self.revealed = self.memory.revealed

    def narrate(self, move: i64) -> list[Event]:
        events: list[Event] = []
        self.memory.events = events
        self.play(move)
        self.memory.events = None
        return events

    def copy(self) -> "CitadelsReferee":
        twin = CitadelsReferee(self.table.clone())
        twin.memory.copy_from(self.memory)
        twin.revealed = self.revealed
        return twin
