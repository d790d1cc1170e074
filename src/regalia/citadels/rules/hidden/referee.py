"""A table with its seats' memory."""

from typing import final

from mypy_extensions import i64

from regalia.citadels.rules.hidden.tracker import KnowledgeTracker
from regalia.citadels.rules.play import moves
from regalia.citadels.rules.play.state import Citadels
from regalia.core.referee import Event, Referee


@final
class CitadelsReferee(Referee):
    def __init__(self, state: Citadels) -> None:
        super().__init__(state)
        self.table = state
        self.memory = KnowledgeTracker(state)

    def settle(self) -> None:
        """Brings a table that was set up by hand to its next move."""
        self.table.listener = self.memory
        self.table.settle()
        self.table.listener = None

    def play(self, move: i64) -> None:
        # The listener is attached only for the move, so that the two form no cycle.
        self.memory.revealed = move == moves.EXPOSE
        self.table.listener = self.memory
        self.table.apply_unchecked(move)
        self.table.listener = None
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
