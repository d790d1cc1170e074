"""A folder's results count only for the bots that played them."""

import os
import sys

import pytest

import regalia
from regalia.arena import match, sources
from regalia.arena.entrant import read_entrant
from regalia.arena.sources import sources_of
from regalia.cli import fixtures
from tests.arena.test_round_robin import arena, report
from tests.bots.test_outside import save_onnx

PLAYER = """import regalia
class Bot:
    def choose(self, game):
        return {}
"""
GOOD, BROKEN = (PLAYER.format(move) for move in ("regalia.bot('greedy', 1).choose(game)", "None"))


def test_a_rewritten_bot_plays_again_and_the_others_do_not(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def play(program):
        (tmp_path / "mine.py").write_text(program)
        # Each command starts its bots afresh, but here all commands share a process.
        match._outsider.cache_clear()
        bots = ("py:mine.py:Bot", "random", "greedy")
        rows = report("--games", 1, "--folder", "league", "-o", "target=3", bots=bots)["bots"]
        lines = (tmp_path / "league/results.jsonl").read_text().splitlines()
        return sum(row["forfeits"] for row in rows), len(lines)

    assert [play(own) for own in (GOOD, GOOD, BROKEN, GOOD)] == [(0, 3), (0, 3), (2, 5), (0, 5)]


@pytest.mark.parametrize(
    ("bot", "file"),
    [
        ("hard:network=weights", "weights"),
        ("master:evaluator=net.onnx", "net.onnx"),
        ("master:evaluator=net.onnx", "net.onnx.data"),
        ("master:evaluator=own.py:judge", "own.py"),
        ("py:own:Bot", "own.py"),
        ("cmd:{python} own.py", "own.py"),
        ("cmd:{python} own.py --model=weights", "weights"),
        ("master", "splendor-2.safetensors"),
        ("hard:nodes=900", "splendor-2.safetensors"),
    ],
)
def test_a_bot_is_known_by_what_each_of_its_files_holds(bot, file, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sources, "_shipped_networks", lambda _: tmp_path.glob("*.safetensors"))
    monkeypatch.setattr(sys, "path", list(sys.path))
    save_onnx(tmp_path / "net.onnx")
    (tmp_path / "own.py").write_text("def judge(observations, masks): ...")
    (path := tmp_path / file).touch()
    entrant = read_entrant(bot.format(python=sys.executable))
    before = sources_of(entrant, "splendor").checksum
    os.utime(path, (1, 1))
    assert sources_of(entrant, "splendor").checksum == before
    path.write_bytes(path.read_bytes() + b" ")
    os.utime(path, (1, 1))
    assert sources_of(entrant, "splendor").checksum != before


def test_a_network_that_changes_in_mid_run_leaves_no_result(tmp_path, monkeypatch):
    save_onnx(network := tmp_path / "net.onnx")
    monkeypatch.setattr(fixtures, "save_record", lambda *_: os.utime(network, (1, 1)))
    bots = (f"master:evaluator={network},nodes=1", "greedy")
    with pytest.raises(regalia.BadOption, match="changed while it was playing"):
        arena("--games", 1, "--folder", tmp_path / "league", bots=bots)
    assert not (tmp_path / "league/results.jsonl").exists()


def test_records_of_games_that_are_all_played_are_refused(tmp_path):
    terms = ("--games", 1, "--folder", tmp_path / "league", "--records")
    assert report(*terms, tmp_path / "first") == report(*terms, tmp_path / "first")
    with pytest.raises(regalia.BadOption, match="would save none"):
        arena(*terms, tmp_path / "second")
