"""What sets one level of a bot apart from another, and how strong each one is."""

from dataclasses import dataclass, field
from typing import Literal

Proof = Literal["win", "loss"]
# What a level likes to do. Each game says which of its moves suit a style.
Style = Literal["builder", "courtier", "hoarder", "attacker"]
# The longest forced win that is looked for.
PROOF_TURNS = 2
MAX_NODES = 10**9
NUMBERED = tuple(f"level-{number}" for number in range(1, 16))


@dataclass(frozen=True)
class Level:
    # Simulations a move. With none it follows the policy alone.
    nodes: int
    is_scripted: bool = False
    # Above 0 it sometimes plays its second or third choice.
    temperature: float = 0.0
    # It takes any win that can be forced in so many turns.
    foresight: int = 1
    # The share of the cards and threats that it fails to notice.
    oversight: float = 0.0


# `master` is limited only by its time.
MASTER = Level(MAX_NODES, foresight=PROOF_TURNS)


def numbered(*levels: Level) -> dict[str, Level]:
    """A game's levels below the top one, which is `master`."""
    return dict(zip(NUMBERED, levels, strict=False))


@dataclass(frozen=True)
class Ladder:
    """The bots' measured Elo at a table of two, with `greedy` at 1200."""

    # The numbered levels' ratings, weakest first. The last is `master`'s.
    numbered: tuple[int, ...] = ()
    named: dict[str, int] = field(default_factory=dict)
    # The simulations a move with which `master` was rated.
    master_nodes: int | None = None
    # By the bot's name. A bot that is not here has no style.
    styles: dict[str, Style] = field(default_factory=dict)
