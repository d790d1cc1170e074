"""What each release stored still opens, and what was written against it still runs.

The samples are never made again. If one of these tests fails, mend the code.
"""

import json
import pickle
import shutil
from hashlib import sha256
from importlib.util import find_spec
from pathlib import Path

import pytest

import regalia
from tests.released import club, probes, surface
from tests.released.freeze import uncompiled_surface
from tests.released.probes import differences
from tests.support.games import start
from tests.support.server import Server, Table

# Each release's folder, with the checksum of its files.
RELEASES = {"7912fe9": "146cf6f68470373db81a9b24"}


@pytest.fixture(params=RELEASES)
def release(request):
    return Path(__file__).with_name(request.param)


def expected(release, name):
    return json.loads((release / f"expected/{name}.json").read_bytes())


def check(released, now):
    assert released
    assert list(differences(released, json.loads(json.dumps(now)))) == []


def test_the_samples_are_as_they_were_frozen(release):
    files = sorted(path for path in release.rglob("*") if path.is_file())
    found = sha256(b"".join(path.read_bytes() for path in files)).hexdigest()[:24]
    assert found == RELEASES[release.name]


def test_records_open(release):
    games = {
        path.stem: regalia.from_record(path.read_bytes(), chance="manual")
        for path in release.glob("records/*")
    }
    check(expected(release, "records"), {name: probes.game_facts(g) for name, g in games.items()})


def test_positions_and_views_open(release):
    for name, facts in expected(release, "positions").items():
        stored = (release / f"positions/{name}.json").read_bytes()
        game = regalia.from_position(stored)
        check([facts, json.loads(stored)], [probes.game_facts(game), game.position()])
        check(facts["view"], regalia.from_view(facts["view"], seed=1).view(0))


def test_pickled_games_go_on_with_the_same_deals(release):
    games = {path.stem: pickle.loads(path.read_bytes()) for path in release.glob("pickles/*")}
    check(expected(release, "pickles"), {name: probes.played_on(g) for name, g in games.items()})


def test_pickled_open_spiel_states_open(release):
    import regalia.envs.openspiel  # noqa: F401

    for setup in ("splendor-2", "citadels-2"):
        state = pickle.loads((release / f"open_spiel/{setup}.pickle").read_bytes())
        check(
            expected(release, "environments")[setup]["open_spiel"], probes.open_spiel_facts(state)
        )


def test_no_move_has_a_new_number(release):
    for setup, (count, texts) in expected(release, "move_numbers").items():
        assert probes.move_texts(start(setup, 1), count) == texts, setup


@pytest.mark.parametrize("setup", probes.ENVIRONMENTS)
def test_environments_observe_the_same(release, setup):
    check(expected(release, "environments")[setup], probes.environments(setup))


def test_networks_load_and_like_the_same_moves(release):
    """Rounding differs between processors, which may turn a close choice."""
    for name, own in expected(release, "networks").items():
        record = (release / f"records/{own['record']}.txt").read_bytes()
        now = probes.choices(release / f"networks/{name}.safetensors", [record])
        same = sum(was == move for was, move in zip(own["moves"], now, strict=True))
        assert same >= 0.8 * len(now), name


@pytest.mark.parametrize("game", ["splendor", "citadels"])
def test_a_training_run_resumes(release, game, tmp_path, require):
    require(find_spec("torch"), "PyTorch")
    shutil.unpack_archive(release / f"runs/{game}.tar.xz", tmp_path)
    assert [entry["generation"] for entry in probes.training(game, tmp_path, 2)] == [2]
    assert regalia.bot("hard", network=tmp_path / "best.safetensors").choose(regalia.new(game))


@pytest.mark.parametrize("store", ["sqlite", "postgresql"])
def test_the_database_opens_whole_and_its_games_go_on(release, store, tmp_path, request):
    database, own = shutil.copy(release / "club.sqlite", tmp_path), expected(release, "club")
    if store == "postgresql":
        source, database = database, request.getfixturevalue("postgres").new_database()
        probes.printed("backup", database, "--db", source)
    with Server(database) as server:
        check(own["readings"], club.readings(server, own["kept"]))
        tables = {name: Table(server, kept) for name, kept in own["kept"]["tables"].items()}
        for name, table in tables.items():
            table.tokens = {
                int(at): key for at, key in own["kept"]["tables"][name]["tokens"].items()
            }
        tables["waiting"].join("Late")
        for name in ("waiting", "running", "running-citadels", "practice", "played-on"):
            before = tables[name].await_turn(*tables[name].tokens)
            assert tables[name].play()["version"] > before["version"]
        assert tables["rated"].do("rematch", 1)["id"] == own["kept"]["rematch"]
        assert server.get(f"/tables/{own['kept']['rematch']}")["status"] == "playing"


def test_names_flags_routes_and_answers_remain(release, tmp_path):
    record = release / "records/splendor-2-from-position.txt"
    released = json.loads((release / "surface.json").read_bytes())
    with Server(tmp_path / "new.db") as server:
        now = uncompiled_surface() | {"routes": surface.routes(server)}
        check(expected(release, "answers"), club.answers(server, record.read_text("utf-8")))
    check(released, now)
    # A new route or function may demand what it likes.
    for part, own in released.items():
        assert list(surface.new_demands(own, {name: now[part][name] for name in own})) == []


def test_commands_print_the_same_fields(release, tmp_path):
    record = release / "records/splendor-2-from-position.txt"
    check(expected(release, "reports"), probes.reports(record, tmp_path))


def test_the_comparison_notices_each_kind_of_break():
    released = {"f": {"seed": {"place": 1, "required": False}}, "moves": [1, 2]}
    broken = {"f": {"seed": {"place": 2}, "key": {"required": True}}, "moves": [1, 2, 3]}
    assert len(list(differences(released, broken))) == 3
    assert list(surface.new_demands(released, broken)) == [".f.key is new and required"]
