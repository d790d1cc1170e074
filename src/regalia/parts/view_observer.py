"""The observer for a game that has none of its own. It writes the seat's view as JSON text."""

import json

from librt.vecs import vec
from mypy_extensions import i64

from regalia.core.definition import GameDefinition
from regalia.core.observer import Observer
from regalia.core.state import State


class ViewObserver(Observer):
    """Writes a seat's view as bytes.

    It sees the state alone, so a game whose referee remembers things needs its own observer.
    """

    def __init__(self, definition: GameDefinition, start: State, size: int) -> None:
        super().__init__(start)
        self.words = size // 8
        self._definition = definition
        self._referee = definition.start(start.players, definition.options(start), start.revision)

    def write(self, state: State, seat: i64, out: vec[i64], at: i64) -> None:
        self._referee.state.copy_from(state)
        view = self._definition.view(self._referee, seat)
        text = json.dumps(view, separators=(",", ":")).encode("ascii")
        if len(text) > 8 * self.words:
            raise OverflowError(f"a view takes {len(text)} bytes; raise `observation_bytes`")
        for word in range(self.words):
            out[at + word] = int.from_bytes(text[8 * word : 8 * word + 8], "little")
