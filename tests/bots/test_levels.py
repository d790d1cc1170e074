from itertools import pairwise

import pytest

import regalia
from regalia.bots import levels
from regalia.bots.games import toolkit_for
from regalia.citadels.bots.oversight import SENSELESS
from regalia.citadels.bots.script import Script
from regalia.core.game import true_state
from regalia.search.levels import NUMBERED
from tests.splendor.tables import holding, table
from tests.support.games import start

GAMES = ["splendor", "splendor-duel", "citadels"]


def decisions(setup, name, games):
    """Yields each game before a move, with the move that the bot makes there."""
    for seed in range(games):
        game, bot = start(setup, seed), regalia.bot(name, seed)
        while not game.is_over:
            yield game, (move := bot.choose(game))
            game.play(move)


@pytest.mark.parametrize("setup", ["splendor-2", "splendor-all", "splendor-duel-2", "citadels-5"])
def test_only_the_top_level_is_left_to_play_as_master(setup):
    game = start(setup, 1)
    own = toolkit_for(game.name).levels
    lesser = {name for name in levels.ALL_NAMES if not levels.is_master(game.name, name)}
    assert set(own) == lesser - {"random", "greedy"}
    assert [name for name in levels.ladder(game.name) if name not in own] == [
        list(levels.ladder(game.name))[-1]
    ]


@pytest.mark.parametrize("game", GAMES)
def test_the_ratings_rise_in_small_steps_to_master(game):
    ratings = list(levels.ladder(game).values())
    assert all(0 < higher - lower < 200 for lower, higher in pairwise(ratings))
    assert levels.rating_of(game, "master") == levels.rating_of(game, NUMBERED[-1])
    assert levels.rating_of(game, "master") == ratings[-1]


@pytest.mark.parametrize("game", GAMES)
def test_every_level_plays(game):
    played = regalia.new(game, seed=1)
    for name in NUMBERED:
        played.play(regalia.bot(name, 1, seconds=0.02).choose(played))
    with pytest.raises(regalia.BadOption, match="level-0"):
        regalia.bot("level-0")


@pytest.mark.parametrize("setup", ["splendor-2", "splendor-3", "splendor-all"])
@pytest.mark.parametrize("name", ["level-1", "level-6"])
def test_a_weak_splendor_level_never_wastes_a_turn(setup, name):
    for game, move in decisions(setup, name, 3):
        legal = game.legal_moves()
        assert move != "pass" or legal == ["pass"]
        if move.startswith("take") and game.view(None)["players"][game.to_move]["tokens"]:
            room = 10 - sum(game.view(None)["players"][game.to_move]["tokens"].values())
            most = max(len(own.split()) - 1 for own in legal if own.startswith("take"))
            assert len(move.split()) - 1 >= min(2, most, room)


def test_the_weakest_splendor_level_takes_a_win_that_lies_before_it():
    # Card 58 brings 3 points for 6 green.
    game = table(holding(green=4, gold=2), market=[[], [58], []], options={"target": 3})
    assert {regalia.bot("level-1", seed).choose(game) for seed in range(10)} == {"buy 58"}


def test_the_weakest_splendor_level_often_misses_the_card_that_greedy_buys():
    wanted = [
        (move, regalia.bot("greedy", 1).choose(game))
        for game, move in decisions("splendor-2", "level-1", 2)
    ]
    missed = [own != best for own, best in wanted if best.startswith("buy")]
    assert 0.3 < sum(missed) / len(missed) < 0.95


@pytest.mark.parametrize("setup", ["citadels-2", "citadels-5", "citadels-2016-6"])
def test_the_weakest_citadels_level_makes_no_senseless_move(setup):
    for game, move in decisions(setup, "level-1", 2):
        state, script = true_state(game), Script(False)
        rated = {own: script.rate(state, game.to_move, own) for own in game.legal_numbers()}
        assert rated[game.move_number(move)] > SENSELESS or max(rated.values()) <= SENSELESS
        assert move != "end" or "income" not in game.legal_moves()
