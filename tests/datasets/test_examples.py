"""The examples that train a network run, at a small size."""

import subprocess
import sys

import regalia
from tests.support.programs import ROOT
from tests.support.thorough import thorough


def python(*arguments):
    return subprocess.check_output([sys.executable, *map(str, arguments)], text=True)


@thorough
def test_ppo_plays_its_final_match():
    printed = python(ROOT / "examples/batch_ppo.py", "--updates", 1, "--games", 4)
    assert "of 4 games against greedy" in printed


@thorough
def test_a_network_learnt_from_self_play_plays_in_our_search(tmp_path):
    data, network = tmp_path / "data", tmp_path / "network.onnx"
    python("-m", "regalia", "selfplay", "splendor", "--bot", "hard", "--games", 8, "--out", data)
    python(ROOT / "examples/learn_from_selfplay.py", data, "--out", network)
    game = regalia.new("splendor")
    assert regalia.bot("master", nodes=50, evaluator=network).choose(game) in game.legal_moves()
