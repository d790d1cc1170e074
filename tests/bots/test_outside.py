"""A network that is not ours, in our search."""

import copy
import pickle
import random
import re

import numpy as np
import onnx
import pytest
from onnx import TensorProto, helper, numpy_helper

import regalia
from regalia import envs
from regalia.arena.entrant import read_entrant
from regalia.arena.match import Match, play_match
from regalia.arena.reports.making import standings
from regalia.parallel.pool import LocalPool

every_table = pytest.mark.parametrize(
    ("game", "players", "options"),
    [
        ("splendor", 2, {}),
        ("splendor", 3, {"expansions": "orient strongholds"}),
        ("citadels", 2, {}),
        ("citadels", 7, {"edition": 2016, "preset": "random"}),
    ],
)


def indifferent(players):
    return lambda _, masks: (np.zeros(masks.shape), np.full((len(masks), players), 1 / players))


def counts_points(observations, masks):
    """For two players of Splendor. It has no policy, so only a search can make use of it."""
    rows = observations.reshape(len(masks), -1, 8).astype(float)
    lead = (rows[:, 21, :6] - rows[:, 26, :6]) @ [0.3, 0.3, 0.3, 0.3, 0.3, 0.5]
    first = 1 / (1 + np.exp(np.where(rows[:, 0, 0] == 0, -lead, lead)))
    return np.where(masks, 0, -np.inf), np.stack([first, 1 - first], 1)


def save_onnx(path, batch="n", takes_masks=True):
    """A linear network for two players of Splendor, and the same as a function."""
    rng = np.random.default_rng(1)
    policy, value = (rng.normal(0, 0.01, (240, size)).astype(np.float32) for size in (238, 2))
    port = helper.make_tensor_value_info
    inputs = [port("masks", TensorProto.BOOL, [batch, 238])] * takes_masks
    graph = helper.make_graph(
        [
            helper.make_node("MatMul", ["observations", "policy"], ["logits"]),
            helper.make_node("MatMul", ["observations", "value"], ["leads"]),
            helper.make_node("Softmax", ["leads"], ["values"]),
        ],
        "linear",
        [*inputs, port("observations", TensorProto.FLOAT, [batch, 240])],
        [
            port("values", TensorProto.FLOAT, [batch, 2]),
            port("logits", TensorProto.FLOAT, [batch, 238]),
        ],
        [numpy_helper.from_array(policy, "policy"), numpy_helper.from_array(value, "value")],
    )
    opsets = [helper.make_opsetid("", 17)]
    onnx.save(helper.make_model(graph, opset_imports=opsets, ir_version=9), path)

    def evaluate(observations, masks):
        odds = np.exp(observations @ value)
        return observations @ policy, odds / odds.sum(1, keepdims=True)

    return evaluate


@every_table
def test_the_network_is_shown_what_an_environment_shows_and_no_secret(game, players, options):
    env, rng, shown = envs.aec(game, players, **options), random.Random(1), []

    def evaluate(observations, masks):
        shown.append((observations, masks))
        return indifferent(players)(observations, masks)

    env.reset(seed=1)
    for _ in range(90):
        seen = env.last()[0]
        legal = np.flatnonzero(seen["action_mask"])
        if len(legal) > 2 and rng.random() < 0.3:
            shown.clear()
            among = [env.to_move_text(action) for action in legal[:2]]
            move = regalia.bot("master", 1, nodes=3, evaluator=evaluate).choose(env.game, among)
            assert move in among
            assert (shown[0][0] == seen["observation"]).all()
            assert (shown[0][1] == seen["action_mask"]).all()
            assert (shown[0][0].dtype, shown[0][1].dtype) == (np.uint8, bool)
        env.step(rng.choice(legal))


@every_table
def test_nothing_that_the_network_is_asked_depends_on_a_secret(game, players, options):
    def questions(table):
        asked = []

        def evaluate(observations, masks):
            asked.append(observations.tobytes())
            return indifferent(players)(observations, masks)

        regalia.bot("master", 1, nodes=8, evaluator=evaluate).choose(table)
        return asked

    table, rng = regalia.new(game, players, 1, **options), random.Random(1)
    for _ in range(6):
        for _ in range(7):
            table.play(rng.choice(table.legal_moves()))
        one, other = (table.sample(table.to_move, seed) for seed in (1, 2))
        assert questions(one) == questions(other)


def test_rivals_packs_do_not_reach_the_network():
    def questions(*picks):
        table, asked = regalia.new("citadels", 5, 1), []
        for pick in picks:
            table.play(pick)

        def evaluate(observations, masks):
            asked.append(observations.tobytes())
            return indifferent(5)(observations, masks)

        regalia.bot("master", 1, nodes=8, evaluator=evaluate).choose(table)
        return asked

    first, second = regalia.new("citadels", 5, 1).legal_moves()[:2]
    assert questions(first, second) == questions(second, first)


def test_the_search_makes_use_of_the_values():
    bots = [f"master:nodes={nodes},evaluator={__file__}:counts_points" for nodes in (40, 1)]
    match = Match("splendor", list(map(read_entrant, bots)), {}, 10, seed=1)
    assert standings(match, list(play_match(match, LocalPool(1))))[0]["share"] >= 0.9


def test_the_search_of_citadels_makes_use_of_the_values():
    table = regalia.new("citadels", 4, 1)
    while "gather coins" not in table.legal_moves():
        table.play(table.legal_moves()[-1])
    seat = table.to_move

    def prefers(byte):
        def evaluate(observations, masks):
            values = np.zeros((len(masks), 4))
            values[:, seat] = np.minimum(1, observations[:, 8 * (26 + 15 * seat) + byte] / 10)
            logits = np.zeros(masks.shape)
            logits[:, table.move_number("end")] = 20
            return logits, values

        player = regalia.bot("master", 1, nodes=60, evaluator=evaluate)
        return player.choose(table, ["gather coins", "gather cards"])

    assert (prefers(0), prefers(1)) == ("gather coins", "gather cards")


@pytest.mark.parametrize("takes_masks", [True, False])
def test_an_onnx_file_plays_as_the_same_function_does(tmp_path, takes_masks):
    evaluate = save_onnx(tmp_path / "linear.onnx", takes_masks=takes_masks)
    from_file = regalia.bot("master", 1, nodes=1, evaluator=tmp_path / "linear.onnx")
    from_file = pickle.loads(pickle.dumps(copy.copy(from_file)))
    table = regalia.new("splendor", seed=1)
    for _ in range(20):
        move = regalia.bot("master", 1, nodes=1, evaluator=evaluate).choose(table)
        assert from_file.choose(table) == move
        table.play(move)


def test_a_function_that_learns_between_moves_is_asked_afresh():
    table, liked = regalia.new("splendor", seed=1), []

    def evaluate(observations, masks):
        logits, values = indifferent(2)(observations, masks)
        logits[:, liked[-1]] = 9
        return logits, values

    player = regalia.bot("master", 1, nodes=1, evaluator=evaluate)
    for number in table.legal_numbers()[:2]:
        liked.append(number)
        assert player.choose(table) == table.move_text(number)


@pytest.mark.parametrize("game", ["splendor", "citadels"])
@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda logits, values: (logits[:, 1:], values), "logits of the shape (1, "),
        (lambda logits, values: (logits, values[:, 0]), "shape (1,), and must give (1, 2)"),
        (lambda logits, values: (logits * np.nan, values), "NaN among the logits"),
        (lambda logits, values: (logits + np.inf, values), "infinity among the logits"),
        (lambda logits, values: (logits, values * [1, np.nan]), "NaN among the values"),
        (lambda logits, values: (logits, values - 1), "-0.5 among the values"),
        (lambda logits, values: (logits, None), "values that are not numbers"),
        (lambda logits, values: (logits, [[1], [1, 2]]), "values that NumPy cannot read"),
        (lambda logits, values: logits, "must return logits and values"),
        (lambda logits, values: 1 / 0, "raised ZeroDivisionError: division by zero"),
    ],
)
def test_a_bad_answer_is_named(game, spoil, cause):
    def mine(observations, masks):
        return spoil(*indifferent(2)(observations, masks))

    with pytest.raises(regalia.BadOption, match=f"the evaluator mine .*{re.escape(cause)}"):
        regalia.bot("master", nodes=5, evaluator=mine).choose(regalia.new(game, 2))


def test_a_bad_evaluator_is_refused_at_once(tmp_path):
    (tmp_path / "text.onnx").write_text("weights")
    save_onnx(tmp_path / "fixed.onnx", batch=1)
    for given, cause in [
        (f"master:evaluator={tmp_path}/none.onnx", "is not a file"),
        (f"master:evaluator={tmp_path}/text.onnx", "cannot be read as ONNX"),
        (f"master:evaluator={tmp_path}/fixed.onnx", "dynamic first axis"),
        (f"master:evaluator={__file__}", "names no function"),
        (f"master:evaluator={__file__}:nothing", "has no function nothing"),
        (f"master:evaluator={tmp_path}/none.py:evaluate", "FileNotFoundError"),
        (f"greedy:evaluator={__file__}:counts_points", "does not search"),
        (f"master:network=ours,evaluator={__file__}:counts_points", "cannot go with a network"),
    ]:
        with pytest.raises(regalia.BadOption, match=cause):
            read_entrant(given)
    with pytest.raises(regalia.BadOption, match="must be a function"):
        regalia.bot("master", evaluator=7)
