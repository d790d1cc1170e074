import pytest

import regalia
from bench.styles import RATED, play
from regalia import registry
from regalia.bots import levels
from regalia.bots.games import toolkit_for
from regalia.core.game import true_state
from regalia.core.knowledge import belief_of_mover
from tests.splendor.tables import holding, table
from tests.support.games import start, walk

STYLES = ("builder", "courtier", "hoarder", "attacker")


def liked(game, style):
    legal = game.legal_numbers()
    likings = toolkit_for(game.name).likings(true_state(game), legal, style)
    return {
        game.move_text(move) for move, liking in zip(legal, likings, strict=True) if liking == 1
    }


@pytest.mark.parametrize("game", ["splendor", "splendor-duel", "citadels"])
def test_every_numbered_level_but_master_has_the_style_that_the_pages_tell(game):
    played = {name: level.style for name, level in toolkit_for(game).levels.items() if level.style}
    assert played == registry.find(game).ladder.styles
    assert list(played) == list(levels.ladder(game))[:-1]
    assert set(played.values()) == set(STYLES)


@pytest.mark.parametrize(
    "setup", ["splendor-3", "splendor-all", "splendor-duel-2", "citadels-5", "citadels-2016-6"]
)
def test_no_style_reads_a_secret(setup):
    likings = toolkit_for(start(setup, 1).name).likings
    for number, game in enumerate(walk(start(setup, 1), 1)):
        if number % 5 == 0 and not game.is_over and game.to_move >= 0:
            legal, known = game.legal_numbers(), belief_of_mover(game).known
            for style in STYLES:
                assert likings(known, legal, style) == likings(true_state(game), legal, style)


def test_splendors_attacker_reserves_what_the_leader_could_buy():
    # Card 58 brings 3 points for 6 green.
    leader = holding(green=4, gold=2) | {"cards": [78]}
    assert liked(table({}, leader, market=[[], [58], []]), "attacker") >= {"reserve 58"}
    assert not liked(table({}, {"cards": [78]}, market=[[], [58], []]), "attacker")


def test_citadels_courtier_picks_the_crown():
    games = [regalia.new("citadels", 7, seed) for seed in range(4)]
    assert set().union(*(liked(game, "courtier") for game in games)) == {"pick king"}


@pytest.mark.parametrize(
    ("game", "name", "habit"),
    [
        ("splendor", "level-4", "cheap cards"),
        ("splendor", "level-7", "nobles"),
        ("splendor", "level-3", "reserves"),
        ("splendor", "level-8", "snatches"),
        ("citadels", "level-4", "picks (7,)"),
        ("citadels", "level-2", "picks (4,)"),
        ("citadels", "level-3", "picks (2, 6)"),
        ("citadels", "level-8", "attacks"),
    ],
)
def test_a_style_shows_in_whole_games(game, name, habit):
    level = toolkit_for(game).levels[name]
    _, (styled, plain) = play(game, [level, RATED[game][name]], 40, seed=1)
    assert styled[habit] > 1.15 * plain[habit] > 0
