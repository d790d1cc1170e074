"""An environment's actions, and the move number that each stands for."""

from collections.abc import Iterable
from typing import Any

import numpy as np

from regalia.core.errors import BadPosition

ALL, COMPACT = "all", "compact"
# In place of the action for a move that the space leaves out.
NO_ACTION = -1


class ActionSpace:
    """Actions count from 0, in the order of their moves' numbers."""

    def __init__(self, moves: Iterable[int], all_moves: int, is_compact: bool) -> None:
        self.is_compact = is_compact
        # By action, its move. By move, its action.
        self.moves: Any = np.array(sorted(moves), np.int64)
        self.actions: Any = np.full(all_moves, NO_ACTION, np.int64)
        self.actions[self.moves] = np.arange(len(self.moves))

    def __len__(self) -> int:
        return len(self.moves)

    def actions_for(self, legal: Any) -> Any:
        """The action of each of these legal moves."""
        actions = self.actions[legal]
        if NO_ACTION in actions:
            raise no_action_for(legal[actions.argmin()])
        return actions

    def holds(self, other: "ActionSpace") -> bool:
        """Whether every move of the other space has an action in this one."""
        is_alike = len(self.actions) == len(other.actions)
        return is_alike and NO_ACTION not in self.actions[other.moves]


def no_action_for(move: int) -> BadPosition:
    """Only a position whose agenda or cards contradict its options can lead here."""
    message = f"the position leads to move {move}, which its options do not allow"
    return BadPosition("bad-value", f'{message}; use actions="{ALL}"', field="position")
