"""On a server, a level searches as it did when it was rated, whatever the clock says."""

import itertools
import math

import pytest

import regalia
from regalia.bots import bot as bot_module
from regalia.host import bots
from regalia.search.levels import NUMBERED
from regalia.search.tree import ROOT


@pytest.fixture
def searches(monkeypatch):
    """Each search's simulations when it ended, and its deadline."""
    made, search = [], bot_module.search

    def counted(tree, simulations, deadline, **options):
        try:
            search(tree, simulations, deadline, **options)
        finally:
            made.append((tree.visits[ROOT] - 1, deadline))

    monkeypatch.setattr(bot_module, "search", counted)
    return made


@pytest.mark.parametrize(
    ("name", "bot", "nodes"),
    [
        ("splendor", "master", 3000),
        ("splendor", "level-15", 3000),
        ("splendor", "level-14", 300),
        ("citadels", "master", 400),
        ("citadels", "level-15", 400),
        ("citadels", "level-12", 180),
    ],
)
@pytest.mark.parametrize("spare_until", [None, 0])
def test_it_makes_all_its_simulations_with_no_time_left(searches, name, bot, nodes, spare_until):
    game = regalia.new(name, 2, seed=1)
    game.play(bots.think(bot, game.view(game.to_move), spare_until))
    assert searches[-1] == (nodes, math.inf)


def test_spare_time_adds_simulations_until_another_bot_needs_the_worker(searches):
    batches = itertools.count()
    game = regalia.new("splendor", seed=1)
    game.play(
        bots.think("master", game.view(0), bots.monotonic() + 3600, lambda: next(batches) >= 5)
    )
    assert searches[-1][0] > searches[-2][0] == 3000
    assert next(batches) == 6


def test_a_forced_move_is_searched_like_any_other(searches):
    game, script = regalia.new("citadels", 4, seed=1), regalia.bot("greedy", 1)
    forced = 0
    while not game.is_over:
        if len(game.legal_moves()) == 1:
            forced += 1
            for bot in ("greedy", *NUMBERED[:9:2]):
                assert [bots.think(bot, game.view(game.to_move))] == game.legal_moves()
            assert searches[-1][0] == 10
            searches.clear()
        game.play(script.choose(game))
    assert forced > 10
