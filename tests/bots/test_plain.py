"""The plain search, which a game gets if it has no bots of its own."""

import pytest

import regalia
from regalia import registry
from regalia.bots.levels import ALL_NAMES
from regalia.search.plain import PLAIN_TOOLKIT
from tests.splendor.tables import table


@pytest.fixture(autouse=True)
def _no_game_has_bots(monkeypatch):
    for name in registry.NAMES:
        monkeypatch.setattr(type(registry.find(name)), "toolkit", lambda self: PLAIN_TOOLKIT)


@pytest.mark.parametrize("name", ALL_NAMES)
def test_every_level_plays(name):
    game = regalia.new("splendor", seed=1)
    game.play(regalia.bot(name, 1, seconds=0.05).choose(game))


def test_it_finds_a_win_by_random_games_alone():
    able = {"cards": [78, 82, 52], "tokens": {"red": 4, "gold": 1}}
    game = table(able, {"cards": [86, 90, 76]})
    assert regalia.bot("expert", 1).choose(game) == "buy 43"


@pytest.mark.parametrize("players", [2, 5])
def test_it_plays_a_whole_game_with_secrets_and_uneven_deals(players):
    game, player = regalia.new("citadels", players, 1), regalia.bot("master", 1, nodes=12)
    while not game.is_over:
        game.play(player.choose(game))
    assert game.winners
