import json
import signal
import subprocess
import sys

import numpy as np
import pytest

import regalia
from regalia.bots.networks import files
from regalia.bots.splendor.network.design import DESIGN
from regalia.parallel.pool import LocalPool
from regalia.training.games import TRAINERS
from regalia.training.learner import Learner, draw_examples, grown, new_weights, torch
from regalia.training.muon import Muon
from regalia.training.run import BEST, Plan, Run
from regalia.training.shards import Shard, play_shard
from regalia.training.splendor.layers import forward_rows
from tests.support.thorough import thorough


@thorough
def test_a_tiny_splendor_training_beats_the_network_it_began_with(tmp_path):
    plan = Plan("splendor", 2, 3, 48, 6, 0.002, 3, 64, seed=1)
    last = list(Run(plan, tmp_path, None, "test", 1).generations(LocalPool(1)))[-1]
    assert last["promoted"]
    assert last["interval"][0] > 0.6
    game = regalia.new("splendor", seed=1)
    assert regalia.bot("hard", network=tmp_path / BEST).choose(game) in game.legal_moves()


def test_a_tiny_citadels_training_predicts_games_that_it_has_not_seen():
    trainer = TRAINERS["citadels"]
    start, rng = new_weights(trainer, 1), np.random.default_rng(1)
    seen, unseen = (
        play_shard(Shard("citadels", 4, 128, 100, seed, start)).examples for seed in (1, 2)
    )
    learner, exam = Learner(trainer, start, {}, 1), draw_examples([unseen], 4096, rng)
    before = learner.learn(exam, rate=0)
    learner.learn(draw_examples([seen], 50_000, rng), rate=0.005)
    assert learner.learn(exam, rate=0)["policy"] < 0.9 * before["policy"]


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
    plan = Plan("splendor", 2, 4, 8, 3, 0.002, 10, 8, seed=1)
    for folder in ("cut", "whole"):
        list(Run(plan, tmp_path / folder, None, "test", 1).generations(LocalPool(1)))
    resumed, whole = (
        files.read_file(tmp_path / f / "checkpoint.safetensors")[0] for f in ("cut", "whole")
    )
    assert all((resumed[name] == whole[name]).all() for name in whole)
    with pytest.raises(regalia.BadOption, match="holds a run with seed 1, not 2"):
        Run(Plan(**vars(plan) | {"seed": 2}), tmp_path / "cut", None, "test", 1)


def outputs(weights, rows):
    tensors = {name: torch.tensor(array) for name, array in weights.items()}
    return forward_rows(tensors, torch.tensor(rows))


def test_a_network_of_the_older_design_grows_without_changing_its_mind():
    old = files.load_network(files.SHIPPED / "splendor-3.safetensors", DESIGN)
    new = grown(new_weights(TRAINERS["splendor"], 1), old)
    assert [DESIGN.name_of(own) for own in (old, new)] == ["splendor-1", "splendor-2"]
    rows = play_shard(Shard("splendor", 3, 1, 3, 1, new)).examples["position.features"]
    table, cards = np.split(rows, [len(new["table"])], axis=1)
    cards = cards.reshape(len(rows), -1, len(new["card"]))[:, :, : len(old["card"])]
    old_rows = np.hstack([table[:, : len(old["table"])], cards.reshape(len(rows), -1)])
    before = outputs(old, old_rows)
    assert np.allclose(outputs(new, rows), before, atol=1e-3)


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
