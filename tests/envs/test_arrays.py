"""What the arrays hold, and what they must not."""

import random
import tracemalloc
from hashlib import sha256

import numpy as np
import pytest
from librt.vecs import vec
from mypy_extensions import i64

import regalia
from regalia import envs
from regalia.envs._spec import Spec
from regalia.envs._table import Table
from tests.citadels import tables as citadels
from tests.envs.test_standards import every_game, every_table
from tests.splendor import tables as splendor
from tests.splendor.expansions import tables as expanded
from tests.support.games import EXPANSIONS


def observe(game, seat):
    spec = Spec(game.name, game.players, game.options)
    observer, words = spec.observer(), vec[i64]([0] * (spec.size // 8))
    observer.note(game._referee.state)
    observer.write(game._referee.state, seat, words, 0)
    return np.frombuffer(words, np.uint8).reshape(-1, 8).tolist()


@every_table
def test_an_observation_does_not_change_when_only_secrets_do(game, players, options):
    table, rng, differences = regalia.new(game, players, 1, **options), random.Random(1), 0
    while not table.is_over:
        seat = rng.choice([table.to_move, rng.randrange(players)])
        twin, rival = table.sample(seat, seed=1), (seat + 1) % players
        assert observe(twin, seat) == observe(table, seat)
        differences += observe(twin, rival) != observe(table, rival)
        table.play(rng.choice(table.legal_moves()))
    assert differences


def test_splendors_layout():
    own = {"tokens": {"red": 2, "gold": 1}, "cards": [8], "reserved": [50], "blind": [50]}
    game = regalia.from_position(splendor.position(own))
    assert observe(game, 0)[20:23] == [
        [0, 0, 0, 2, 0, 1, 0, 0],
        [1, 0, 0, 0, 0, 1, 0, 1],
        [2, 0, 0, 1, 4, 2, 2, 50],
    ]
    assert observe(game, 1)[27] == [0, 0, 0, 0, 0, 0, 0, 92]


def test_the_rows_of_splendors_expansions():
    a = expanded.owns(9, 91, 96, copies={"96": "blue"}, posts=[2])
    given = expanded.position(" ".join(EXPANSIONS), a, expanded.owns(strongholds=[2, 2]))
    rows = observe(regalia.from_position(given), 0)[30:]
    assert rows[0] == [15, 0, 0, 0, 0, 6, 8, 8]
    assert rows[2] == [0, 0, 4, 0, 0, 4, 14, 9]
    assert rows[4] == [0, 3, 0, 0, 0, 6, 0, 92]
    assert rows[10] == [0, 6, 0, 0, 0, 0, 0, 0]
    assert rows[13:15] == [[0, 2, 2, 3, 0, 0, 0, 0], [0, 1, 0, 0, 0, 0, 0, 0]]


@pytest.mark.parametrize(
    ("expansions", "actions"), [([], 238), (["cities"], 685), (["strongholds"], 15_371)]
)
def test_spaces_are_wider_only_with_expansions(expansions, actions):
    assert envs.single("splendor", expansions=expansions).action_space.n == actions


def test_citadels_layout():
    rows = observe(citadels.Table(citadels.seat("king", 3, "manor manor temple", "castle")).game, 0)
    assert rows[3 + 3][:2] == [10, 1]
    assert rows[12] == [2, 0, 0, 1, 0, 0, 0, 0]
    assert rows[26][:4] == [3, 3, 1, 4]
    assert rows[27] == [0, 1, 0, 0, 0, 0, 0, 0]


@pytest.mark.parametrize(
    ("game", "digest"), [("splendor", "3c0890b2289a"), ("citadels", "1e61a329a3b8")]
)
def test_version_0_never_changes(game, digest):
    env, seen = envs.batch(game, 4, 4, seed=1), sha256()
    for _ in range(300):
        seen.update(env.step(env.random_actions())[0].tobytes() + env.masks.tobytes())
    assert seen.hexdigest()[:12] == digest


@every_table
def test_a_batch_plays_on_and_each_finished_game_shares_one_win(game, players, options):
    env, finished = envs.batch(game, 8, players, seed=1, **options), 0
    first = env.observations
    while finished < 8:
        actions = env.random_actions()
        assert env.masks[range(8), actions].all()
        observations, rewards, done = env.step(actions)
        assert observations is first
        assert np.allclose(rewards.sum(axis=1), done)
        finished += done.sum()
    assert observations.max() <= 127


@every_game
def test_masks_are_the_engines_legal_moves(game):
    env, rng = envs.aec(game, 4), random.Random(1)
    env.reset(seed=1)
    for _ in range(80):
        legal = np.flatnonzero(env.last()[0]["action_mask"])
        assert {env.to_move_text(action) for action in legal} == set(env.game.legal_moves())
        env.step(rng.choice(legal))


def test_a_bad_step_changes_no_game_unless_there_is_a_penalty():
    env = envs.batch("splendor", 3, seed=1)
    before = env.observations.copy()
    for actions, cause in [
        ([0, 237, 0], "game 1: action 237"),
        ([0, 0], "3 whole"),
        ([0.0] * 3, "whole"),
    ]:
        with pytest.raises(regalia.IllegalMove, match=cause):
            env.step(actions)
    assert (env.observations == before).all()
    env = envs.batch("splendor", 3, seed=1, illegal_penalty=-1)
    assert env.step([0, 999, 0])[1].tolist() == [[0, 0], [-1, 0], [0, 0]]
    assert env.to_move.tolist() == [1, 0, 1]


@every_game
def test_memory_stays_flat(game):
    env = envs.batch(game, 16, seed=1)
    tracemalloc.start()
    held = []
    for _ in range(2):
        for _ in range(1500):
            env.step(env.random_actions())
        held.append(tracemalloc.get_traced_memory()[0])
    tracemalloc.stop()
    assert held[1] - held[0] < 100_000


def test_episodes_leave_nothing_behind():
    env, held = envs.aec("citadels"), []
    tracemalloc.start()
    for _ in range(2):
        for seed in range(100):
            env.reset(seed)
            env.last()
        held.append(tracemalloc.get_traced_memory()[0])
    tracemalloc.stop()
    assert held[1] - held[0] < 100_000


@every_table
def test_a_batch_rewrites_all_that_has_changed(game, players, options):
    env = envs.batch(game, 2, players, seed=1, **options)
    for _ in range(700):
        env.step(env.random_actions())
        for episode, shown in zip(env._games.episodes, env.observations, strict=True):
            fresh = Table(env._spec, episode)
            observer, episode.observer = episode.observer, type(episode.observer)(episode.state)
            episode.observer.notes = observer.notes
            assert fresh.observation(episode.state.actor()).tobytes() == shown.tobytes()
            episode.observer = observer


@every_table
def test_each_entry_has_its_own_name_and_the_unused_ones_stay_empty(game, players, options):
    env = envs.batch(game, 8, players, seed=1, **options)
    names = env.observation_names
    assert len(set(names)) == len(names) == env.observations.shape[1]
    unused = [name.startswith("unused") for name in names]
    for _ in range(300):
        assert not env.step(env.random_actions())[0][:, unused].any()


def test_names_say_what_the_entries_hold():
    def named(game):
        names = envs.aec(game.name, game.players, **game.options).observation_names
        return dict(zip(names, np.ravel(observe(game, 0)), strict=True))

    a = expanded.owns(9, 91, 96, copies={"96": "blue"}, posts=[2])
    given = expanded.position(" ".join(EXPANSIONS), a, expanded.owns(strongholds=[2, 2]))
    seen = named(regalia.from_position(given))
    assert (seen["level_1.card_2.id"], seen["level_1.card_2.strongholds"]) == (2, 6)
    assert (seen["own.copies.blue"], seen["orient_1.card_1.id"], seen["city_2.id"]) == (1, 92, 9)
    seen = named(citadels.Table(citadels.seat("king", 3, "manor manor temple", "castle")).game)
    assert (seen["hand.manor"], seen["seat_0.city.castle"], seen["seat_0.coins"]) == (2, 1, 3)
    assert seen["rank_4.holder"] == 1
