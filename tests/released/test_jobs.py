"""The folders of each release's round robins and datasets open whole, and resume."""

import json
import os
import shutil

import pyarrow.parquet as pq
import pytest
from typer.testing import CliRunner

import regalia
from regalia.cli import app
from tests.released import probes
from tests.released.samples import check, expected, releases_with

pytestmark = releases_with("jobs")


@pytest.fixture(autouse=True)
def _in_the_users_folder(release, tmp_path, monkeypatch):
    """Git keeps no dates, so the jobs' inputs are made older than their results."""
    probes.prepare_jobs(release, tmp_path)
    for path in tmp_path.rglob("*"):
        os.utime(path, (1, 1))
    shutil.copytree(release / "jobs", tmp_path, dirs_exist_ok=True, copy_function=shutil.copy)
    monkeypatch.chdir(tmp_path)


def job(name, *games):
    arguments = [*probes.JOBS[name].split(), *map(str, games), "--workers=1", "--json"]
    return json.loads(CliRunner().invoke(app, arguments, catch_exceptions=False).stdout)


def results(folder):
    return list(map(json.loads, (folder / "league/results.jsonl").read_bytes().splitlines()))


def test_a_round_robin_keeps_its_games_and_plays_only_more(release, tmp_path):
    check(expected(release, "jobs")["league"], job("league", 8))
    # From now on, what a file holds counts and its date does not.
    (tmp_path / "network.safetensors").touch()
    assert job("league", 9)["games"] == len(results(tmp_path)) == 54
    check(results(release / "jobs"), results(tmp_path)[:48])


def test_a_network_that_was_retrained_since_gets_no_old_games(release, tmp_path):
    os.utime(tmp_path / "league/results.jsonl", (2, 2))
    shutil.copy(
        release.with_name("7912fe9") / "networks/splendor-2.safetensors", "network.safetensors"
    )
    for _ in range(2):
        assert job("league", 1)["games"] == 6
        assert len(results(tmp_path)) == 48 + 3
    with pytest.raises(regalia.BadOption, match="holds a run with network_sha256"):
        job("selfplay", 3)


def test_self_play_keeps_its_shards_and_adds_to_them(release):
    check(expected(release, "jobs")["selfplay"], job("selfplay", 2))
    assert job("selfplay", 3)["games"] == 3
    released, now = pq.read_table(release / "jobs/selfplay"), pq.read_table("selfplay")
    assert now.slice(0, len(released)).equals(released)
    assert set(now["game"].to_pylist()) == {0, 1, 2}


@pytest.mark.parametrize(("name", "games"), [("selfplay", [2]), ("dataset", [])])
def test_a_resumed_folder_holds_only_shards_and_goes_by_its_files_contents(name, games, tmp_path):
    first = job(name, *games)
    assert {path.suffix for path in (tmp_path / name).iterdir() if path.stat().st_size} == {
        ".parquet"
    }
    for path in [*(tmp_path / "records").iterdir(), tmp_path / "network.safetensors"]:
        path.touch()
    assert job(name, *games) == first
    with pytest.raises(regalia.BadOption, match="with sparse false, not true"):
        job(name, *games, "--sparse")


def test_a_resumed_dataset_refuses_changed_records(release, tmp_path):
    job("dataset")
    with (tmp_path / "records/splendor-2.txt").open("a") as record:
        record.write("# A comment\n")
    with pytest.raises(regalia.BadOption, match="files_checksum"):
        job("dataset")


def test_a_dataset_resumes_and_its_records_still_give_the_same_rows(release, tmp_path):
    check(expected(release, "jobs")["dataset"], job("dataset"))
    (tmp_path / "dataset/shard-000000.parquet").write_bytes(b"damaged")
    job("dataset")
    # A record's values are NaN, which equals nothing.
    folders = (release / "jobs/dataset", "dataset")
    released, now = (pq.read_table(own).drop_columns("value") for own in folders)
    assert now.equals(released)


def test_a_dataset_does_not_resume_with_records_that_are_newer(release, tmp_path):
    os.utime(tmp_path / "dataset/shard-000000.parquet", (2, 2))
    (tmp_path / "records/splendor-2.txt").touch()
    with pytest.raises(regalia.BadOption, match="files_checksum"):
        job("dataset")
