import json
import signal
import subprocess
import sys

import numpy as np
import pytest
from tensorboard.backend.event_processing.event_accumulator import EventAccumulator

import regalia
from regalia.parallel.pool import LocalPool
from regalia.parts.selfplay import ILLEGAL
from regalia.search.networks import files
from regalia.search.networks.graphs import Graph
from regalia.training import learner as learner_module
from regalia.training.games import trainer_for
from regalia.training.learner import BATCH_SIZE, Learner, draw_examples, new_weights, torch
from regalia.training.muon import Muon
from regalia.training.run import BEST, Plan, Run
from regalia.training.shards import Network, Tables, start_games
from tests.support.thorough import thorough
from tests.support.training import self_play, shipped_weights


@thorough
def test_a_tiny_splendor_training_beats_the_network_it_began_with(tmp_path):
    plan = Plan("splendor", [2], 3, 48, 6, 0.002, 3, 64, seed=1)
    last = list(Run(plan, tmp_path, None, "test", 1).generations(LocalPool(1)))[-1]
    assert last["promoted"]
    assert last["interval"][0] > 0.6
    game = regalia.new("splendor", seed=1)
    assert regalia.bot("hard", network=tmp_path / BEST).choose(game) in game.legal_moves()


def test_a_tiny_citadels_training_predicts_games_that_it_has_not_seen():
    trainer = trainer_for("citadels")
    start, rng = new_weights(trainer, 1), np.random.default_rng(1)
    seen, unseen = (self_play("citadels", 4, 128, 100, seed, start) for seed in (1, 2))
    learner, exam = Learner(trainer.losses, start, {}, 1), draw_examples([unseen], 4096, rng)
    before = learner.learn(exam, rate=0)
    learner.learn(draw_examples([seen], 50_000, rng), rate=0.005)
    assert learner.learn(exam, rate=0)["policy"] < 0.95 * before["policy"]


@thorough
def test_a_killed_run_resumes_as_the_same_run(tmp_path):
    def start(folder):
        flags = "--games 8 --simulations 3 --generations 4 --match-games 8 --workers 1 --json"
        command = [sys.executable, "-m", "regalia", "train", "splendor", *flags.split()]
        return subprocess.Popen([*command, f"--folder={tmp_path / folder}"], stdout=subprocess.PIPE)

    with start("cut") as cut:
        assert json.loads(cut.stdout.readline())["generation"] == 1
        cut.kill()
    assert cut.returncode == -signal.SIGKILL
    plan = Plan("splendor", [2], 4, 8, 3, 0.002, 10, 8, seed=1)
    for folder in ("cut", "whole"):
        list(Run(plan, tmp_path / folder, None, "test", 1).generations(LocalPool(1)))
    resumed, whole = (
        files.read_file(tmp_path / f / "checkpoint.safetensors")[0] for f in ("cut", "whole")
    )
    assert all((resumed[name] == whole[name]).all() for name in whole)
    with pytest.raises(regalia.BadOption, match="holds a run with seed 1, not 2"):
        Run(Plan(**vars(plan) | {"seed": 2}), tmp_path / "cut", None, "test", 1)


def test_workers_play_ahead_and_a_run_that_stops_between_generations_is_the_same_run(tmp_path):
    events = []

    class Watched(LocalPool):
        def start(self, work, tasks):
            events.append("queued")
            return super().start(work, tasks)

    plan = Plan("citadels", [2], 3, 8, 20, 0.002, 9, 8, seed=1)
    for entry in Run(plan, tmp_path / "whole", None, "test", 1).generations(Watched(1)):
        events.append(entry["generation"])
        assert all(0 <= share <= 1 for share in entry["busy"])
    assert events == ["queued", "queued", "queued", 1, 2, "queued", 3]
    for _ in range(2):
        next(Run(plan, tmp_path / "cut", None, "test", 1).generations(LocalPool(1)))
    list(Run(plan, tmp_path / "cut", None, "test", 1).generations(LocalPool(1)))
    cut, whole = (
        files.read_file(tmp_path / f / "checkpoint.safetensors")[0] for f in ("cut", "whole")
    )
    assert all((cut[name] == whole[name]).all() for name in whole)


def test_a_generations_network_is_quantised_once_for_all_shards(monkeypatch):
    built = []
    monkeypatch.setattr(Graph, "build", lambda graph, weights: built.append(graph.name) or b"")
    start_games(LocalPool(1), Tables("splendor", [2, 3]), [Network({})], 1024, 3, 1)
    assert sorted(built) == ["2-players", "3-players"]


@pytest.mark.parametrize("on_gpu", [False, True])
def test_a_gpu_chooses_its_own_precision(on_gpu, monkeypatch):
    monkeypatch.setattr(torch.cuda, "is_bf16_supported", lambda including_emulation: on_gpu)
    monkeypatch.setattr(torch.cpu, "get_capabilities", lambda: {"amx_bf16": not on_gpu})
    assert learner_module._has_bfloat16(torch.device("cuda")) == on_gpu
    assert learner_module._has_bfloat16(torch.device("cpu")) != on_gpu


def test_a_run_mixes_table_sizes_and_draws_its_curves(tmp_path):
    plan = Plan("citadels", [2, 5], 1, 136, 20, 0.002, 1, 8, seed=1)
    (entry,) = Run(plan, tmp_path, None, "test", 1).generations(LocalPool(1))
    seats = files.read_file(tmp_path / "examples-1.safetensors")[0]["round.seats"]
    assert set((seats[:, :, 0] > 0).sum(1)) == {2, 5}
    curves = EventAccumulator(str(tmp_path / "tensorboard")).Reload()
    (point,) = curves.Scalars("loss/policy")
    assert (point.step, point.value) == (1, pytest.approx(entry["losses"]["policy"]))
    assert curves.Scalars("match/elo")[0].value == entry["elo"]


def test_self_play_with_expansions_gives_examples_that_a_network_learns():
    trainer = trainer_for("splendor")
    start = new_weights(trainer, 1)
    examples = self_play("splendor", 3, 6, 3, 1, start, has_expansions=True)
    drawn = draw_examples([examples], 4096, np.random.default_rng(1))
    learner = Learner(trainer.losses, start, {}, 1)
    before = learner.examine(examples)
    learner.learn(drawn, 0.002)
    assert learner.examine(examples)["value"] < before["value"]


def shipped_self_play(players, games, simulations=64):
    weights = shipped_weights("splendor", players)
    return weights, self_play("splendor", players, games, simulations, 1, weights)


@pytest.mark.parametrize("players", [2, 3])
def test_only_full_searches_teach_the_policy(players):
    def teaching_share(simulations):
        policies = shipped_self_play(players, 12, simulations)[1]["position.policy"]
        return ((policies != ILLEGAL).sum(-1) > 1).mean()

    assert 0.18 < teaching_share(24) / teaching_share(23) < 0.32


def test_a_game_for_two_teaches_the_final_lead_and_the_rounds_to_come():
    weights, examples = shipped_self_play(2, 8)
    shares, _, leads, rounds_left = examples["position.shares"].T
    assert np.corrcoef(shares, leads)[0, 1] > 0.5
    assert rounds_left.min() == pytest.approx(-1.5)
    assert 0.5 < rounds_left.max() < 2.5

    def loss(start):
        return Learner(trainer_for("splendor").losses, start, {}, 1).examine(examples)["auxiliary"]

    assert loss(weights) < 0.5 * loss(new_weights(trainer_for("splendor"), 1))


def test_a_larger_table_has_no_auxiliary_targets():
    weights, examples = shipped_self_play(3, 2)
    assert (
        Learner(trainer_for("splendor").losses, weights, {}, 1).examine(examples)["auxiliary"] == 0
    )


def test_the_average_of_the_weights_is_steadier_than_the_last_step():
    def losses(weights, batch):
        return {"distance": (weights["point"] - batch["row.noise"][0]).square().sum()}

    start = {"point": np.zeros(500, np.float32), "unused": np.zeros((2, 2), np.float32)}
    learner = Learner(losses, start, {}, 1)
    noise = np.random.default_rng(1).normal(0, 1, (400, 500)).astype(np.float32)
    for row in noise:
        learner.learn({"row.noise": np.tile(row, (BATCH_SIZE, 1))}, 0.3)
    assert 0 < learner.average["point"].std() < 0.4 * learner.weights["point"].std()


def test_a_unit_that_never_fires_is_woken():
    trainer = trainer_for("splendor")
    start = new_weights(trainer, 1)
    examples = self_play("splendor", 2, 2, 3, 1, start)
    start["trunk.bias"][0] = -100
    learner = Learner(trainer.losses, start, {}, 1)
    learner.learn(draw_examples([examples], 1024, np.random.default_rng(1)), 1.0)
    # Weight decay alone would bring it to -98.
    assert learner.weights["trunk.bias"][0] == pytest.approx(-97, abs=0.1)


@pytest.mark.parametrize("shape", [(20, 8), (8, 20)])
def test_muon_steps_as_pytorchs_does(shape):
    torch.manual_seed(1)
    start = torch.randn(shape)
    own, theirs = start.clone(), start.clone()
    ours = Muon([own], 0.1, torch.float32)
    ours.param_groups[0]["lr"] = 0.1
    reference = torch.optim.Muon([theirs], 0.1, 0.1, adjust_lr_fn="match_rms_adamw")
    for _ in range(3):
        own.grad = theirs.grad = torch.randn(shape)
        ours.step()
        reference.step()
    assert (own - theirs).norm() < 0.05 * (theirs - start).norm()
