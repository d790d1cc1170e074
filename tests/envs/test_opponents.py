"""A learner against opponents: in the batch, in Gymnasium's vector and in Stable-Baselines3."""

import copy
import pickle
import re
import tracemalloc

import gymnasium
import numpy as np
import pytest
from gymnasium.vector import AutoresetMode
from gymnasium.wrappers.vector import RecordEpisodeStatistics

import regalia
from regalia import envs
from tests.envs.test_arrays import observe
from tests.envs.test_standards import every_game, every_table
from tests.splendor import tables as splendor
from tests.support.thorough import thorough


def lowest(observations, masks):
    return masks.argmax(1)


def highest(observations, masks):
    return masks.shape[1] - 1 - masks[:, ::-1].argmax(1)


def rewards_of(env, games):
    rewards = []
    while len(rewards) < games:
        _, reward, done = env.step(env.random_actions())
        assert not reward[~done].any()
        rewards += reward[done].tolist()
    return rewards


def about_to_win():
    """Seat 1 can win with `buy 8`, and seat 0 has had its last turn."""
    rival = {"tokens": {"green": 4}, "reserved": [8]}
    return splendor.position({}, rival) | {"to_move": 1, "options": {"target": 1}}


@every_table
def test_the_learner_is_always_to_move_and_is_shown_its_own_seat(game, players, options):
    env = envs.batch(game, 4, players, 1, opponents=["random", "greedy", lowest], **options)
    seats, finished = set(), 0
    while finished < 4:
        assert (env.observations[:, 0] == env.to_move).all()
        assert ((env.rivals == -1) == (np.arange(players) == env.to_move[:, None])).all()
        assert [own.state.actor() for own in env._games.episodes] == env.to_move.tolist()
        seats.update(env.to_move.tolist())
        finished += env.step(env.random_actions())[2].sum()
    assert len(seats) > 1


@every_game
def test_the_reward_is_the_learners(game):
    assert 0.35 < np.mean(rewards_of(envs.batch(game, 20, 2, 1, opponents="random"), 200)) < 0.65
    for name in ("greedy", "hard"):
        assert np.mean(rewards_of(envs.batch(game, 10, 2, 1, opponents=name, seat=1), 20)) < 0.11


@every_game
def test_a_function_is_asked_in_batches_about_its_own_seats(game):
    asked = []

    def mine(observations, masks):
        asked.append(observations[:, 0])
        return lowest(observations, masks)

    rewards_of(envs.batch(game, 16, 3, 1, opponents=mine, seat=1), 1)
    assert set(np.concatenate(asked)) == {0, 2}
    assert max(map(len, asked)) == 16


def test_logits_are_sampled():
    def likes_two(observations, masks):
        logits = np.full(masks.shape, -np.inf)
        logits[:, [25, 26, 237]] = np.log([3, 1, 1000])
        return logits, None

    env = envs.batch("splendor", 400, seed=1, opponents=likes_two, seat=1)
    names = [env.observation_names.index(f"rival_1.tokens.{gem}") for gem in ("white", "blue")]
    white, blue = (env.observations[:, names] == 2).sum(0)
    assert white + blue == 400
    assert 270 < white < 330


def test_a_league_is_drawn_from_and_can_change():
    env = envs.batch("splendor", 200, seed=1, opponents=[lowest, highest], seat=1)
    has_reserved = env.observations[:, env.observation_names.index("rival_1.tokens.gold")]
    assert (has_reserved == env.rivals[:, 0]).all()
    assert 70 < has_reserved.sum() < 130
    env.set_opponents([regalia.bot("master", nodes=2), "easy", "random"])
    assert set(env.rivals[:, 0]) == {0, 1, 2}
    env.step(env.random_actions())


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        (lambda masks: masks.argmin(1), "for row 0, whose mask forbids it"),
        (lambda masks: masks.argmax(1) - 238, "action -238"),
        (lambda masks: masks.argmax(1)[1:], "of the shape (2,), and must give"),
        (lambda masks: masks * np.nan, "NaN"),
        (lambda masks: 1 / 0, "raised ZeroDivisionError"),
    ],
)
def test_an_opponents_fault_is_named_and_a_reset_mends_the_batch(answer, cause):
    def mine(observations, masks):
        return answer(masks)

    env = envs.batch("splendor", 3, seed=1, opponents=mine, seat=0)
    with pytest.raises(regalia.BadOption, match=f"the opponent mine .*{re.escape(cause)}"):
        env.step([0, 0, 0])
    with pytest.raises(regalia.IllegalMove, match="call reset"):
        env.step([0, 0, 0])
    env.set_opponents("greedy")
    env.reset(1)
    fresh = envs.batch("splendor", 3, seed=1, opponents="greedy", seat=0)
    assert (env.masks == fresh.masks).all()
    assert (env.step([0, 0, 0])[0] == fresh.step([0, 0, 0])[0]).all()


@pytest.mark.parametrize("name", ["hard", "master"])
def test_an_opponent_whose_network_is_missing_is_refused_and_the_batch_plays_on(name, tmp_path):
    env = envs.batch("splendor", 2, seed=1, opponents="greedy")
    twin = copy.deepcopy(env)
    with pytest.raises(regalia.BadOption, match="cannot be read"):
        env.set_opponents(regalia.bot(name, network=tmp_path / "missing.safetensors"))
    assert (env.step(env.random_actions())[0] == twin.step(twin.random_actions())[0]).all()


def test_bad_opponents_are_refused():
    for keywords, cause in [
        ({"opponents": "gredy"}, "cannot be 'gredy'"),
        ({"opponents": []}, "must have 1 to 1000"),
        ({"opponents": [7]}, "a bot's name or a function"),
        ({"opponents": regalia.bot("master", seconds=1)}, "not seconds"),
        ({"opponents": "easy", "seat": 2}, "from 0 to 1"),
        ({"seat": 0}, "needs opponents"),
    ]:
        with pytest.raises(regalia.BadOption, match=cause):
            envs.batch("splendor", 2, **keywords)


@every_game
@pytest.mark.parametrize("has_position", [False, True])
def test_a_copy_goes_on_as_the_batch_does(game, has_position):
    env = envs.batch(game, 4, 3, opponents=["greedy", "hard", lowest])
    env.reset(1, position=regalia.new(game, 3, 1) if has_position else None)
    for _ in range(20):
        env.step(env.random_actions())
    twin = pickle.loads(pickle.dumps(copy.copy(env)))
    for _ in range(60):
        for own, other in zip(*(e.step(e.random_actions()) for e in (env, twin)), strict=True):
            assert (own == other).all()


@every_game
def test_memory_stays_flat_with_opponents(game):
    env, held = envs.batch(game, 4, seed=1, opponents=["greedy", "easy", "hard", lowest]), []
    tracemalloc.start()
    for _ in range(2):
        for _ in range(300):
            env.step(env.random_actions())
        held.append(tracemalloc.get_traced_memory()[0])
    tracemalloc.stop()
    assert held[1] - held[0] < 100_000


# Positions


@every_game
def test_every_environment_starts_from_a_position(game):
    table = regalia.new(game, 3, 1)
    for _ in range(40):
        table.play(table.legal_moves()[-1])
    position, seen = table.position(), np.ravel(observe(table, table.to_move))
    aec, vector = envs.aec(game, 3), gymnasium.make_vec(f"regalia/{game}-v0", 2, players=3)
    aec.reset(options={"position": position})
    assert aec.game.position() == position
    for shown in (
        aec.last()[0]["observation"],
        envs.single(game, 3).reset(options={"position": position})[0],
        vector.reset(options={"position": position})[0],
        envs.batch(game, 2, 3).reset(position=position),
        envs.batch(game, 2, 3, opponents="easy").reset(position=table),
    ):
        assert (shown == seen).all()


def test_a_batch_starts_at_its_position_again_until_the_next_reset():
    env = envs.batch("splendor", 2, opponents="greedy")
    first = env.reset(position=about_to_win()).copy()
    observations, rewards, done = env.step([env.to_action("buy 8")] * 2)
    assert (rewards.tolist(), done.tolist()) == ([1, 1], [True, True])
    assert (observations == first).all()
    assert (env.reset()[:, env.observation_names.index("target")] == 15).all()


def test_a_position_that_does_not_fit_is_refused_and_the_games_go_on():
    env, over = envs.batch("splendor", 2, seed=1), regalia.from_position(about_to_win())
    over.play("buy 8")
    before = env.observations.copy()
    for position, cause in [
        (regalia.new("splendor", 3), "is of splendor for 3"),
        (regalia.new("citadels", 2).position(), "is of citadels"),
        (regalia.new("splendor", expansions="orient"), "change the spaces"),
        (over, "is over"),
        ("{", "JSON"),
    ]:
        with pytest.raises(regalia.BadPosition, match=cause):
            env.reset(position=position)
    assert (env.observations == before).all()
    with pytest.raises(regalia.BadOption, match="before seat 0 has a move"):
        envs.batch("splendor", 2, opponents="greedy", seat=0).reset(position=about_to_win())
    with pytest.raises(regalia.BadOption, match="before seat 0 had a move"):
        envs.single("splendor", seat=0).reset(options={"position": about_to_win()})


# Gymnasium's vector


def one_move_from_the_end(**keywords):
    env = gymnasium.make_vec("regalia/splendor-v0", 2, **keywords)
    first, _ = env.reset(seed=1, options={"position": about_to_win()})
    return env, first, env.step(np.array([env.to_action("buy 8"), 25]))


def test_by_default_the_step_after_an_end_only_restarts():
    env, first, (seen, rewards, terminated, truncated, _) = one_move_from_the_end()
    assert env.metadata["autoreset_mode"] is AutoresetMode.NEXT_STEP
    assert (rewards.tolist(), terminated.tolist()) == ([1, 0], [True, False])
    assert seen[0, env.observation_names.index("own.points")] == 1
    assert not env.action_masks()[0].any()
    seen, rewards, terminated, truncated, _ = env.step([999, env.action_masks()[1].argmax()])
    assert (seen[0] == first[0]).all()
    assert (rewards[0], terminated[0], truncated[0]) == (0, False, False)


def test_a_game_can_restart_in_the_step_that_ends_it():
    env, first, (seen, rewards, terminated, _, info) = one_move_from_the_end(
        autoreset_mode=AutoresetMode.SAME_STEP
    )
    assert (seen[0] == first[0]).all()
    assert (rewards[0], terminated[0], info["_final_obs"].tolist()) == (1, True, [True, False])
    assert info["final_obs"][0][env.observation_names.index("own.points")] == 1
    assert info["final_info"]["seat"][0] == 1


def test_without_autoreset_a_mask_restarts_games():
    env, first, (last, _, terminated, _, _) = one_move_from_the_end(autoreset_mode="Disabled")
    with pytest.raises(regalia.IllegalMove, match="game 0 is over"):
        env.step([0, 0])
    seen, _ = env.reset(options={"reset_mask": terminated})
    assert (seen == [first[0], last[1]]).all()
    env.step(env.action_masks().argmax(1))


@every_game
@pytest.mark.parametrize("mode", [AutoresetMode.NEXT_STEP, AutoresetMode.SAME_STEP])
def test_gymnasiums_wrappers_count_its_episodes(game, mode):
    inner = gymnasium.make_vec(f"regalia/{game}-v0", 3, autoreset_mode=mode, max_episode_steps=5)
    env, lengths = RecordEpisodeStatistics(inner), []
    assert env.reset(seed=1)[0] in env.observation_space
    for _ in range(17):
        _, _, _, truncated, info = env.step(np.stack(inner.call("action_masks")).argmax(1))
        if truncated.any():
            lengths += info.get("episode", info.get("final_info", {}).get("episode"))["l"].tolist()
    assert lengths == [5] * 9


def test_each_game_has_its_own_seed_and_its_rivals_sit_in_order():
    def make(count):
        opponents = ["random", "greedy"]
        return gymnasium.make_vec(
            "regalia/splendor-v0", count, players=3, opponents=opponents, seat=1, render_mode="ansi"
        )

    env = make(3)
    seen, info = env.reset(seed=7)
    assert (make(2).reset(seed=[9, 7])[0] == seen[[2, 0]]).all()
    assert info["rivals"].tolist() == [[1, -1, 0]] * 3
    assert len(set(env.render())) == 3
    again, _ = env.reset(seed=8, options={"reset_mask": np.array([True, False, False])})
    assert (again[1:] == seen[1:]).all()
    assert (again[0] != seen[0]).any()


def test_a_game_that_is_stuck_on_illegal_actions_is_truncated():
    env = gymnasium.make_vec("regalia/splendor-v0", 1, illegal_penalty=-0.5)
    env.reset(seed=1)
    steps = [env.step([237])[1:4:2] for _ in range(12)]
    assert np.ravel(steps[-3:]).tolist() == [-0.5, 0, -0.5, 1, 0, 0]


@thorough
def test_stable_baselines3_learns_on_it_and_is_given_masks_and_last_observations():
    from stable_baselines3 import PPO
    from stable_baselines3.common.vec_env import VecMonitor

    from regalia.envs.sb3 import VecEnv

    env = VecMonitor(VecEnv("splendor", 2, illegal_penalty=-1))
    env.set_options({"position": about_to_win()})
    first = env.reset()
    assert env.has_attr("action_masks")
    assert np.stack(env.env_method("action_masks")).shape == (2, 238)
    seen, rewards, done, infos = env.step(np.array([env.env_method("to_action", "buy 8")[0], 25]))
    assert (rewards.tolist(), done.tolist()) == ([1, 0], [True, False])
    assert (seen[0] == first[0]).all()
    assert (infos[0]["terminal_observation"] != first[0]).any()
    assert (infos[0]["episode"]["r"], infos[0]["TimeLimit.truncated"]) == (1, False)
    model = PPO("MlpPolicy", env, n_steps=32, n_epochs=1, seed=1).learn(64)
    assert model.ep_info_buffer
