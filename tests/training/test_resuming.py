"""A command that would be ignored, or would spoil another's files, is refused."""

import shutil

import pytest
from typer.testing import CliRunner

import regalia
from regalia.cli import app
from regalia.parallel.folders import locked


def run(*arguments):
    return CliRunner().invoke(app, [*map(str, arguments), "--workers=1"], catch_exceptions=False)


def train(folder, generations, *flags):
    terms = ["--players=2", "--games=8", "--simulations=20", "--match-games=8", "--json", *flags]
    done = run("train", "citadels", "--folder", folder, "--generations", generations, *terms)
    return len(done.stdout.splitlines())


def test_a_run_resumes_only_with_the_network_that_it_began_with(tmp_path):
    fresh, grown, start = (tmp_path / name for name in ("fresh", "grown", "start"))
    train(fresh, 1)
    shutil.copy(fresh / "best.safetensors", start)
    with pytest.raises(regalia.BadOption, match="did not start from"):
        train(fresh, 2, "--start-from", start)
    assert [train(grown, 1, "--start-from", start), train(grown, 2)] == [1, 1]
    assert train(grown, 2, "--start-from", start) == 0
    with pytest.raises(regalia.BadOption, match="already at generation 2"):
        train(grown, 1)
    shutil.copy(grown / "best.safetensors", start)
    with pytest.raises(regalia.BadOption, match="did not start from"):
        train(grown, 3, "--start-from", start)


def test_two_runs_never_write_to_one_place(tmp_path):
    with locked(tmp_path), pytest.raises(regalia.BadOption, match="another run"):
        train(tmp_path, 1)
    with locked(out := tmp_path / "out"), pytest.raises(regalia.BadOption, match="another run"):
        run("exploit", "splendor", "greedy", "--out", out)


def test_a_response_does_not_replace_the_network_that_it_studies(tmp_path):
    (out := tmp_path / "out").write_bytes(b"weights")
    assert run("exploit", "splendor", f"hard:network={out}", "--out", out).exit_code == 2
    assert out.read_bytes() == b"weights"
