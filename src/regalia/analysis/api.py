"""`regalia.analyse` and `regalia.review`. The search loads late, which keeps importing quick."""

from collections.abc import Callable
from os import PathLike
from typing import Any, cast

from regalia.analysis.result import Analysis
from regalia.bots.bot import check_game, read_seconds
from regalia.bots.games import read_evaluator
from regalia.core.errors import BadOption
from regalia.core.fields import Field
from regalia.core.game import Game
from regalia.search.levels import MAX_NODES

DEFAULT_NODES = 800


def analyse(
    game: Game,
    *,
    nodes: int | None = None,
    seconds: float | None = None,
    seed: int | None = None,
    evaluator: Callable[[Any, Any], tuple[Any, Any]] | str | PathLike[str] | None = None,
) -> Analysis:
    """Each seat's chances, and every legal move, from what the seat to move knows.

    It stops at `nodes` or `seconds`, whichever comes first. With a seed and no `seconds` it is
    repeatable. `evaluator` takes the place of our network, as it does for `regalia.bot`.
    """
    from regalia.analysis.position import analyse_position

    check_game(game)
    most = read_budget(nodes, seconds)
    return analyse_position(game, most, seconds, seed, read_evaluator(evaluator))


def review(game: Game, seat: int | None = None, *, quick: bool = False) -> dict[str, Any]:
    """Judges every move of a game, as JSON-ready data. With `seat`, it tells nobody's secrets.

    A `quick` review only searches, and plays no doubtful move out.
    """
    from regalia.analysis.review import entries, report

    check_game(game)
    viewer = None if seat is None else Field(seat, "seat", BadOption).number(0, game.players - 1)
    reviewed = list(entries(game, 0, viewer, Field(quick, "quick", BadOption).flag()))
    return cast(dict[str, Any], report(reviewed, game.players, viewer))


def read_budget(nodes: int | None, seconds: float | None) -> int:
    """Checks `nodes` and `seconds`, and returns the most nodes that the search may use."""
    usual = DEFAULT_NODES if seconds is None else MAX_NODES
    most = Field(nodes, "nodes", BadOption).number(1, MAX_NODES, usual)
    if seconds is not None:
        read_seconds(seconds)
    return most
