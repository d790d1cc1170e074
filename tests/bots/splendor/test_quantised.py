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
from regalia.search.networks import files, runtime
from regalia.search.networks.quantising import with_weights
from regalia.splendor.bots.evaluator import for_play
from regalia.splendor.bots.network import inputs, running
from regalia.splendor.bots.network.design import DESIGN
from regalia.splendor.bots.network.features import MAX_SEATS
from regalia.splendor.bots.network.running import LAYOUTS, Layout, layout_of
from regalia.splendor.learning.layers import forward
from regalia.training.games import trainer_for
from regalia.training.learner import new_weights
from tests.splendor.tables import holding, table
from tests.support.games import EXPANSIONS

each_design = pytest.mark.parametrize("design", DESIGN.lineage(), ids=lambda design: design.name)
each_layout = pytest.mark.parametrize("layout", LAYOUTS, ids=lambda layout: layout.name)
TWO = Layout(2)


@cache
def played(layout):
    states, tables = [], [{}, {}, {"target": 21}, {"strict_limit": True}]
    if layout.has_expansions:
        tables = [{"expansions": EXPANSIONS}, {"expansions": EXPANSIONS[1:3]}]
    for seed, options in enumerate(tables):
        game = regalia.new("splendor", layout.players, seed, **options)
        bot = regalia.bot("hard", seed)
        while not game.is_over:
            states.append(game._referee.state.clone())
            game.play(bot.choose(game))
    return states


def in_int8(network, states):
    encoder = network._encoder
    words = vec[i64]([0] * len(states) * encoder.row_words)
    for row, state in enumerate(states):
        encoder.encode_in_batch(state, words, row, len(states))
    return np.array(network.run(words, len(states))).reshape(len(states), -1)


def inputs_for(states):
    encoder = layout_of(states[0]).encoder()
    words = vec[i64]([0] * len(states) * encoder.row_words)
    for row, state in enumerate(states):
        encoder.encode(state, words, row * encoder.row_words)
    return running.split_rows(files.as_rows(words, len(states), encoder.row_words), encoder)


def in_torch(weights, states):
    tensors = {name: torch.tensor(array) for name, array in DESIGN.grow(weights).items()}
    return forward(tensors, *map(torch.tensor, inputs_for(states).values())).numpy()


def random_weights(design, seed):
    rng = np.random.default_rng(seed)
    return {
        name: rng.normal(0, shape[0] ** -0.5, shape).astype(np.float32)
        for name, shape in design.shapes.items()
    }


@cache
def quantised_at_random(name):
    (design,) = [design for design in DESIGN.lineage() if design.name == name]
    return running.from_weights(random_weights(design, 1), TWO)


def shipped_weights(layout):
    return files.load_network(layout.graph.shipped_weights, DESIGN)


def rms(values):
    return np.sqrt(np.mean(values**2))


@each_layout
def test_the_exported_layers_are_those_that_torch_runs(layout):
    weights, states = random_weights(DESIGN, layout.players), played(layout)[::9]
    graph = with_weights(layout.graph.layers_file, weights)
    (exported,) = runtime.start(graph.SerializeToString())(inputs_for(states))
    assert exported == pytest.approx(in_torch(weights, states), abs=1e-3), "run `make networks`"


@each_design
def test_fresh_units_for_training_do_not_change_a_grown_networks_outputs(design):
    old, states = random_weights(design, 1), played(Layout(3))[::5]
    new = DESIGN.grow(old, new_weights(trainer_for("splendor"), 2))
    assert DESIGN.of(new) is DESIGN
    assert in_torch(new, states) == pytest.approx(in_torch(old, states), abs=1e-3)


@pytest.mark.parametrize(
    ("name", "has_lookahead", "studies_searcher"),
    [("splendor-1", False, False), ("splendor-2", True, False), ("splendor-3", True, True)],
)
def test_a_converted_network_is_searched_as_it_was_trained(name, has_lookahead, studies_searcher):
    evaluator = for_play(quantised_at_random(name), 2)
    assert evaluator.has_lookahead == has_lookahead
    assert evaluator.encoder.seats.studies_searcher == studies_searcher


def test_padding_a_small_table_to_mix_it_with_large_ones_changes_nothing():
    weights, states = random_weights(DESIGN, 1), played(TWO)[::9]
    table, cards = map(torch.tensor, inputs_for(states).values())
    padded = torch.nn.functional.pad(cards, (0, 0, 0, 6))
    tensors = {name: torch.tensor(array) for name, array in weights.items()}
    outputs = forward(tensors, table, padded, torch.full((len(states),), 2))
    assert outputs.numpy() == pytest.approx(in_torch(weights, states), abs=1e-3)


@each_layout
def test_quantising_hardly_changes_what_a_shipped_network_thinks(layout):
    exact = in_torch(shipped_weights(layout), played(layout))
    rounded = in_int8(running.shipped(layout), played(layout))
    odds = [np.exp(outputs[:, : layout.players]) for outputs in (exact, rounded)]
    true_shares, shares = (own / own.sum(1, keepdims=True) for own in odds)
    assert rms(shares - true_shares) < 0.022, "run `make networks`"
    assert rms((rounded - exact)[:, MAX_SEATS:]) < 0.15 * exact[:, MAX_SEATS:].std()


def test_rounding_errors_cancel_so_that_neither_seat_is_flattered():
    weights = shipped_weights(TWO)
    errors = in_int8(running.from_weights(weights, TWO), played(TWO)) - in_torch(
        weights, played(TWO)
    )
    assert abs((errors[:, 0] - errors[:, 1]).mean()) < 0.04


@each_design
def test_any_weights_of_any_design_quantise_well(design):
    weights = random_weights(design, 1)
    exact = in_torch(weights, played(TWO))
    assert rms(in_int8(quantised_at_random(design.name), played(TWO)) - exact) < 0.1 * exact.std()


def test_layers_with_no_weights_keep_their_bias():
    shipped = shipped_weights(TWO)
    weights = {name: np.full_like(own, 3 * (own.ndim == 1)) for name, own in shipped.items()}
    rounded = in_int8(running.from_weights(weights, TWO), played(TWO))
    assert rounded == pytest.approx(in_torch(weights, played(TWO)), rel=0.01)


def test_a_judgement_does_not_depend_on_the_rest_of_its_batch():
    network, states = running.shipped(TWO), played(TWO)[:50]
    alone = np.concatenate([in_int8(network, [state]) for state in states])
    assert in_int8(network, states) == pytest.approx(alone, abs=1e-4)


def test_each_input_has_its_name():
    game = table(holding(gold=2, red=3), holding(gold=1))
    row = inputs_for([game._referee.state])["table_bytes"].reshape(-1)
    names = inputs.TABLE + inputs.TABLE_LOOKAHEAD + inputs.TABLE_EXPANSIONS
    assert len(names) == DESIGN.shapes["table"][0]
    of_cards = inputs.CARD + inputs.CARD_LOOKAHEAD + inputs.CARD_EXPANSIONS
    assert len(of_cards) == DESIGN.shapes["card"][0]
    named = dict(zip(names, row.tolist(), strict=False))
    assert named["seat_0.gold"] == 2 * named["seat_1.gold"] == named["bank_gold"] > 0
    assert named["seat_0.token_count"] == 5 * named["seat_1.token_count"] > 0
    assert named["seat_1.is_there"] > named["seat_2.is_there"] == 0


def test_a_network_that_overflows_is_refused(tmp_path):
    weights = {name: own * 1e20 for name, own in shipped_weights(TWO).items()}
    files.write_file(tmp_path / "huge", weights, {"design": DESIGN.of(weights).name})
    with pytest.raises(regalia.BadOption, match="weights so large"):
        regalia.bot("hard", network=tmp_path / "huge").choose(regalia.new("splendor"))


def test_an_older_design_is_refused_with_expansions(tmp_path):
    files.write_file(tmp_path / "old", random_weights(DESIGN.older, 1), {"design": "splendor-2"})
    with pytest.raises(regalia.BadOption, match="splendor-2 cannot play with expansions"):
        regalia.bot("hard", network=tmp_path / "old").choose(
            regalia.new("splendor", expansions=["orient"])
        )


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
