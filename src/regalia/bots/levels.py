"""The bots' names, and their ratings in each game."""

from regalia import registry
from regalia.search.levels import NUMBERED

NAMES = ("random", "greedy", "easy", "medium", "hard", "expert", "master")
ALL_NAMES = NAMES + NUMBERED


def ladder(game: str) -> dict[str, int]:
    """The game's numbered levels with their ratings, weakest first."""
    return dict(zip(NUMBERED, registry.find(game).ladder.numbered, strict=False))


def is_master(game: str, name: str) -> bool:
    """Whether the bot plays as `master`, as the game's last level and any higher number do."""
    return name == "master" or name in NUMBERED[len(registry.find(game).ladder.numbered) - 1 :]


def rated_nodes(game: str, name: str) -> int | None:
    """The `nodes` that give a bot the strength of its rating. None if its level already does."""
    return registry.find(game).ladder.master_nodes if is_master(game, name) else None


def are_rated(game: str) -> bool:
    """Whether the strength of this game's bots has been measured."""
    return bool(registry.find(game).ladder.numbered)


def rating_of(game: str, name: str) -> int:
    measured = registry.find(game).ladder
    if is_master(game, name):
        return measured.numbered[-1]
    return (ladder(game) | measured.named)[name]
