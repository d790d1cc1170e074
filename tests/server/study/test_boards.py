"""Analysis, kept studies, stored reviews and practice."""

import base64
import json
from dataclasses import asdict

import pytest
from sqlalchemy import update

import regalia
from regalia.analysis.study_file import tree_of
from regalia.host.table.clock import DAY
from regalia.server.store.club import erasure
from regalia.server.store.schema.study import mistakes, reviews
from regalia.server.store.study import export
from tests.analysis.test_analysis import blunder, played
from tests.server.http.test_types import check_answer
from tests.support.stored import plant, writing
from tests.support.thorough import postgresql_when_thorough

pytestmark = postgresql_when_thorough


def new_guest(server):
    return server.post("/guests", name="Dana")


def test_the_analysis_is_the_library_s(server):
    game = played("splendor", 4)
    expected = asdict(regalia.analyse(game, nodes=60, seed=1))
    for source in ({"record": game.record()}, {"position": game.position()}):
        answer = server.call("POST", "/analysis", nodes=60, seed=1, **source)
        check_answer(answer, "/analysis")
        assert answer.json() == expected


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ({}, "bad-request"),
        ({"record": "x", "position": {}}, "bad-request"),
        ({"record": "x", "nodes": 10**9}, "bad-request"),
        ({"record": "regalia record 1\ngame: splendor"}, "bad-deal"),
        # A running table gives its seats a view, which must not do as a position.
        ({"position": played("splendor", 1).view(1)}, "bad-value"),
    ],
)
def test_a_bad_analysis_is_refused(server, body, code):
    assert server.call("POST", "/analysis", **body).json()["code"] == code


def test_a_running_table_opens_on_no_board_and_in_no_practice(server):
    guest = new_guest(server)["token"]
    table = server.table(game="citadels", guests=[guest, None])
    asked = [
        server.call("GET", f"/boards/{table.id}", table.tokens[0], guest),
        server.call("GET", f"/studies/{table.id}/review", table.tokens[0], guest, seat=0),
        server.call("POST", "/practice/games", guest=guest, study=table.id, seat=0),
    ]
    assert {answer.json()["code"] for answer in asked} == {"game-running"}


def test_a_scene_draws_the_deals_or_offers_them(server):
    start = server.post("/boards/start", game="citadels", players=3)["start"]
    waiting = server.post("/boards/scene", record=start)
    assert sum(own["chance"] for own in waiting["deals"]) == pytest.approx(1)
    answer = server.call("POST", "/boards/scene", record=start, moves=["deal temple"], draw=True)
    check_answer(answer, "/boards/scene")
    dealt = answer.json()
    assert (dealt["played"][0]["move"], len(dealt["played"]), dealt["to_move"]) == (
        "deal temple",
        13,
        0,
    )
    assert [len(own["hand"]) for own in dealt["view"]["players"]] == [4, 4, 4]
    hidden = server.post("/boards/scene", record=start, draw=True, shows_all=False)
    assert [len(own["hand"]) for own in hidden["view"]["players"]] == [4, 0, 0]


def test_a_start_and_moves_stand_for_a_record_on_every_route(server):
    game = played("splendor", 3, players=3, short_takes=True)
    setup = {"game": "splendor", "players": 3, "options": {"short_takes": True}}
    routes = {"/boards/scene": {}, "/companion": {"seat": 1}, "/studies": {}, "/boards/record": {}}
    for route, body in (routes | {"/analysis": {"nodes": 20, "seed": 1}}).items():
        expected = server.call("POST", route, record=game.record(), **body).raise_for_status().text
        for start in (setup, tree_of(game)["start"]):
            record = {"start": start, "moves": game.history}
            assert server.call("POST", route, record=record, **body).text == expected, route


@pytest.mark.parametrize(
    ("game", "moves"),
    [("splendor", ["deal 1", "deal 1"]), ("citadels", ["deal keep", "name 0: x\ndeal keep"])],
)
def test_a_refusal_names_the_move_at_fault_by_its_index(server, game, moves):
    record = {"start": {"game": game}, "moves": moves}
    refusal = server.call("POST", "/companion", record=record, seat=0, observed=game == "citadels")
    details = refusal.json()["details"]
    assert (details["index"], details["game"], "line" in details) == (1, game, False)


def test_keeping_a_study_again_with_its_key_makes_no_twin(server):
    mine, theirs = new_guest(server)["token"], new_guest(server)["token"]
    body = {"tree": tree_of(played("splendor", 0)), "key": "k" * 16}
    first, again, other = (
        server.post("/boards", guest=who, **body) for who in (mine, mine, theirs)
    )
    assert (again, other["id"] != first["id"]) == (first, True)
    assert len(server.get("/boards", guest=mine)["boards"]) == 1


def test_a_study_is_read_by_anyone_and_changed_only_by_its_player(server):
    own, other = new_guest(server)["token"], new_guest(server)["token"]
    tree = tree_of(played("splendor", 2)) | {"title": "<b>Why\0?</b>"}
    path = "/boards/" + server.post("/boards", guest=own, tree=tree)["id"]
    assert [server.get(path, guest=guest) for guest in (own, other, None)] == [
        {"tree": tree, "version": version} for version in (1, None, None)
    ]
    changed = tree | {"comment": "Start here"}

    def put(guest, tree):
        answer = server.call("PUT", path, guest=guest, tree=tree, version=1).json()
        return answer.get("code") or answer["version"]

    tries = [put(other, changed), put(None, changed), put(own, changed), put(own, changed)]
    assert [*tries, put(own, tree)] == ["not-yours", "bad-guest", 2, 2, "study-changed"]
    assert server.call("DELETE", path, guest=other).status_code == 403
    assert len(server.get("/boards", guest=own)["boards"]) == 1
    assert server.call("DELETE", path, guest=own).json() == {"boards": []}
    assert server.call("GET", path).json()["code"] == "study-not-found"


def test_only_a_kept_study_is_changed_or_deleted_whatever_its_id_looks_like(server):
    guest, game = new_guest(server), played("splendor", 2)
    token, body = guest["token"], {"tree": tree_of(game), "version": 1}
    others = [server.post("/studies", record=game.record())["id"], lost_table(server, guest).id]
    assert [server.get(f"/boards/{id}", guest=token)["version"] for id in others] == [None, None]
    unknown = ["s-nothing", "nothing", "a%00b"]
    refusals = {server.refusal("GET", f"/boards/{id}") for id in unknown}
    for id in [*others, *unknown]:
        refusals.add(server.refusal("PUT", f"/boards/{id}", guest=token, **body))
        refusals.add(server.refusal("DELETE", f"/boards/{id}", guest=token))
    assert refusals == {(404, "study-not-found")}


def test_the_file_of_a_study_or_a_position_opens_on_the_board(server):
    game = played("splendor", 2)
    tree = tree_of(game)
    tree["nodes"].append({"parent": 14, "move": "reserve deck 3", "seat": 0, "comment": "Bold"})
    file = server.call("POST", "/boards/file", tree=tree).content
    opened = server.post("/studies", file=base64.b64encode(file).decode())
    nodes = server.get(f"/boards/{opened['id']}")["tree"]["nodes"]
    assert (opened["page"], tree["nodes"][-1] in nodes) == ("board", True)
    assert len(server.get(f"/studies/{opened['id']}")["frames"]) == 3
    position = server.post("/studies", record=json.dumps(game.position()))
    assert server.get(f"/studies/{position['id']}", seat=0)["frames"][0]["view"] == game.view(0)
    assert (position["page"], server.post("/studies", record=game.record())["page"]) == (
        "board",
        "replay",
    )


def test_a_replay_tells_the_result_of_a_resignation_also_from_its_file(server):
    table = server.table(["human", "easy"])
    table.do("resign", 0)
    upload = server.post("/studies", record=server.call("GET", f"{table.path}/record").text)
    for study in (table.id, upload["id"]):
        opened = server.get(f"/studies/{study}")
        assert (opened["result"]["winners"], opened["result"]["forfeits"]) == (
            [1],
            ["resigned", None],
        )
        assert [own["bot"] for own in opened["seats"]] == [None, "easy"]


def test_a_review_is_made_once_for_each_viewer(server):
    study = server.post("/studies", record=blunder().record() + "name 0: Stored\n")["id"]
    first = server.get(f"/studies/{study}/review")
    marked = json.dumps(first["entries"][1] | {"loss": 0.123})
    with writing(server) as connection:
        stored = update(reviews).where(reviews.c.study_id == study, reviews.c.frame == 1)
        connection.execute(stored, {"entry": marked})
    losses = [
        server.get(f"/studies/{study}/review", seat=seat)["entries"][1]["loss"]
        for seat in ("all", 1)
    ]
    assert losses == [0.123, first["entries"][1]["loss"]]


def lost_table(server, guest):
    """Seat 1, the guest's, has thrown a win away."""
    table = plant(server, blunder(), guests=[None, guest["id"]])
    table.do("resign", 1)
    return table


def test_a_mistake_comes_back_ever_later_until_it_is_learnt(server):
    guest = new_guest(server)
    token, study = guest["token"], lost_table(server, guest).id

    def keep(seat):
        return server.call("POST", "/practice/games", guest=token, study=study, seat=seat)

    def answer(*moves, **more):
        """In how many days it is due."""
        due_at = server.post(f"/practice/mistakes/{study}/1", guest=token, moves=moves, **more)[
            "due_at"
        ]
        return due_at and round((due_at - server.get("/health")["now"]) / DAY)

    def days_pass():
        with writing(server) as connection:
            connection.execute(update(mistakes).where(mistakes.c.study_id == study), {"due_at": 1})

    assert keep(1).json()["code"] == "review-first"
    server.get(f"/studies/{study}/review")
    assert keep(0).json()["code"] == "not-yours"
    assert keep(1).json() == keep(1).json() == server.get("/practice/mistakes", guest=token)
    assert [answer(), answer("take white blue red"), answer("buy 8")] == [0, 1, 1]
    assert server.get("/practice/mistakes", guest=token) == {"exercises": []}
    waits = [
        days_pass() or answer("buy 8", gives_up=gives_up)
        for gives_up in [False, True, *[False] * 4]
    ]
    assert waits == [3, 1, 3, 8, 21, None]
    progress = server.call("GET", "/practice", guest=token)
    check_answer(progress, "/practice")
    (reviewed,), (finished,) = progress.json()["reviewed"], progress.json()["finished"]
    assert (reviewed["kinds"], finished["study"], progress.json()["learnt"]) == (
        {"finishing": 1},
        study,
        1,
    )
    stranger = server.call(
        "POST", f"/practice/mistakes/{study}/1", guest=new_guest(server)["token"]
    )
    assert stranger.status_code == 404
    with writing(server) as connection:
        assert [len(rows) for rows in export.rows_of(connection, guest["id"]).values()] == [0, 1, 1]
        erasure.erase_player(connection, guest["id"])
        assert not any(export.rows_of(connection, guest["id"]).values())
