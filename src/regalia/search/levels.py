"""What sets one level of a bot apart from another, and how strong each one is."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

Proof = Literal["win", "loss"]
# What a level likes to do. Each game says which of its moves suit a style.
Style = Literal["builder", "courtier", "hoarder", "attacker"]
# The longest forced win that is looked for.
PROOF_TURNS = 2
MAX_NODES = 10**9
# The fewest simulations with which a search for the quickest end of a won game is worthwhile.
NODES_TO_FINISH = 60
NUMBERED = tuple(f"level-{number}" for number in range(1, 16))
# The numbered levels' styles, weakest first. A level has the same one in every game.
_STYLES: tuple[Style, ...] = (
    *("builder", "courtier", "hoarder", "builder", "attacker", "hoarder", "courtier"),
    *("attacker", "hoarder", "courtier", "attacker", "builder", "attacker", "courtier"),
)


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
    # Whether it may make a move that its own view shows to be pointless.
    is_careless: bool = False
    style: Style | None = None
    # What the logit gains of a move that suits the style fully.
    style_weight: float = 0.0


# `master` is limited only by its time.
MASTER = Level(MAX_NODES, foresight=PROOF_TURNS)


def numbered(*levels: Level) -> dict[str, Level]:
    """A game's levels below the top one, which is `master`."""
    return dict(zip(NUMBERED, levels, strict=False))


def styles_of(levels: int) -> dict[str, Style]:
    """The styles of a ladder with so many numbered levels. The last, `master`, has none."""
    return dict(zip(NUMBERED[: levels - 1], _STYLES, strict=False))


def with_styles(
    levels: dict[str, Level], styles: dict[str, Style], terms: Sequence[tuple[float, float]]
) -> dict[str, Level]:
    """`terms` gives each styled level's `style_weight`, and the `oversight` to go with it."""
    styled = {
        name: replace(levels[name], style=style, style_weight=weight, oversight=oversight)
        for (name, style), (weight, oversight) in zip(styles.items(), terms, strict=True)
    }
    return levels | styled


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
