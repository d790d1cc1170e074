"""All fifteen combinations, in whole games."""

import pytest

import regalia
from regalia.bots.levels import NAMES
from tests.splendor.census import census
from tests.splendor.soak import COMBINATIONS, soak
from tests.support.games import walk

each_combination = pytest.mark.parametrize("expansions", COMBINATIONS, ids="+".join)


def new(expansions):
    number = COMBINATIONS.index(expansions)
    return regalia.new("splendor", 2 + number % 3, number, expansions=expansions)


def test_random_games_lose_nothing_and_meet_no_dead_end():
    assert soak(4, 10) == 1800


@each_combination
def test_every_moment_reads_back_from_its_position_and_its_views(expansions):
    whole = census(new(expansions))
    for step, game in enumerate(walk(new(expansions), 1)):
        if step % 3 == 0:
            twin = regalia.from_position(game.position())
            assert (twin.position_hash(), census(twin)) == (game.position_hash(), whole)
            assert twin.legal_moves() == game.legal_moves()
            assert game.sample(0, seed=step).view(0) == game.view(0)


@each_combination
def test_every_level_plays_on_until_someone_reaches_the_goal(expansions):
    game = new(expansions)
    bots = [regalia.bot(name, 1, nodes=8) for name in NAMES if name != "random"]
    while not game.is_over:
        game.play(bots[len(game.history) % len(bots)].choose(game))
    assert game.view(None)["result"]["reason"] == ("city" if "cities" in expansions else "target")
