import os
import subprocess
import sys
from functools import cache

import numpy as np
import pytest
import torch
from librt.vecs import vec
from mypy_extensions import i64

import regalia
from regalia.bots.networks import files, runtime
from regalia.bots.networks.quantising import with_weights
from regalia.bots.splendor.network import inputs, running
from regalia.bots.splendor.network.design import DESIGN
from regalia.bots.splendor.network.features import MAX_SEATS, Encoder
from regalia.training.splendor.layers import forward_rows
from tests.splendor.tables import holding, table

each_design = pytest.mark.parametrize("design", DESIGN.lineage(), ids=lambda design: design.name)


@cache
def played(players):
    states = []
    for seed, options in enumerate([{}, {}, {"target": 21}, {"strict_limit": True}]):
        game, bot = regalia.new("splendor", players, seed, **options), regalia.bot("hard", seed)
        while not game.is_over:
            states.append(game._referee.state.clone())
            game.play(bot.choose(game))
    return states


def in_int8(network, states):
    encoder = Encoder(states[0].players, network.has_lookahead)
    words = vec[i64]([0] * len(states) * encoder.row_words)
    for row, state in enumerate(states):
        encoder.encode_in_batch(state, words, row, len(states))
    return np.array(network.run(words, len(states))).reshape(len(states), -1)


def rows_of(states, has_lookahead):
    encoder = Encoder(states[0].players, has_lookahead)
    words = vec[i64]([0] * len(states) * encoder.row_words)
    for row, state in enumerate(states):
        encoder.encode(state, words, row * encoder.row_words)
    return files.as_rows(words, len(states), encoder.row_words)


def in_torch(weights, states):
    tensors = {name: torch.tensor(array) for name, array in weights.items()}
    return forward_rows(tensors, torch.tensor(rows_of(states, "colour" in weights))).numpy()


def random_weights(design, seed):
    rng = np.random.default_rng(seed)
    return {
        name: rng.normal(0, shape[0] ** -0.5, shape).astype(np.float32)
        for name, shape in design.shapes.items()
    }


def rms(values):
    return np.sqrt(np.mean(values**2))


@pytest.mark.parametrize("players", [2, 3, 4])
@each_design
def test_the_exported_layers_are_those_that_torch_runs(design, players):
    weights, states = random_weights(design, players), played(players)[::9]
    graph = with_weights(running.graph_file(design.name, players), weights)
    encoder = Encoder(players, "colour" in weights)
    given = running.split_rows(rows_of(states, encoder.has_lookahead), encoder)
    exported = runtime.start(graph.SerializeToString())(given)
    assert exported == pytest.approx(in_torch(weights, states), abs=1e-3), "run `make networks`"


@pytest.mark.parametrize("players", [2, 3, 4])
def test_quantising_hardly_changes_what_a_shipped_network_thinks(players):
    exact = in_torch(running.shipped_weights(players), played(players))
    rounded = in_int8(running.shipped(players), played(players))
    odds = [np.exp(outputs[:, :players]) for outputs in (exact, rounded)]
    true_shares, shares = (own / own.sum(1, keepdims=True) for own in odds)
    assert rms(shares - true_shares) < 0.03, "run `make networks`"
    assert rms((rounded - exact)[:, MAX_SEATS:]) < 0.15 * exact[:, MAX_SEATS:].std()


@each_design
def test_any_weights_of_either_design_quantise_well(design):
    weights = random_weights(design, 1)
    exact = in_torch(weights, played(2))
    assert rms(in_int8(running.from_weights(weights, 2), played(2)) - exact) < 0.1 * exact.std()


def test_layers_with_no_weights_keep_their_bias():
    shipped = running.shipped_weights(2)
    weights = {name: np.full_like(own, 3 * (own.ndim == 1)) for name, own in shipped.items()}
    rounded = in_int8(running.from_weights(weights, 2), played(2))
    assert rounded == pytest.approx(in_torch(weights, played(2)), rel=0.01)


def test_a_judgement_does_not_depend_on_the_rest_of_its_batch():
    network, states = running.shipped(2), played(2)[:50]
    alone = np.concatenate([in_int8(network, [state]) for state in states])
    assert in_int8(network, states) == pytest.approx(alone, abs=1e-4)


def test_each_input_has_its_name():
    game = table(holding(gold=2, red=3), holding(gold=1))
    (row,) = rows_of([game._referee.state], has_lookahead=True)
    names = inputs.TABLE + inputs.TABLE_LOOKAHEAD
    assert len(names) == DESIGN.shapes["table"][0]
    assert len(inputs.CARD + inputs.CARD_LOOKAHEAD) == DESIGN.shapes["card"][0]
    named = dict(zip(names, row.tolist(), strict=False))
    assert named["seat_0.gold"] == 2 * named["seat_1.gold"] == named["bank_gold"] > 0
    assert named["seat_0.token_count"] == 5 * named["seat_1.token_count"] > 0
    assert named["seat_1.is_there"] > named["seat_2.is_there"] == 0


def test_a_network_that_overflows_is_refused(tmp_path):
    weights = {name: own * 1e20 for name, own in running.shipped_weights(2).items()}
    files.write_file(tmp_path / "huge", weights, {"design": DESIGN.name})
    with pytest.raises(regalia.BadOption, match="weights so large"):
        regalia.bot("hard", network=tmp_path / "huge").choose(regalia.new("splendor"))


def test_telemetry_is_off_before_onnx_runtime_loads():
    script = """
import os, sys, regalia
def stop(event, arguments):
    if event == "import" and arguments[0] == "onnxruntime":
        print(os.environ.get("ORT_DISABLE_TELEMETRY"), flush=True)
        os._exit(0)
sys.addaudithook(stop)
regalia.bot("hard").choose(regalia.new("splendor"))
"""
    unset = {name: value for name, value in os.environ.items() if not name.startswith("ORT_")}
    ran = subprocess.run([sys.executable, "-c", script], env=unset, capture_output=True, text=True)
    assert ran.stdout == "1\n"
