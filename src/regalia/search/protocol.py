"""The fixed matches by which `regalia rate` places a new bot on a game's ladder."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from regalia.search.levels import Level


@dataclass(frozen=True)
class Opponent:
    # `random`, `greedy`, or the name that the level had when the protocol was made.
    name: str
    rating: int
    # A copy of the level's settings, since the shipped levels may be tuned again.
    level: Level | None = None


@dataclass(frozen=True)
class RatingProtocol:
    """Papers cite a protocol by its version, so a released one never changes."""

    version: int
    seed: int
    # Against each opponent, at a table of two.
    games: int
    # The simulations a move for a rated bot that would otherwise search by the clock.
    nodes: int
    options: Mapping[str, object]
    # The opponents' own copy of the network, which retraining leaves alone, and its SHA-256.
    network: Path
    network_sha256: str
    opponents: tuple[Opponent, ...]
