"""What a game's folder under `training` provides."""

from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module
from typing import Any

from regalia.bots.network import Array, Design, Weights

# Arrays by name. Those whose names agree up to the dot have a row for each of the same lessons.
Lessons = dict[str, Array]


@dataclass(frozen=True)
class Shard:
    """A worker's share of a generation or of a match."""

    game: str
    players: int | None
    games: int
    simulations: int
    seed: int
    weights: Weights
    challenger: Weights | None = None


@dataclass(frozen=True)
class Report:
    lessons: Lessons
    evaluations: int
    # In a match: the challenger's wins, and what an equal would expect.
    wins: float = 0.0
    even_wins: float = 0.0
    cpu_seconds: float = 0.0


@dataclass(frozen=True)
class Course:
    design: Design
    # None where one network learns every table size.
    default_players: int | None
    play: Callable[[Shard], Report]
    # Each loss by name, from PyTorch's operations, weights and a batch.
    losses: Callable[[Any, Weights, Lessons], dict[str, Array]]
    # The layers that start at zero, so that a new network says nothing.
    silent_layers: tuple[str, ...]


def course_of(game: str) -> Course:
    course: Course = import_module(f"regalia.training.{game}.course").COURSE
    return course
