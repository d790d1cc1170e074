"""Uses Dare as a researcher would. It runs on the copy of the package that has the game."""

import pickle

import gymnasium
import numpy as np
import pyspiel
import pytest

import regalia
import regalia.envs.openspiel
from regalia import envs


def check_games():
    game = regalia.new("dare", 3, seed=1)
    while not game.is_over:
        assert game.sample(game.to_move, 1).view(game.to_move) == game.view(game.to_move)
        game.play(regalia.bot("hard", 1).choose(game))
    assert regalia.from_record(game.record()).winners == game.winners
    assert pickle.loads(pickle.dumps(game)).position() == game.position()
    with pytest.raises(regalia.BadOption, match="dare offers no analysis"):
        regalia.analyse(regalia.new("dare"))


def check_search():
    for face, best in ((1, "roll"), (6, "keep")):
        game = regalia.from_position({"game": "dare", "turn": 3, "dice": [3, face]})
        assert regalia.bot("master", 1, nodes=300).choose(game) == best


def observation(own_die, other_die):
    env = envs.aec("dare")
    env.reset(options={"position": {"game": "dare", "turn": 0, "dice": [own_die, other_die]}})
    seen = env.observe(env.agent_selection)["observation"]
    assert len(env.observation_names) == len(seen)
    return seen.tobytes()


def check_environments():
    assert observation(2, 1) == observation(2, 6) != observation(3, 6)
    single = gymnasium.make("regalia/dare-v0", opponents="easy")
    single.reset(seed=1)
    assert [single.step(0)[2] for _ in range(2)] == [False, True]
    batch = envs.batch("dare", 4, seed=1, opponents="greedy")
    batch.reset()
    assert [batch.step(np.zeros(4, int))[2].all() for _ in range(2)] == [False, True]
    pyspiel.random_sim_test(pyspiel.load_game("regalia_dare"), 3, False, False)


if __name__ == "__main__":
    check_games()
    check_search()
    check_environments()
