"""The examples that train a network run, at a small size."""

import re
import subprocess
import sys

import pytest

import regalia
from tests.support.programs import ROOT
from tests.support.thorough import thorough


def python(*arguments):
    return subprocess.check_output([sys.executable, *map(str, arguments)], text=True)


@thorough
@pytest.mark.parametrize("game", [[], ["citadels"]])
def test_ppo_plays_its_final_match(game):
    printed = python(ROOT / "examples/batch_ppo.py", *game, "--updates", 1, "--games", 4)
    assert "of 4 games against greedy" in printed


@thorough
@pytest.mark.parametrize("solver", ["cfr", "deep-cfr", "nfsp"])
def test_a_solver_reports_its_exploitability(solver):
    printed = python(ROOT / "examples/solve_endgame.py", "--solver", solver, "--steps", 2)
    assert re.search(r" 2 steps.* exploitability 0\.\d+", printed)


@thorough
def test_a_network_learnt_from_self_play_plays_in_our_search(tmp_path):
    data, network = tmp_path / "data", tmp_path / "network.onnx"
    python("-m", "regalia", "selfplay", "splendor", "--bot", "hard", "--games", 8, "--out", data)
    python(ROOT / "examples/learn_from_selfplay.py", data, "--out", network)
    game = regalia.new("splendor")
    assert regalia.bot("master", nodes=50, evaluator=network).choose(game) in game.legal_moves()
