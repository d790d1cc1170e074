import os
import subprocess
import sys
from functools import cache

import numpy as np
import pytest
from librt.vecs import vec
from mypy_extensions import i64

import regalia
from regalia.bots import network
from regalia.bots.splendor import model
from regalia.bots.splendor.features import MAX_SEATS, Encoder
from regalia.bots.splendor.quantised import MOST_FEATURE, SplendorNetwork
from regalia.core.rng import Rng
from regalia.core.state import OVER
from regalia.splendor.position import MAX_TARGET
from regalia.splendor.state import Splendor


def shipped(players):
    return network.load_network(network.SHIPPED / f"splendor-{players}.safetensors", model.DESIGN)


@cache
def played(players):
    states = []
    for seed, options in enumerate([{}, {}, {"target": 21}, {"strict_limit": True}]):
        game, bot = regalia.new("splendor", players, seed, **options), regalia.bot("hard", seed)
        while not game.is_over:
            states.append(game._referee.state.clone())
            game.play(bot.choose(game))
    return states


def in_bytes(rounded, states):
    encoder = Encoder(states[0].players, rounded.has_plans)
    words = vec[i64]([0] * len(states) * encoder.row_words)
    for row, state in enumerate(states):
        encoder.encode_in_batch(state, words, row, len(states))
    return np.array(rounded.run(words, len(states))).reshape(len(states), -1)


def rows_of(states, has_plans):
    encoder = Encoder(states[0].players, has_plans)
    words = vec[i64]([0] * len(states) * encoder.row_words)
    for row, state in enumerate(states):
        encoder.encode(state, words, row * encoder.row_words)
    return network.as_rows(words, len(states), encoder.row_words)


def both_ways(weights, players):
    states = played(players)
    exact = model.forward(network.NUMPY, weights, rows_of(states, "colour" in weights))
    return exact, in_bytes(SplendorNetwork(weights, players), states)


def rms(values):
    return np.sqrt(np.mean(values**2))


@pytest.mark.parametrize("players", [2, 3, 4])
def test_rounding_hardly_changes_what_a_shipped_network_thinks(players):
    exact, rounded = both_ways(shipped(players), players)
    odds = [np.exp(outputs[:, :players]) for outputs in (exact, rounded)]
    true_shares, shares = (own / own.sum(1, keepdims=True) for own in odds)
    assert rms(shares - true_shares) < 0.015
    assert rms((rounded - exact)[:, MAX_SEATS:]) < 0.06 * exact[:, MAX_SEATS:].std()


@pytest.mark.parametrize("players", [2, 4])
@pytest.mark.parametrize("design", model.DESIGN.lineage(), ids=lambda design: design.name)
def test_any_weights_of_either_design_round_well(design, players):
    rng = np.random.default_rng(players)
    weights = {
        name: rng.normal(0, shape[0] ** -0.5, shape).astype(np.float32)
        for name, shape in design.shapes.items()
    }
    exact, rounded = both_ways(weights, players)
    assert rms(rounded - exact) < 0.05 * exact.std()


def test_layers_with_no_weights_keep_their_bias():
    weights = {name: np.full_like(own, 3 * (own.ndim == 1)) for name, own in shipped(2).items()}
    exact, rounded = both_ways(weights, 2)
    assert rounded == pytest.approx(exact, rel=0.01)


def test_a_judgement_does_not_depend_on_the_rest_of_its_batch():
    rounded, states = SplendorNetwork(shipped(2), 2), played(2)[:50]
    alone = np.concatenate([in_bytes(rounded, [state]) for state in states])
    assert in_bytes(rounded, states) == pytest.approx(alone, abs=1e-4)


def test_no_feature_is_too_large_for_the_first_layers():
    rng = Rng(1)
    for game in range(30):
        state, seen = Splendor(2 + game % 3, MAX_TARGET, True, True, game % 2 == 0), []
        while state.actor() != OVER:
            seen += [state.clone()] if state.actor() >= 0 else []
            state.apply_unchecked(state.random_move(rng))
        assert rows_of(seen, has_plans=True).max() <= MOST_FEATURE


def test_a_network_that_overflows_is_refused(tmp_path):
    weights = {name: own * 1e20 for name, own in shipped(2).items()}
    network.write_file(tmp_path / "huge", weights, {"design": model.DESIGN.name})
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
