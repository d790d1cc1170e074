"""The environments pass their libraries' own tests, at every table size."""

import pickle
import random
import subprocess
import sys

import gymnasium
import numpy as np
import pettingzoo
import pyspiel
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, seed_test

import regalia
import regalia.envs.openspiel
from regalia import envs

TABLES = [("splendor", n, {"short_takes": n == 3, "extra_nobles": n == 4}) for n in (2, 3, 4)] + [
    ("citadels", n, {"edition": 2016 if n % 2 else None, "preset": "random"}) for n in range(2, 9)
]
TABLES += [
    ("splendor", 2, {"expansions": own}) for own in ("orient", "cities trading-posts strongholds")
]
every_table = pytest.mark.parametrize(("game", "players", "options"), TABLES)
every_game = pytest.mark.parametrize("game", ["splendor", "citadels"])


@every_table
def test_pettingzoo(game, players, options):
    api_test(envs.aec(game, players, **options), num_cycles=150)
    seed_test(lambda: envs.aec(game, players, **options), num_cycles=30)


@every_game
def test_the_environments_are_registered_and_draw_themselves(game):
    env = pettingzoo.make("aec", f"regalia/{game}-v0", players=4, render_mode="ansi")
    env.reset(seed=1)
    assert "player_3" in env.render()
    single = gymnasium.make(f"regalia/{game}-v0", render_mode="rgb_array")
    single.reset(seed=1)
    assert single.render().shape[2] == 3
    assert len(np.unique(single.render())) > 10


@every_game
def test_gymnasium(game):
    check_env(envs.single(game, 3, illegal_penalty=-1), skip_render_check=True)


@every_game
def test_a_seat_plays_to_the_end_against_bots_and_loses_by_playing_at_random(game):
    env, rng = envs.single(game, 3, opponents=["greedy", "easy"], seat=2), random.Random(1)
    env.reset(seed=1)
    is_over = False
    while not is_over:
        _, reward, is_over, _, _ = env.step(rng.choice(np.flatnonzero(env.action_masks())))
    assert reward == 0
    with pytest.raises(regalia.IllegalMove, match="call reset"):
        env.step(0)


def test_an_illegal_action_is_named_or_penalised():
    for env in (envs.aec("splendor"), envs.single("splendor", seat=0)):
        with pytest.raises(regalia.IllegalMove, match=r"action 237 \(pass\) is illegal"):
            env.step(env.to_action("Pass"))
        with pytest.raises(regalia.IllegalMove, match="from 0 to 237"):
            env.step(-1)
    env = envs.single("splendor", illegal_penalty=-0.5)
    assert [env.step(237)[1:4:2] for _ in range(11)][-2:] == [(-0.5, False), (-0.5, True)]
    env = envs.aec("splendor", illegal_penalty=-1)
    env.step(237)
    assert env.rewards == {"player_0": -1, "player_1": 0}
    assert all(env.terminations.values())


def spiel(game, players, options):
    given = {key: value for key, value in options.items() if value}
    return pyspiel.load_game(f"regalia_{game}".replace("-", "_"), {"players": players, **given})


@pytest.mark.parametrize(("game", "players", "options"), [TABLES[at] for at in (0, 2, 3, 4, 10)])
def test_openspiel(game, players, options):
    pyspiel.random_sim_test(spiel(game, players, options), 1, serialize=True, verbose=False)


@every_table
def test_a_resampled_state_looks_the_same_to_its_player_who_forgets_nothing(game, players, options):
    state, rng, before = spiel(game, players, options).new_initial_state(), random.Random(1), ""
    for step in range(100):
        state.apply_action(rng.choice(state.legal_actions()))
        now = state.information_state_string(0)
        assert now.startswith(before)
        assert now != before
        before = now
        if step % 9 == 0 and (seat := state.current_player()) >= 0:
            for twin in (
                state.resample_from_infostate(seat, rng.random),
                pickle.loads(pickle.dumps(state)),
            ):
                assert twin.information_state_string(seat) == state.information_state_string(seat)
                assert twin.observation_tensor(seat) == state.observation_tensor(seat)
                assert twin.information_state_tensor(seat) == state.information_state_tensor(seat)
                assert twin.legal_actions() == state.legal_actions()


@every_game
def test_openspiels_ismcts_chooses_a_legal_move(game):
    table = regalia.new(game, seed=1)
    assert regalia.envs.openspiel.IsmctsBot(20, seed=1).choose(table) in table.legal_moves()


@pytest.mark.parametrize(
    ("missing", "module"), [("pettingzoo", "regalia.envs"), ("pyspiel", "regalia.envs.openspiel")]
)
def test_without_the_extra_importing_says_what_to_install(missing, module):
    code = f"import sys; sys.modules['{missing}'] = None; import {module}"
    said = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stderr
    assert "pip install 'regalia[research]'" in said
