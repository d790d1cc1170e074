import base64

import pytest

import regalia
from tests.analysis.test_analysis import played
from tests.support.reviewing import check_refining


def test_a_running_game_gives_nothing_away_and_a_finished_one_replays(server):
    table = server.table(game="citadels")
    table.play()
    study = f"/studies/{table.id}"
    asked = [
        server.call("GET", study + tail, table.tokens[0]) for tail in ("", "/record", "/review")
    ]
    origin = {"study": table.id, "frame": 0}
    asked.append(
        server.call("POST", "/tables", game="citadels", seats=["human", "easy"], origin=origin)
    )
    assert {answer.json()["code"] for answer in asked} == {"game-running"}
    table.do("resign", 0)
    frames = server.get(study, seat=1)["frames"]
    assert [frames[-1]["view"], len(frames)] == [table.state(1)["view"], 2]
    assert [entry["frame"] for entry in server.get(f"{study}/review", first=1)["entries"]] == [1]


def test_a_file_opens_however_it_was_saved_and_can_be_played_on_as_practice(server):
    game = played("splendor", 5)
    saved = base64.b64encode(game.record().replace("\n", "\r\n").encode("utf-16")).decode()
    study = server.post("/studies", file=saved)["id"]
    assert study == server.post("/studies", record=game.record())["id"]
    table = server.table(["easy", "human"], origin={"study": study, "frame": 5})
    state = table.state(1)
    assert (state["view"], state["practice"], state["rated"]) == (game.view(1), True, False)
    wrong = server.call(
        "POST", "/tables", game="splendor", seats=["human"] * 3, origin={"study": study, "frame": 5}
    )
    assert wrong.json()["details"]["field"] == "origin"


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ({"file": "not base64"}, "bad-request"),
        ({"record": "regalia record 1\ngame: splendor\nbuy 1"}, "bad-deal"),
        ({"record": "x" * 1_000_001}, "too-large"),
    ],
    ids=["base64", "illegal", "large"],
)
def test_a_bad_upload_is_refused_with_its_cause(server, body, code):
    assert server.call("POST", "/studies", **body).json()["code"] == code


def test_a_hint_is_only_against_bots_and_makes_the_game_practice(server):
    assert server.table().refusal("hint", 0) == (403, "hints-need-bots")
    table = server.table(["human", "easy"])
    assert table.refusal("hint", None) == (401, "bad-token")
    assert table.do("hint", 0)["move"] in table.state(0)["legal_moves"]
    assert table.state()["practice"]


def test_the_companion_keeps_a_rivals_blind_card_unknown(server):
    record = regalia.new("splendor", seed=1).record() + "reserve deck 3\ndeal ?\n"
    answer = server.post("/companion", record=record, seat=1, advise=True)
    assert answer["view"]["players"][0]["reserved"][0]["card"] is None
    assert answer["advice"]["move"] in answer["legal_moves"]


def test_a_review_is_refined_stepped_through_and_summed_up(server):
    check_refining(server)
