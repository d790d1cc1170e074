"""Datasets from self-play and from records."""

import json
import os
import signal
import subprocess
import sys
import time
import tracemalloc
from contextlib import closing
from functools import partial

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from typer.testing import CliRunner

import regalia
from regalia import envs
from regalia.arena import sources
from regalia.arena.entrant import read_entrant
from regalia.cli import app
from regalia.core.game import declare
from regalia.core.result import result_on_board
from regalia.datasets.selfplay import SelfPlay, play_shard
from regalia.parallel.cluster import RayPool
from tests.bots.test_outside import save_onnx
from tests.support.games import finished
from tests.support.thorough import thorough
from tests.training.test_cluster import cluster  # noqa: F401

COLUMNS = ["game", "seat", "observation", "mask", "policy", "value", "action", "result"]


def run(*arguments):
    given = [*map(str, arguments), "--workers", "1"]
    return CliRunner().invoke(app, given, catch_exceptions=False)


def read(folder):
    table = pq.read_table(folder)
    assert table.column_names == COLUMNS
    return {name: np.stack(table[name].to_numpy()) for name in COLUMNS}


def facts(folder):
    return json.loads(pq.read_metadata(folder / "shard-000000.parquet").metadata[b"regalia"])


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.glob("*.parquet")}


@pytest.mark.parametrize(
    ("game", "players", "bot", "option"),
    [
        ("splendor", 2, "master:nodes=8", "target=9"),
        ("splendor", 3, "hard", "expansions=orient"),
        ("citadels", 2, "hard", "city_size=7"),
        pytest.param("citadels", 3, "master:nodes=2", "city_size=7", marks=thorough),
        ("citadels", 4, "easy", "preset=random"),
        ("splendor", 2, "random", "target=5"),
    ],
)
def test_rows_hold_decisions_with_what_the_bot_made_of_them(tmp_path, game, players, bot, option):
    terms = ("--players", players, "--bot", bot, "-o", option, "--seed", 3, "--games", 2)
    assert "holds 2 games" in run("selfplay", game, "--out", tmp_path, *terms).stdout
    data, known = read(tmp_path), facts(tmp_path)
    rows = np.arange(len(data["game"]))
    assert data["game"].tolist() == sorted(data["game"])
    assert (data["observation"][:, 0] == data["seat"]).all()
    assert data["mask"][rows, data["action"]].all()
    assert not data["policy"][~data["mask"]].any()
    assert np.allclose(data["policy"].sum(1), 1)
    assert np.allclose(data["result"].sum(1), 1)
    assert data["result"].shape == data["value"].shape == (len(rows), players)
    if bot in ("easy", "random"):
        assert np.isnan(data["value"]).all()
    else:
        assert np.allclose(data["value"].sum(1), 1)
    wanted = {"game": game, "rules": 1, "observation_version": 0, "bot": bot, "seed": 3}
    assert known.items() >= wanted.items()
    assert (
        known["observation_names"] == envs.aec(game, players, **known["options"]).observation_names
    )


@pytest.mark.parametrize("command", ["selfplay", "dataset"])
def test_sparse_rows_say_what_dense_ones_do(tmp_path, command):
    (records := tmp_path / "records").mkdir()
    (records / "a.txt").write_text(finished("citadels-2", 1).record())
    (records / "b.txt").write_text("Not a record")
    terms = ["citadels", "--players", 2, "--bot", "hard", "--games", 1, "--seed", 1]
    terms = [command, *(terms if command == "selfplay" else [records]), "--out"]
    run(*terms, tmp_path / "dense")
    run(*terms, tmp_path / "sparse", "--sparse")
    dense, sparse = read(tmp_path / "dense"), pq.read_table(tmp_path / "sparse").to_pydict()
    assert list(sparse) == [name.replace("mask", "actions") for name in COLUMNS]
    assert sparse.pop("actions") == [np.flatnonzero(mask).tolist() for mask in dense["mask"]]
    assert np.array_equal(np.concatenate(sparse.pop("policy")), dense["policy"][dense["mask"]])
    for name, column in sparse.items():
        assert np.array_equal(column, dense[name], equal_nan=True)
    # Polars and Hugging Face's `datasets` refuse a folder with any other file that is not empty.
    files = [path.name for path in (tmp_path / "sparse").iterdir() if path.stat().st_size]
    assert files == ["shard-000000.parquet"]
    with pytest.raises(regalia.BadOption, match="with sparse true, not false"):
        run(*terms, tmp_path / "sparse")


def test_a_shard_that_another_program_wrote_is_not_overwritten(tmp_path):
    pq.write_table(pa.table({"mine": [1]}), tmp_path / "shard-000000.parquet")
    with pytest.raises(regalia.BadOption, match="holds other files"):
        run("selfplay", "splendor", "--out", tmp_path)


def favours_seat_0(observations, masks):
    return np.zeros(masks.shape), np.tile([0.8, 0.2], (len(masks), 1))


def test_values_and_results_go_by_seat(tmp_path):
    bot = f"master:nodes=3,evaluator={__file__}:favours_seat_0"
    terms = ("--bot", bot, "--temperature", 50, "--games", 3, "--seed", 1, "-o", "target=3")
    run("selfplay", "splendor", "--out", tmp_path, *terms)
    data = read(tmp_path)
    assert data["seat"][:2].tolist() == [0, 1]
    assert np.allclose(data["value"][:2], [0.8, 0.2])
    # A forced win is played with certainty, and its seat gets the result.
    is_proven = data["value"].max(1) == 1
    assert is_proven.any()
    assert (data["value"][is_proven] == data["result"][is_proven]).all()


def test_it_resumes_mends_and_extends_to_the_same_files(tmp_path):
    def play(folder, games, *more):
        terms = ("--games", games, "--bot", "easy", "--shard-games", 2, "--json", *more)
        return json.loads(run("selfplay", "splendor", "--out", tmp_path / folder, *terms).stdout)

    seed = play("resumed", 5)["seed"]
    kept = tmp_path / "resumed/shard-000000.parquet"
    written = kept.stat().st_mtime_ns
    (tmp_path / "resumed/shard-000001.parquet").write_bytes(b"PAR1")
    assert play("resumed", 8)["games"] == play("whole", 8, "--seed", seed)["games"] == 8
    assert play("resumed", 3)["games"] == 8
    assert contents(tmp_path / "resumed") == contents(tmp_path / "whole")
    assert kept.stat().st_mtime_ns == written
    with pytest.raises(regalia.BadOption, match="with nodes 1, not 5"):
        play("resumed", 8, "--nodes", 5)


@thorough
def test_a_run_on_two_workers_that_is_killed_resumes(tmp_path):
    terms = ["splendor", "--games", "200", "--bot", "easy", "--shard-games", "2", "--seed", "1"]
    command = [sys.executable, "-m", "regalia", "selfplay", *terms, "--workers", "2"]
    with subprocess.Popen([*command, "--out", tmp_path / "a"], start_new_session=True) as process:
        while process.poll() is None and not contents(tmp_path / "a"):
            time.sleep(0.005)
        os.killpg(process.pid, signal.SIGKILL)
    assert 0 < len(set(read(tmp_path / "a")["game"])) < 200
    subprocess.run([*command, "--out", tmp_path / "a"], check=True)
    run("selfplay", *terms, "--out", tmp_path / "b")
    assert contents(tmp_path / "a") == contents(tmp_path / "b")


@thorough
def test_a_cluster_writes_the_same_shards(cluster):  # noqa: F811
    play = partial(play_shard, SelfPlay("splendor", 2, {}, read_entrant("easy"), 0.0, 2, seed=1))
    shards = [range(first, first + 2) for first in (0, 2, 4)]
    with closing(RayPool(cluster[0].address)) as pool:
        assert dict(pool.map(play, shards)) == dict(enumerate(map(play, shards)))


def test_an_onnx_file_plays_itself_and_a_retrained_one_does_not_resume(tmp_path):
    network = tmp_path / "mine.onnx"
    save_onnx(network)
    terms = ("--bot", f"master:evaluator={network}", "--nodes", 4, "--games", 1, "-o", "target=2")
    run("selfplay", "splendor", "--out", tmp_path / "data", *terms)
    assert set(read(tmp_path / "data")["policy"].flat) <= {0, 0.25, 0.5, 0.75, 1}
    save_onnx(network, takes_masks=False)
    with pytest.raises(regalia.BadOption, match="network_sha256"):
        run("selfplay", "splendor", "--out", tmp_path / "data", *terms)


def test_memory_does_not_grow_with_the_games(tmp_path):
    peaks = []
    for games in (4, 12, 60):
        tracemalloc.start()
        terms = ("--games", games, "--bot", "greedy", "--shard-games", 4, "--seed", 1)
        run("selfplay", "splendor", "--out", tmp_path / str(games), *terms)
        peaks.append(tracemalloc.get_traced_memory()[1])
        tracemalloc.stop()
    assert peaks[2] < 1.3 * peaks[1]


def test_bad_terms_are_refused_before_anything_is_written(tmp_path):
    for terms, cause in [
        (("--bot", "master:seconds=1"), "not seconds"),
        (("--bot", "py:mine:Bot"), "shows no search"),
        (("--bot", "greedy", "--temperature", 1), "no temperature"),
        (("--bot", f"hard:network={tmp_path / 'missing.safetensors'}"), "cannot be read"),
        (("--players", 5), "from 2 to 4"),
    ]:
        with pytest.raises(regalia.BadOption, match=cause):
            run("selfplay", "splendor", "--out", tmp_path / "new", *terms)
    assert not (tmp_path / "new").exists()
    (tmp_path / "thesis.txt").write_text("mine")
    with pytest.raises(regalia.BadOption, match="holds other files"):
        run("selfplay", "splendor", "--out", tmp_path)


@pytest.mark.parametrize("game", ["splendor", "citadels"])
def test_a_record_gives_what_an_environment_showed(tmp_path, game):
    env, player, shown = envs.aec(game, 3), regalia.bot("greedy", 1), []
    env.reset(seed=1)
    while not env.game.is_over:
        shown.append(env.last()[0] | {"action": env.to_action(player.choose(env.game))})
        env.step(shown[-1]["action"])
    records = tmp_path / "records"
    (records / "more").mkdir(parents=True)
    (records / "a-notes.txt").write_text("Shopping list")
    (records / "b.txt").write_text(env.game.record().replace("\n", "\r\n"), "utf-16")
    (records / "more/unfinished.txt").write_text(regalia.new(game, 3).record())
    (records / ".DS_Store").write_bytes(b"\0")
    other = regalia.new(game, 2, 1)
    while not other.is_over:
        other.play(player.choose(other))
    (records / "two.txt").write_text(other.record())
    done = run("dataset", records, "--out", tmp_path / "data")
    assert "holds 1 game" in done.stdout
    for reason in ("a-notes.txt: line 1", "unfinished.txt: the game is unf", f"of {game} for 2"):
        assert reason in done.stderr
    data = read(tmp_path / "data")
    for column, key in [("observation",) * 2, ("mask", "action_mask"), ("action",) * 2]:
        assert np.array_equal(data[column], [own[key] for own in shown])
    assert (data["policy"].argmax(1) == data["action"]).all()
    assert np.flatnonzero(data["result"][0]).tolist() == env.game.winners
    assert facts(tmp_path / "data")["files"][data["game"][0]] == "b.txt"
    run("dataset", records, "--out", tmp_path / "two", "--players", 2)
    assert facts(tmp_path / "two")["players"] == 2
    with pytest.raises(regalia.BadOption, match="no record of a finished game"):
        run("dataset", records / "more", "--out", tmp_path / "none")


def test_a_forfeit_counts_and_a_changed_record_does_not_resume(tmp_path):
    game, player = regalia.new("splendor", 2, 1, target=3), regalia.bot("greedy", 1)
    while not game.is_over:
        game.play(player.choose(game))
    (winner,) = game.winners
    result = result_on_board(game, ["help" if seat == winner else None for seat in range(2)])
    (records := tmp_path / "records").mkdir()
    (records / "a.txt").write_text(text := declare(game, result).record())
    run("dataset", records, "--out", tmp_path / "data")
    assert set(read(tmp_path / "data")["result"][:, 1 - winner]) == {1}
    (records / "a.txt").write_text(text.replace("help", "time"))
    with pytest.raises(regalia.BadOption, match="files_checksum"):
        run("dataset", records, "--out", tmp_path / "data")


def test_self_play_does_not_resume_with_other_shipped_networks(tmp_path, monkeypatch):
    terms = ("splendor", "--nodes", 2, "--games", 1, "-o", "target=2", "--out", tmp_path)
    run("selfplay", *terms)
    monkeypatch.setattr(sources, "_shipped_networks", lambda _: [])
    with pytest.raises(regalia.BadOption, match="files_checksum"):
        run("selfplay", *terms)
