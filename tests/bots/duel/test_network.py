"""Duel's network: what it is shown, how it runs, and how it learns."""

from functools import cache

import numpy as np
import pytest
import torch

import regalia
from regalia.core.game import true_state
from regalia.duel.bots.network import places, running
from regalia.duel.bots.network.design import DESIGN
from regalia.duel.learning.layers import forward
from regalia.duel.learning.selfplay import DuelScribe
from regalia.duel.learning.trainer import TRAINER
from regalia.parts.copying import lengthened
from regalia.parts.selfplay import ILLEGAL
from regalia.search.evaluator import VALUE_OUTPUTS
from regalia.search.networks import files, runtime
from regalia.search.networks.quantising import with_weights
from regalia.training.learner import Learner, draw_examples, new_weights
from tests.duel.tables import BOARD, table
from tests.support.training import self_play


def row(game):
    return files.as_rows(DuelScribe().row_of(true_state(game)), 1, places.ROW_WORDS).copy()


@cache
def rows():
    found = []
    for seed in range(3):
        game, bot = regalia.new("splendor-duel", seed=seed), regalia.bot("hard", seed)
        while not game.is_over:
            found.append(row(game))
            game.play(bot.choose(game))
    return np.concatenate(found)


def shipped_weights():
    return files.load_network(running.GRAPH.shipped_weights, DESIGN)


def in_torch(inputs):
    weights = {name: torch.tensor(array) for name, array in shipped_weights().items()}
    return forward(weights, torch.tensor(inputs)).numpy()


def shares(outputs):
    return 1 / (1 + np.exp(outputs[:, 1] - outputs[:, 0]))


def test_the_exported_layers_are_those_that_torch_runs():
    graph = with_weights(running.GRAPH.layers_file, shipped_weights())
    (exported,) = runtime.start(graph.SerializeToString())({running.INPUT: rows()})
    assert exported == pytest.approx(in_torch(rows()), abs=1e-3), "run `make networks`"


def test_the_shipped_int8_model_keeps_close_to_its_weights():
    errors = shares(running.shipped().outputs_for(rows())) - shares(in_torch(rows()))
    assert np.sqrt(np.mean(errors**2)) < 0.02


def test_a_rivals_card_from_a_deck_is_not_shown():
    blind = [row(table({}, {"reserved": [card], "blind": [card]})) for card in (40, 41)]
    assert (blind[0] == blind[1]).all()
    assert (blind[0] != row(table({}, {"reserved": [40]}))).any()


def test_a_turned_board_has_the_same_value():
    turned = ["".join(cells) for cells in zip(*BOARD[::-1], strict=True)]
    values = shares(in_torch(np.concatenate([row(table()), row(table(board=turned))])))
    assert values[0] == pytest.approx(values[1], abs=0.002)


def test_a_longer_stride_goes_further_the_same_way():
    policies = np.array([[0.5, 0.25, 0.25, 0, ILLEGAL]], np.float16)
    found = lengthened(policies, np.array([[1.0, 1.0, 1.0, 1.0, 9.0]]), 3)
    assert found[0] == pytest.approx([0.8, 0.1, 0.1, 0, ILLEGAL], abs=1e-3)


def test_self_play_teaches_what_holds_in_other_games():
    seen, unseen = (self_play("splendor-duel", 2, 12, 6, s, shipped_weights()) for s in (1, 2))
    policy = seen["position.policy"].astype(np.float32)
    assert policy.clip(0).sum(-1) == pytest.approx(1, abs=0.01)
    assert policy.shape[1] + VALUE_OUTPUTS == in_torch(rows()[:1]).shape[1]
    rng = np.random.default_rng(1)
    learner = Learner(TRAINER.losses, new_weights(TRAINER, 1), {}, 1)
    exam = draw_examples([unseen], 1024, rng)
    before = learner.examine(exam)["policy"]
    learner.learn(draw_examples([seen], 8192, rng), rate=0.01)
    assert learner.examine(exam)["policy"] < 0.95 * before
