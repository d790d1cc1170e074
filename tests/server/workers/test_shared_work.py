"""A real server drops the work of callers who hang up, and does the same work once."""

import socket
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager

import orjson
import pytest

import regalia
from tests.support.server import Server, eventually


@pytest.fixture(scope="module")
def watched(tmp_path_factory):
    database = tmp_path_factory.mktemp("watched") / "regalia.db"
    with Server(database, command=[sys.executable, "-m", "tests.support.watched"]) as server:
        yield server


@contextmanager
def hanging_up(server, path, body, guest=None):
    """Sends a request, and never reads its answer."""
    content = orjson.dumps(body)
    head = f"POST /api{path} HTTP/1.1\r\nHost: club\r\nContent-Length: {len(content)}\r\n"
    head += f"Regalia-Guest: {guest}\r\n" if guest else ""
    with socket.create_connection(("127.0.0.1", server.port)) as connection:
        connection.sendall(f"{head}\r\n".encode() + content)
        yield


def test_thirty_deep_analyses_are_dropped_when_their_caller_hangs_up(watched):
    query = {"record": regalia.new("splendor", seed=1).record(), "nodes": 1_000_000}
    with ExitStack() as requests:
        for _ in range(30):
            requests.enter_context(hanging_up(watched, "/analysis", query))
        eventually(lambda: "began analyse" in watched.output)
    eventually(lambda: "dropped analyse" in watched.output)
    # A person's requests run in order, so by this answer no earlier one is left.
    assert watched.post("/analysis", **query | {"nodes": 4001})["moves"]
    assert watched.output.count("ended analyse") < 10


def test_a_study_is_saved_though_its_page_closed_at_once(watched):
    guest = watched.post("/guests")["token"]
    tree = watched.post("/boards/start", game="splendor") | {"title": "Kept"}
    with hanging_up(watched, "/boards", {"tree": tree}, guest):
        eventually(lambda: "began write_study" in watched.output)
    (saved,) = eventually(lambda: watched.get("/boards", guest=guest)["boards"])
    assert saved["title"] == "Kept"


def test_eight_readers_of_one_review_cost_one(watched):
    game, bot = regalia.new("splendor", seed=1), regalia.bot("greedy", 1)
    for _ in range(16):
        game.play(bot.choose(game))
    path = f"/studies/{watched.post('/studies', record=game.record())['id']}"

    def read(_):
        frames, entries = watched.get(path)["frames"], []
        while len(entries) < len(frames):
            entries += watched.get(f"{path}/review", first=len(entries))["entries"]
        return entries

    with ThreadPoolExecutor(8) as readers:
        first, *others = readers.map(read, range(8))
    assert others == [first] * 7
    for task in ("began frames", "began review_part"):
        parts = [line for line in watched.output.splitlines() if line.startswith(task)]
        assert len(parts) == len(set(parts)) > 0
