"""OpenSpiel's observers, which write a seat's tensors and strings."""

from typing import Any

import numpy as np

from regalia.envs._episodes import Sheet
from regalia.envs._play import RECENT_MOVES, Play, as_json
from regalia.envs._spec import Spec
from regalia.search.networks.files import as_array


class Observation:
    """What a seat can see now."""

    def __init__(self, spec: Spec) -> None:
        self._sheet = Sheet(spec.size // 8, spec.space)
        self.tensor = np.zeros(spec.size, np.float32)
        self.dict = {"observation": self.tensor}

    def set_from(self, state: Any, player: int) -> None:
        self._sheet.observe(state.play.observer, state.play.referee.state, player)
        self.tensor[:] = as_array(self._sheet.words, np.uint8)

    def string_from(self, state: Any, player: int) -> str:
        return as_json(state.play.view(player))


class InformationState:
    """What a seat knows. The string has perfect recall, and the tensor only of the latest moves."""

    def __init__(self, start: Play) -> None:
        spec = start.spec
        self._observation = Observation(spec)
        self._bits = np.arange(len(spec.notation.texts).bit_length())
        self._counts = spec.size + len(spec.definition.memory_counts(start.referee, 0))
        # A move's row marks chance or a seat, and then has the bits of its number plus 1.
        self._movers = 1 + spec.players
        width = self._movers + len(self._bits)
        self.tensor = np.zeros(self._counts + RECENT_MOVES * width, np.float32)
        self.dict = {
            "observation": self.tensor[: spec.size],
            "memory": self.tensor[spec.size : self._counts],
            "moves": self.tensor[self._counts :].reshape(RECENT_MOVES, width),
        }

    def set_from(self, state: Any, player: int) -> None:
        play: Play = state.play
        self._observation.set_from(state, player)
        self.dict["observation"][:] = self._observation.tensor
        self.dict["memory"][:] = play.spec.definition.memory_counts(play.referee, player)
        # Counts of up to 127 would swamp the flags beside them in a network's first layer.
        self.tensor[: self._counts] = np.log2(1 + self.tensor[: self._counts])
        movers, moves = 1 + np.array(play.recent[player], np.int64).reshape(-1, 2).T
        rows = self.dict["moves"]
        rows[:] = 0
        rows[np.arange(len(movers)), movers] = 1
        rows[: len(moves), self._movers :] = moves[:, None] >> self._bits & 1

    def string_from(self, state: Any, player: int) -> str:
        return str(state.play.log(player))
