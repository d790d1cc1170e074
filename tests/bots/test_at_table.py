"""On a server, a level searches as it did when it was rated, whatever the clock says."""

import itertools

import pytest

import regalia
from regalia.bots import bot as bot_module
from regalia.host import bots
from regalia.search import root_policies
from regalia.search.levels import NUMBERED


@pytest.fixture
def asked(monkeypatch):
    """Each game that a bot was asked about."""
    games, take_seat = [], bot_module.take_seat

    def watched(player, game):
        games.append(game)
        take_seat(player, game)

    monkeypatch.setattr(bot_module, "take_seat", watched)
    return games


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
def test_it_makes_all_its_simulations_with_no_time_left(
    asked, monkeypatch, name, bot, nodes, spare_until
):
    monkeypatch.setattr(root_policies, "perf_counter", lambda: 1e12)
    game = regalia.new(name, 2, seed=1)
    game.play(bots.think(bot, game.view(game.to_move), spare_until))
    assert asked[-1].simulations == nodes


def test_spare_time_adds_simulations_until_another_bot_needs_the_worker(asked):
    batches = itertools.count()
    game = regalia.new("splendor", seed=1)
    game.play(
        bots.think("master", game.view(0), bots.monotonic() + 3600, lambda: next(batches) >= 5)
    )
    assert asked[-1].simulations > 3000
    assert next(batches) == 6


def test_a_forced_move_is_searched_like_any_other(asked):
    game, script = regalia.new("citadels", 4, seed=1), regalia.bot("greedy", 1)
    forced = 0
    while not game.is_over:
        if len(game.legal_moves()) == 1:
            forced += 1
            for bot in ("greedy", *NUMBERED[:9:2]):
                assert [bots.think(bot, game.view(game.to_move))] == game.legal_moves()
            assert asked[-1].simulations == 10
        game.play(script.choose(game))
    assert forced > 10
