"""What `bench.device` runs in a browser's Python."""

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


def search(game: str) -> int:
    """Runs `master`'s rated search at the start of four deals, and counts the simulations."""
    nodes = levels.rated_nodes(game, "master")
    for seed in range(4):
        regalia.bot("master", seed, nodes=nodes).choose(regalia.new(game, seed=seed))
    return 4 * nodes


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
