"""What a game's `learning` folder provides for training."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, Protocol

import numpy as np

from regalia.core.referee import Referee
from regalia.core.rng import Rng
from regalia.core.state import State
from regalia.search.networks.files import Array, Design, Weights
from regalia.search.toolkit import Toolkit

if TYPE_CHECKING:
    from regalia.search.networks.graphs import Graph

# Arrays by name. Those whose names agree up to the dot have a row for each of the same examples.
Examples = dict[str, Array]
# A network as it runs: an ONNX model for each of the trainer's `graphs`.
Models = Sequence[bytes]
# Each loss by name, from the weights and a batch, both as PyTorch's tensors.
Losses = Callable[[Weights, Examples], dict[str, Array]]


def joined(parts: Sequence[Examples]) -> Examples:
    """Concatenates sets of examples.

    Smaller tables have shorter rows, which are padded with zeros.
    """

    def join(arrays: list[Array]) -> Array:
        widest = [max(sizes) for sizes in zip(*(array.shape for array in arrays), strict=True)][1:]
        whole, start = np.zeros((sum(map(len, arrays)), *widest), arrays[0].dtype), 0
        for array in arrays:
            whole[start:][tuple(map(slice, array.shape))] = array
            start += len(array)
        return whole

    return {name: join([part[name] for part in parts]) for name in parts[0]}


def divergence(logits: Array, shares: Array) -> Array:
    """The mean Kullback-Leibler divergence from the shares, which need not sum to 1.

    A share that is a noisy estimate may fall below 0.
    """
    shares = shares / shares.sum(-1, keepdim=True)
    logs = logits.float().log_softmax(-1)
    return (shares * (shares.clamp(min=1e-6).log() - logs)).sum(-1).mean()


class Seating(NamedTuple):
    """Who plays some games that run side by side."""

    # New games, all of one size. They are played in place.
    tables: Sequence[State]
    # One network plays itself. A second one is a challenger.
    networks: list[Models]
    # For each game, the challenger's seats as a bit set.
    challengers: list[int]
    # Whether the challenger learns to beat the first network. If not, the two play a match.
    is_response: bool = False

    @property
    def players(self) -> int:
        return self.tables[0].players

    @property
    def is_match(self) -> bool:
        return len(self.networks) > 1 and not self.is_response


class Played(NamedTuple):
    # A match leaves none.
    examples: Examples
    evaluations: int


class Export(NamedTuple):
    """What `make networks` needs to write one ONNX graph."""

    graph: "Graph"
    # The layers in PyTorch, as a function of the weights and then the graph's inputs.
    forward: Callable[..., Array]
    # For each input, the axes whose sizes vary from call to call.
    varying_axes: list[list[int]]


class Study(Protocol):
    """What a local best response has learnt of a bot in one game."""

    def learn(self, referee: Referee, rng: Rng) -> Toolkit | None:
        """Asks the bot what the seat to move needs to know, reading only that seat's view.

        It returns the toolkit with which to reply, or None if the last one still serves.
        """


# Gives a bot's move in each of some imagined positions.
Ask = Callable[[list[Referee], Rng], list[int]]
# Begins a study, given how to ask, about how many worlds, and a network's file.
NewStudy = Callable[[Ask, int, Path | None], Study]


@dataclass(frozen=True)
class Trainer:
    design: Design
    # Where no size is asked for, the shards take these in turn.
    table_sizes: tuple[int, ...]
    # A new game, given its players, whether it has expansions, and whether it is for a match.
    new_table: Callable[[int, bool, bool, Rng], State]
    # The graphs that a network runs as at that kind of table.
    graphs: Callable[[State], Sequence["Graph"]]
    # Plays games, given the seating, the simulations for each move, and a random generator.
    play: Callable[[Seating, int, Rng], Played]
    losses: Losses
    # The layers that start at zero, so that a new network says nothing.
    silent_layers: tuple[str, ...]
    exports: Callable[[], list[Export]]
    # For learning to play as some bot does: examples from states and its moves there, and losses.
    imitation: Callable[[Sequence[tuple[State, int]]], Examples]
    imitation_losses: Losses
    # How often an example is learnt from, on average. More would learn its game's luck by heart.
    reuse: int
    # The simulations for each move while a best response trains.
    response_simulations: int
    knows_expansions: bool = False
    # For a game in which a bot's secret choices can be guessed.
    study: NewStudy | None = None
