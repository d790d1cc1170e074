"""What `bench.device` runs in a browser's Python."""

from time import perf_counter

import regalia
from regalia.bots import levels


def open_table() -> None:
    """Imports what a table needs, and describes both games."""
    from regalia.host import catalog
    from regalia.host.table import making, playing, viewers  # noqa: F401

    catalog.describe({}, {}, None)
    regalia.new("splendor").view(0)


def first_move() -> str:
    from regalia.host import bots

    return bots.think("medium", regalia.new("splendor").view(0))


def simulations_a_second(game: str) -> float:
    """`master`'s rated search, from the first position of four deals."""
    nodes, began = levels.rated_nodes(game, "master"), perf_counter()
    for seed in range(4):
        regalia.bot("master", seed, nodes=nodes).choose(regalia.new(game, seed=seed))
    return 4 * nodes / (perf_counter() - began)


def play(name: str, seed: int) -> str:
    """A game of two, in which `master` plays as it does at a table, against `greedy`."""
    from regalia.host import bots

    game = regalia.new(name, 2, seed)
    while not game.is_over:
        game.play(bots.think(("master", "greedy")[game.to_move], game.view(game.to_move)))
    return game.record()


def replay(record: str) -> int:
    from regalia.analysis import timeline

    return len(list(timeline.frames(regalia.from_record(record), 0, 0)))
