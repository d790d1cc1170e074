"""A game is one folder and one line in the registry. This adds both to a copy of the package."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import regalia
from regalia import registry
from tests.support.club import player, table_of
from tests.support.server import Server

HERE = Path(__file__).parent
END_OF_GAMES = "}\nNAMES ="


@pytest.fixture(scope="module")
def env(tmp_path_factory):
    """The environment in which `regalia` is the copy."""
    package = tmp_path_factory.mktemp("with-dare") / "regalia"
    shutil.copytree(Path(regalia.__file__).parent, package)
    shutil.copytree(HERE / "dare", package / "dare")
    before, after = (package / "registry.py").read_text().split(END_OF_GAMES)
    (package / "registry.py").write_text(f'{before}    "dare": "dare",\n{END_OF_GAMES}{after}')
    return {"PYTHONPATH": str(package.parent)}


def run(env, *arguments, typed=""):
    command = [sys.executable, *map(str, arguments)]
    done = subprocess.run(
        command, input=typed, env=os.environ | env, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_it_plays_in_the_terminal(env, tmp_path):
    terms = ("dare", "human", "hard", "--seed=1", f"--save={tmp_path / 'game.txt'}")
    shown = run(env, "-m", "regalia", "play", *terms, typed="roll\nkeep\n")
    assert "hard 1: ?" in shown
    assert "winners:" in (tmp_path / "game.txt").read_text()


def test_the_plain_search_beats_random_play_in_the_arena(env):
    terms = ("dare", "hard", "random", "--games=200", "--seed=1", "--workers=1", "--json")
    searcher, _ = json.loads(run(env, "-m", "regalia", "arena", *terms))["bots"]
    assert searcher["interval"][0] > 0.5


def test_it_plays_in_python_and_in_the_environments(env):
    run(env, HERE / "use_from_python.py")


def test_it_plays_over_http_and_nothing_that_it_lacks_fails(env, tmp_path):
    with Server(tmp_path / "regalia.db", env=env) as server:
        games = server.get("/games")["games"]
        assert [game["name"] for game in games] == [*registry.NAMES, "dare"]
        assert [game["name"] for game in games if game["has_strategy"]] == ["splendor", "citadels"]
        assert server.http.get("/openapi.json").is_success
        ann, bob = player(server, "Ann"), player(server, "Bob")
        against_bot = table_of(ann, game="dare", seats=["human", "hard"])
        assert against_bot.state(0)["view"]["dice"][1] == -1
        assert against_bot.refusal("hint", 0) == (422, "bad-value")
        between_people = table_of(ann, bob, game="dare")
        for table, seats in ((against_bot, [0]), (between_people, [0, 1])):
            while not table.await_turn(*seats)["is_over"]:
                table.play("roll")
            assert server.get(f"/studies/{table.id}")["result"] == table.state()["result"]
        # The plain search has no measured rating to be rated against.
        assert [table.state()["rated"] for table in (against_bot, between_people)] == [False, True]
        assert len(server.get("/leaderboard/dare")["players"]) == 2
        assert server.get("/puzzles/dare") == {"puzzles": []}
        for path in ("/lessons/dare", "/strategy/dare"):
            assert server.refusal("GET", path) == (404, "not-found")
        assert server.refusal("GET", f"/studies/{against_bot.id}/review") == (422, "bad-value")
