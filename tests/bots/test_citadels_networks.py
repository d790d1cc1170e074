from functools import cache

import numpy as np
import pytest
import torch

import regalia
from regalia.citadels.bots import running
from regalia.citadels.bots.design import DESIGN
from regalia.citadels.learning import layers
from regalia.citadels.learning.trainer import TRAINER
from regalia.search.networks import files, runtime
from regalia.search.networks.quantising import with_weights
from regalia.training.learner import new_weights
from tests.support.training import self_play

SHIPPED = files.load_network(running.SHIPPED_PATH, DESIGN)
each_export = pytest.mark.parametrize("export", TRAINER.exports(), ids=lambda e: e.graph.name)
each_size = pytest.mark.parametrize("players", [2, 5, 8])


@cache
def played(players):
    return self_play("citadels", players, 6, 100, players, SHIPPED)


def inputs_for(name, players, rows=slice(None)):
    """Inputs from self-play, which the quantiser has not seen."""
    examples = {key: array[rows] for key, array in played(players).items()}
    is_tried = examples["decision.is_tried"]
    return {
        "policy": {
            "context_bytes": examples["decision.context"],
            "move_bytes": examples["decision.moves"][is_tried],
            "owners": is_tried.nonzero()[0].copy(),
        },
        "value": {"seat_bytes": examples["round.seats"]},
        "hands": {"guess_bytes": examples["hand.cards"][:, 0].copy()},
    }[name]


def in_torch(forward, weights, inputs, **keywords):
    tensors = {name: torch.tensor(array) for name, array in weights.items()}
    return forward(tensors, *map(torch.tensor, inputs.values()), **keywords).numpy()


def as_shipped(graph, inputs):
    return runtime.start(graph.shipped_file.read_bytes())(inputs)[0]


def random_weights(design):
    rng = np.random.default_rng(1)
    return {name: rng.normal(0, 0.1, shape).astype("f4") for name, shape in design.shapes.items()}


@each_export
@each_size
def test_the_exported_layers_are_those_that_torch_runs(export, players):
    weights, inputs = random_weights(DESIGN), inputs_for(export.graph.name, players)
    model = with_weights(export.graph.layers_file, weights).SerializeToString()
    exact = in_torch(export.forward, weights, inputs)
    assert runtime.start(model)(inputs)[0] == pytest.approx(exact, abs=1e-3), "run `make networks`"


@each_size
def test_the_shipped_models_are_close_to_their_weights(players):
    def errors(graph, forward):
        inputs = inputs_for(graph.name, players)
        return as_shipped(graph, inputs) - in_torch(forward, SHIPPED, inputs)

    by_move = errors(running.POLICY, layers.advantages)[:, 0]
    owners = inputs_for("policy", players)["owners"]
    by_decision = np.bincount(owners, by_move) / np.bincount(owners)
    assert (by_move - by_decision[owners]).std() < 0.04, "run `make networks`"
    assert errors(running.VALUE, layers.share_logits).std(1).mean() < 0.02
    assert np.abs(errors(running.HANDS, layers.hand_odds)).max() < 1e-3


@each_export
@each_size
def test_an_output_does_not_depend_on_the_rest_of_its_batch(export, players):
    run, name = runtime.start(export.graph.shipped_file.read_bytes()), export.graph.name
    alone = [run(inputs_for(name, players, slice(row, row + 1)))[0] for row in range(20)]
    assert np.array_equal(np.concatenate(alone), run(inputs_for(name, players, slice(20)))[0])


def test_padding_a_small_table_to_mix_it_with_large_ones_changes_nothing():
    weights, inputs = random_weights(DESIGN), inputs_for("value", 5)
    padded = {"seat_bytes": np.pad(inputs["seat_bytes"], ((0, 0), (0, 3), (0, 0)))}
    logits = in_torch(layers.share_logits, weights, padded, is_padded=True)
    assert logits[:, :5] == pytest.approx(in_torch(layers.share_logits, weights, inputs), abs=1e-3)
    assert logits[:, 5:].max() < -1000


def test_a_first_design_network_judges_as_it_did_whatever_the_new_inputs_say():
    def outputs(weights):
        return [
            in_torch(layers.share_logits, weights, {"seats": seats}),
            in_torch(layers.advantages, weights, decisions),
        ]

    old = random_weights(DESIGN.older)
    seats = played(5)["round.seats"].copy()
    decisions = {name: array.copy() for name, array in inputs_for("policy", 5).items()}
    contexts, moves, _ = decisions.values()
    loaded = outputs(DESIGN.grow(old))
    seats[..., 40:48] = contexts[:, 56:72] = contexts[:, 96:] = moves[:, 32:] = 0
    for grown, before in zip(
        outputs(DESIGN.grow(old, new_weights(TRAINER, 1))), loaded, strict=True
    ):
        assert grown == pytest.approx(before, abs=1e-4)


def test_a_network_that_overflows_is_refused(tmp_path):
    weights = {name: array * 1e20 for name, array in SHIPPED.items()}
    files.write_file(tmp_path / "huge", weights, {"design": DESIGN.name})
    with pytest.raises(regalia.BadOption, match="weights so large"):
        regalia.bot("hard", network=tmp_path / "huge").choose(regalia.new("citadels"))
