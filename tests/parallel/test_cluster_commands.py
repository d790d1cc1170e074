"""The commands with `--cluster`, on a real Ray cluster on loopback."""

import json
import os
import signal
import subprocess
import sys
import time

from tests.support.thorough import thorough
from tests.training.test_cluster import cluster  # noqa: F401

SELFPLAY = ("selfplay", "splendor", "--bot", "easy", "--shard-games", 2, "--seed", 1, "--json")


def start(*arguments):
    command = [sys.executable, "-m", "regalia", *map(str, arguments)]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    return subprocess.Popen(command, text=True, start_new_session=True, **pipes)


def stopped(process, number, has_begun):
    """Signals the command's group, as a terminal does. Returns its report and its notes."""
    while process.poll() is None and not has_begun():
        time.sleep(0.01)
    os.killpg(process.pid, number)
    printed, notes = process.communicate()
    assert process.returncode == 130, notes
    return json.loads(printed), notes


def shards(folder):
    return {path.name: path.read_bytes() for path in folder.glob("*.parquet")}


@thorough
def test_commands_report_when_stopped_and_self_play_resumes(cluster, tmp_path):  # noqa: F811
    remote, folder = ("--cluster", cluster[0].address), tmp_path / "remote"
    for number in (signal.SIGINT, signal.SIGTERM):
        process = start(*SELFPLAY, *remote, "--out", folder, "--games", 10**6)
        more = len(shards(folder)) + 1
        report, notes = stopped(process, number, lambda more=more: len(shards(folder)) >= more)
        assert notes == "Stopped early. The same command resumes.\n"
        assert report["games"] == 2 * len(shards(folder)) > 0

    games = 2 * (int(max(shards(folder)).removesuffix(".parquet")[-6:]) + 3)
    for out, place in ((folder, remote), (tmp_path / "local", ("--workers", 1))):
        printed, notes = start(*SELFPLAY, *place, "--out", out, "--games", games).communicate()
        assert (json.loads(printed)["games"], notes) == (games, "")
    assert shards(folder) == shards(tmp_path / "local")

    # This bot never answers, so Ctrl-C comes in the middle of a long wait.
    asked = tmp_path / "asked"
    (tmp_path / "bot.py").write_text(f"import sys; open({str(asked)!r}, 'w'); sys.stdin.read()")
    bots = (f"cmd:{sys.executable} {tmp_path / 'bot.py'}", "random")
    process = start("arena", "splendor", *bots, "--seconds", 600, "--json", *remote)
    report, notes = stopped(process, signal.SIGINT, asked.exists)
    assert (report["games"], notes) == (0, "Stopped early.\n")
