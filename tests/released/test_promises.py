"""What each release stored still opens, and what was written against it still runs.

The samples are never made again. If one of these tests fails, mend the code.
"""

import json
import pickle
import shutil
from hashlib import sha256
from importlib.util import find_spec

import pytest

import regalia
from tests.released import club, probes, surface
from tests.released.documented import Docs
from tests.released.freeze import uncompiled_surface
from tests.released.probes import differences
from tests.released.samples import CHECKSUMS, RELEASES, check, expected, releases_with
from tests.support.games import start
from tests.support.server import Server


@releases_with(".")
def test_the_samples_are_as_they_were_frozen(release):
    files = sorted(path for path in release.rglob("*") if path.is_file())
    found = sha256(b"".join(path.read_bytes() for path in files)).hexdigest()[:24]
    assert found == CHECKSUMS[release.name]


@releases_with("records")
def test_records_open(release):
    games = {
        path.stem: regalia.from_record(path.read_bytes(), chance="manual")
        for path in release.glob("records/*")
    }
    check(expected(release, "records"), {name: probes.game_facts(g) for name, g in games.items()})


@releases_with("positions")
def test_positions_and_views_open(release):
    for name, facts in expected(release, "positions").items():
        stored = (release / f"positions/{name}.json").read_bytes()
        game = regalia.from_position(stored)
        check([facts, json.loads(stored)], [probes.game_facts(game), game.position()])
        check(facts["view"], regalia.from_view(facts["view"], seed=1).view(0))


@releases_with("pickles")
def test_pickled_games_go_on_with_the_same_deals(release):
    games = {path.stem: pickle.loads(path.read_bytes()) for path in release.glob("pickles/*")}
    check(expected(release, "pickles"), {name: probes.played_on(g) for name, g in games.items()})


@releases_with("open_spiel")
def test_pickled_open_spiel_states_open(release):
    import regalia.envs.openspiel  # noqa: F401

    for setup in ("splendor-2", "citadels-2"):
        state = pickle.loads((release / f"open_spiel/{setup}.pickle").read_bytes())
        check(
            expected(release, "environments")[setup]["open_spiel"], probes.open_spiel_facts(state)
        )


@releases_with("expected/move_numbers.json")
def test_no_move_has_a_new_number(release):
    for setup, (count, texts) in expected(release, "move_numbers").items():
        assert probes.move_texts(start(setup, 1), count) == texts, setup


@pytest.mark.parametrize("setup", probes.ENVIRONMENTS)
def test_environments_observe_the_same(setup):
    now, frozen = probes.environments(setup), (expected(own, "environments") for own in RELEASES)
    released = [own[setup] for own in frozen if setup in own]
    check(released, [now] * len(released))


@releases_with("networks")
def test_networks_load_and_like_the_same_moves(release):
    """Rounding differs between processors, which may turn a close choice."""
    for name, own in expected(release, "networks").items():
        record = (release / f"records/{own['record']}.txt").read_bytes()
        now = probes.choices(release / f"networks/{name}.safetensors", [record])
        same = sum(was == move for was, move in zip(own["moves"], now, strict=True))
        assert same >= 0.8 * len(now), name


@pytest.mark.parametrize("game", ["splendor", "citadels"])
@releases_with("runs")
def test_a_training_run_resumes(release, game, tmp_path, require):
    require(find_spec("torch"), "PyTorch")
    shutil.unpack_archive(release / f"runs/{game}.tar.xz", tmp_path)
    flags = []
    if game == "citadels" and release.name != "7912fe9":
        flags = ["--start-from", release / "networks/citadels.safetensors"]
    assert [entry["generation"] for entry in probes.training(game, tmp_path, 2, *flags)] == [2]
    assert regalia.bot("hard", network=tmp_path / "best.safetensors").choose(regalia.new(game))


@releases_with("studies")
def test_study_files_open(release, tmp_path):
    with Server(tmp_path / "new.db") as server:
        trees = {path.stem: club.study_tree(server, path) for path in release.glob("studies/*")}
    check(expected(release, "studies"), trees)


@releases_with("surface.json")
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


@releases_with("expected/reports.json")
def test_commands_print_the_same_fields(release, tmp_path):
    record = release / "records/splendor-2-from-position.txt"
    released = expected(release, "reports")
    # Like a reason's details, a critique's depend on its code.
    if critique := released["analyse"]["moves"][0].get("critique"):
        critique["why"]["details"] = {}
    check(released, probes.reports(record, tmp_path))


def test_only_names_that_the_docs_show_are_held(tmp_path):
    (tmp_path / "README.md").write_text("`GET /api/tables/{id}` gives `seat`, and not a secret.")
    route = {"answer": {"seat": {}, "secret": {}}}
    routes = {"GET /api/tables/{}": route, "POST /api/tables/{}": route}
    held = Docs(tmp_path).shown_part(
        "surface.json", {"python": {}, "commands": {}, "routes": routes}
    )
    assert held["routes"] == {"GET /api/tables/{}": {"answer": {"seat": {}}}}


def test_the_comparison_notices_each_kind_of_break():
    released = {"f": {"seed": {"place": 1, "required": False}}, "moves": [1, 2]}
    broken = {"f": {"seed": {"place": 2}, "key": {"required": True}}, "moves": [1, 2, 3]}
    assert len(list(differences(released, broken))) == 3
    assert list(surface.new_demands(released, broken)) == [".f.key is new and required"]
