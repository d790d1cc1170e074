import json
import subprocess
import sys

import pytest
from typer.testing import CliRunner

import regalia
from regalia import registry
from regalia.arena.statistics import interval
from regalia.cli import app
from tests.support.games import at_most, finished


def run(*arguments, typed=""):
    command = [sys.executable, "-m", "regalia", *map(str, arguments)]
    return subprocess.run(command, input=typed, capture_output=True, text=True, encoding="utf-8")


def test_playing_explains_mistakes_and_keeps_a_record_to_resume(tmp_path):
    saved = tmp_path / "game.txt"
    typed = "buy 90\nmoves\ntake red red\nundo\nTake Blue, Blue\nquit\n"
    result = run("play", "splendor", "--seed=1", f"--save={saved}", typed=typed)
    assert "card 90" in result.stdout
    assert "reserve deck 3" in result.stdout
    assert regalia.from_record(saved.read_bytes()).history[15] == "take blue blue"
    assert "exists" in run("play", "splendor", f"--save={saved}").stderr
    assert "Won by" in run("play", "splendor", "greedy", "greedy", f"--resume={saved}").stdout


@pytest.mark.parametrize("game", registry.NAMES)
def test_bots_play_a_whole_game_in_the_terminal(game):
    bots = ["random", "easy", "greedy"][: at_most(game, 3)]
    assert "Won by" in run("play", game, *bots, "--seed=1").stdout


def test_output_is_utf_8_where_windows_would_use_a_code_page(tmp_path, monkeypatch):
    (tmp_path / "game.txt").write_text(finished("splendor-2", 1).record(["سارا", "דנה"]), "utf-8")
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    assert "سارا" in run("replay", tmp_path / "game.txt").stdout


def test_the_terminal_tells_and_draws_a_game_with_every_expansion():
    output = run("replay", "-", "--step", typed=finished("splendor-all", 1).record()).stdout
    for told in ("Cities", "Posts", "Orient", "places a stronghold", "gains trading post"):
        assert told in output


@pytest.mark.parametrize("game", registry.NAMES)
def test_the_arena_rotates_seats_on_paired_deals_and_its_records_replay(game, tmp_path):
    arguments = ["arena", game, "greedy", "easy:nodes=2", "--games=4", "--seed=1", "--json"]
    report = json.loads(run(*arguments, f"--records={tmp_path}", "--workers=2").stdout)
    assert report == json.loads(run(*arguments, "--workers=1").stdout)
    assert sum(row["wins"] for row in report["bots"]) == report["games"] == 4
    files = sorted(tmp_path.iterdir())
    first, second, third, _ = (regalia.from_record(file.read_bytes()) for file in files)
    assert first.names == second.names[::-1]
    assert first.history[:8] == second.history[:8] != third.history[:8]
    assert "Won by" in run("replay", files[0], "--step", "--seat=0").stdout
    assert json.loads(run("replay", files[0], "--json").stdout)["winners"] == first.winners


def test_names_in_a_record_cannot_steer_the_terminal():
    record = finished("splendor-2", 1).record(["[/bold]x\\", "\x1b[2Jy"])
    output = run("replay", "-", typed=record).stdout
    assert "[/bold]x" in output
    assert "\x1b" not in output


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["replay", "missing.txt"], "missing.txt: No such file"),
        (["replay", __file__], "line 1: a record starts with"),
        (["arena", "splendor", "greedy"], "players must be a whole number from 2 to 4"),
        (["arena", "splendor", "greedy", "wizard"], "bot cannot be 'wizard'"),
        (["play", "splendor", "-o", "seed=3"], "has no key 'seed'"),
        (["serve", "--db", "mysql://x"], "SQLite file or PostgreSQL"),
    ],
)
def test_bad_input_gets_one_clear_line(arguments, cause):
    result = run(*arguments)
    assert (result.returncode, result.stderr.count("\n")) == (2, 1)
    assert cause in result.stderr


def test_every_command_has_help():
    for name in [[], *([own.callback.__name__] for own in app.registered_commands)]:
        assert "Usage" in CliRunner().invoke(app, [*name, "--help"], catch_exceptions=False).output


def test_the_bench_reports_each_figure():
    report = json.loads(run("bench", "splendor", "--seconds=0.02", "--json").stdout)
    assert all(figure > 0 for figure in report["games"]["splendor"].values())
    assert report["games"]["splendor"]["game_bytes"] < 20_000


def test_the_interval_is_wilsons():
    assert interval(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)
