"""The bots by name, and what sets one level apart from another."""

from dataclasses import dataclass

NAMES = ("random", "greedy", "easy", "medium", "hard", "expert", "master")
# The longest forced win that is looked for.
PROOF_TURNS = 2
MAX_NODES = 10**9

# Elo at a table of two, with `greedy` at 1200. docs/benchmarks.md says how they were fitted.
_LADDERS = {
    "splendor": (
        *(940, 1080, 1140, 1170, 1310, 1370, 1490, 1620),
        *(1760, 1850, 1940, 2080, 2120, 2210, 2280),
    ),
    "citadels": (740, 870, 1000, 1080, 1180, 1310, 1380, 1460, 1560, 1640, 1800, 1860, 1970),
}
_NAMED = {
    "splendor": {
        "random": 410,
        "greedy": 1200,
        "easy": 1200,
        "medium": 1530,
        "hard": 1780,
        "expert": 2100,
    },
    "citadels": {
        "random": 80,
        "greedy": 1200,
        "easy": 980,
        "medium": 1060,
        "hard": 1210,
        "expert": 1450,
    },
}
# The simulations a move with which `master` was rated.
_MASTER_NODES = {"splendor": 3000, "citadels": 400}
NUMBERED = tuple(f"level-{number + 1}" for number in range(max(map(len, _LADDERS.values()))))
ALL_NAMES = NAMES + NUMBERED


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


# It has only a time limit.
MASTER = Level(MAX_NODES, foresight=PROOF_TURNS)


def numbered(*levels: Level) -> dict[str, Level]:
    """A game's levels below the top one, which is `master`."""
    return dict(zip(NUMBERED, levels, strict=False))


def ladder(game: str) -> dict[str, int]:
    """The game's numbered levels with their ratings, weakest first."""
    return dict(zip(NUMBERED, _LADDERS[game], strict=False))


def is_master(game: str, name: str) -> bool:
    """A number past the game's last level plays as the last."""
    return name == "master" or name in NUMBERED[len(_LADDERS[game]) - 1 :]


def rated_nodes(game: str, name: str) -> int | None:
    """The `nodes` that give a bot the strength of its rating. None if its level already does."""
    return _MASTER_NODES[game] if is_master(game, name) else None


def rating_of(game: str, name: str) -> int:
    if is_master(game, name):
        return _LADDERS[game][-1]
    return (ladder(game) | _NAMED[game])[name]
