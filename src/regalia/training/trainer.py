"""What a game's folder under `training` provides."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from regalia.bots.networks.files import Array, Design, Weights
from regalia.core.rng import Rng
from regalia.core.state import State

# Arrays by name. Those whose names agree up to the dot have a row for each of the same examples.
Examples = dict[str, Array]


class Seating(NamedTuple):
    """Who plays some games that run side by side."""

    players: int
    # One network plays itself. A second one is a challenger, which makes it a match.
    networks: list[Weights]
    # For each game, the challenger's seats as a bit set.
    challengers: list[int]

    @property
    def is_match(self) -> bool:
        return len(self.networks) > 1


class Played(NamedTuple):
    tables: Sequence[State]
    # A match leaves none.
    examples: Examples
    evaluations: int


@dataclass(frozen=True)
class Trainer:
    design: Design
    # Where no size is asked for, each shard draws one of these.
    table_sizes: tuple[int, ...]
    # From the seating, the simulations for each move, and random numbers.
    play: Callable[[Seating, int, Rng], Played]
    # Each loss by name, from PyTorch's operations, weights and a batch.
    losses: Callable[[Any, Weights, Examples], dict[str, Array]]
    # The layers that start at zero, so that a new network says nothing.
    silent_layers: tuple[str, ...]

    @property
    def default_players(self) -> int | None:
        """None where one network learns every table size."""
        return self.table_sizes[0] if len(self.table_sizes) == 1 else None
