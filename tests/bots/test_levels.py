import pytest

from regalia.bots.games import toolkit_for
from regalia.bots.levels import NAMES
from tests.support.games import start


@pytest.mark.parametrize("setup", ["splendor-2", "splendor-all", "citadels-5"])
def test_no_level_is_left_to_play_as_master(setup):
    game = start(setup, 1)
    levels = toolkit_for(game.name).levels(game._referee.state)
    assert set(levels) == set(NAMES) - {"random", "greedy", "master"}
