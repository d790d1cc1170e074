"""`actions="compact"` leaves out no legal move, and changes nothing but the numbers."""

import copy
import json
import pickle
import random

import gymnasium
import numpy as np
import pyspiel
import pytest
from pettingzoo.test import api_test

import regalia
import regalia.envs.openspiel
from regalia import envs
from tests.citadels.tables import position, seat
from tests.support.games import EXPANSIONS, SETUPS

RANDOM_CASTS = [
    ("citadels", players, {"edition": edition, "preset": "random"})
    for edition in ("classic", "2016")
    for players in (2, 3, 5, 8)
]
EXPANDED = [("splendor", 2, {"expansions": [name]}) for name in EXPANSIONS]


def assert_same_games(game, players, size, steps, seed, **keywords):
    """Steps a compact batch beside a whole one. Returns the actions that were ever legal."""
    whole = envs.batch(game, size, players, seed, **keywords)
    compact = envs.batch(game, size, players, seed, actions="compact", **keywords)
    moves, offered = compact.move_numbers, np.zeros(compact.masks.shape[1], bool)
    for _ in range(steps):
        assert np.count_nonzero(whole.masks) == np.count_nonzero(compact.masks)
        assert np.array_equal(whole.masks.take(moves, 1), compact.masks)
        offered |= compact.masks.any(0)
        actions = compact.random_actions()
        for ours, theirs in zip(compact.step(actions), whole.step(moves[actions]), strict=True):
            assert np.array_equal(ours, theirs)
    return {compact.to_move_text(action) for action in np.flatnonzero(~offered)}


@pytest.mark.parametrize(
    ("game", "players", "options"), [*SETUPS.values(), *EXPANDED, *RANDOM_CASTS]
)
def test_no_legal_move_is_left_out(game, players, options):
    assert_same_games(game, players, 16, 300, 1, **options)


@pytest.mark.parametrize("seed", range(60))
def test_no_legal_move_is_left_out_of_any_one_cast(seed):
    """A compact batch raises at a legal move that it has no action for."""
    edition, players = ("classic", "2016", "2016")[seed % 3], 2 + seed % 7
    options = regalia.new("citadels", players, seed, edition=edition, preset="random").options
    env = envs.batch("citadels", 64, players, seed, actions="compact", **options)
    for _ in range(600):
        env.step(env.random_actions())
    assert len(env.move_numbers) < 2000


def test_the_default_cast_keeps_only_moves_that_come_up():
    env = envs.batch("citadels", 512, 5, 1, actions="compact")
    offered = np.zeros(280, bool)
    for _ in range(1500):
        offered |= env.masks.any(0)
        env.step(env.random_actions())
    assert offered.all()


def highest(observations, masks):
    return masks.shape[1] - 1 - masks[:, ::-1].argmax(1)


def indifferent(observations, masks):
    return np.zeros(masks.shape)


@pytest.mark.parametrize(
    ("game", "options"), [("citadels", {}), ("splendor", {"expansions": "strongholds"})]
)
def test_bots_and_functions_play_as_they_do_with_all_actions(game, options):
    league = ["greedy", "random", "hard", highest, indifferent]
    assert_same_games(game, 3, 8, 60, 2, opponents=league, **options)


def test_actions_follow_their_moves_and_bad_ones_are_named():
    env = envs.single("citadels", seat=0, actions="compact")
    texts = [env.to_move_text(action) for action in range(env.action_space.n)]
    assert [env.to_action(text) for text in texts] == list(range(len(texts)))
    assert list(map(regalia.new("citadels").move_text, env.move_numbers)) == texts
    for move in ("pick witch", "deal temple", "swap 2"):
        with pytest.raises(regalia.IllegalMove, match="not one of this table's compact actions"):
            env.to_action(move)
    for refuse in (env.to_move_text, env.step):
        with pytest.raises(regalia.IllegalMove, match=f"from 0 to {len(texts) - 1}"):
            refuse(len(texts))
    with pytest.raises(regalia.IllegalMove, match=r"\(use smithy\) is illegal"):
        env.step(env.to_action("use smithy"))
    with pytest.raises(regalia.BadOption, match="choose from all, compact"):
        envs.aec("citadels", actions="few")


def test_every_environment_takes_it():
    aec = envs.aec("citadels", 3, actions="compact")
    api_test(aec, num_cycles=50)
    size = aec.action_space("player_0").n
    vector = gymnasium.make_vec("regalia/citadels-v0", 4, players=3, actions="compact")
    vector.reset(seed=1)
    vector.step(vector.action_masks().argmax(1))
    assert vector.action_masks().shape == (4, size)
    spiel = pyspiel.load_game("regalia_citadels(players=3,actions=compact)")
    assert spiel.num_distinct_actions() == size
    pyspiel.random_sim_test(spiel, 1, serialize=True, verbose=False)


def test_a_seat_plays_the_same_game_against_a_bot():
    whole, compact = envs.single("citadels"), envs.single("citadels", actions="compact")
    rng, is_over = random.Random(1), False
    assert np.array_equal(whole.reset(seed=1)[0], compact.reset(seed=1)[0])
    while not is_over:
        action = rng.choice(np.flatnonzero(compact.action_masks()))
        seen, _, is_over, _, _ = compact.step(action)
        assert np.array_equal(seen, whole.step(whole.to_action(compact.to_move_text(action)))[0])


def test_a_reset_keeps_the_numbers_or_is_refused_and_copies_keep_them_too():
    env = envs.aec("citadels", 4, preset="random", actions="compact")
    moves = env.move_numbers
    env.reset(options={"preset": "dark-city"})
    for twin in (env, copy.copy(env), pickle.loads(pickle.dumps(env))):
        assert np.array_equal(twin.move_numbers, moves)
        legal = np.flatnonzero(twin.last()[0]["action_mask"])
        assert {*map(twin.to_move_text, legal)} == {*twin.game.legal_moves()}
    narrow = envs.aec("citadels", 4, actions="compact")
    with pytest.raises(regalia.BadOption, match="change the spaces"):
        narrow.reset(options={"preset": "dark-city"})
    with pytest.raises(regalia.BadPosition, match="change the spaces"):
        narrow.reset(options={"position": env.game})


def test_a_position_that_its_cast_cannot_reach_hides_no_move():
    data = regalia.from_position(position(seat("king"), seat("bishop"))).position()
    beautified = copy.deepcopy(data)
    beautified["players"][0] |= {"city": ["temple", "temple"], "beautified": ["temple"]}
    env = envs.batch("citadels", 2, 4, actions="compact", **data["options"])
    with pytest.raises(regalia.BadPosition, match="change the spaces"):
        env.reset(position=beautified)
    spiel = pyspiel.load_game(
        "regalia_citadels", {"position": json.dumps(beautified), "actions": "compact"}
    )
    assert spiel.num_distinct_actions() > len(env.move_numbers)
    data["agenda"].insert(0, {"step": "voyage", "seat": 0})
    with pytest.raises(regalia.BadPosition, match="which its options do not allow"):
        env.reset(position=data)
