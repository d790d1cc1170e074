"""Clocks, leaving and resigning."""

import time

from tests.splendor.tables import position
from tests.support.server import eventually
from tests.support.stored import plant

DAY = 86_400_000


def test_a_daily_clock_starts_afresh_each_turn(server):
    table = plant(server, position(), clock={"days": 3}, age_ms=DAY)
    assert 2 * DAY - 60_000 < table.state()["clock"]["remaining"][0] <= 2 * DAY
    assert table.play()["clock"]["remaining"][0] == 3 * DAY


def test_a_bot_stands_in_when_time_runs_out_until_the_player_returns(server):
    table = plant(server, position(), clock={"seconds": 600}, age_ms=599_000)
    version = table.state()["version"]
    eventually(lambda: table.state()["to_move"] == 1)
    assert table.state()["seats"][0]["status"] == "timed-out"
    assert table.refusal("moves", 0, version=version, move="take red red") == (409, "out-of-time")
    assert table.do("return", 0)["clock"]["remaining"][0] == 30_000
    table.play()
    assert table.state(0)["legal_moves"]


def test_a_move_that_races_the_clock_has_one_outcome(server):
    for margin in (0, 30, 60, 120, 5000):
        table = plant(server, position(), clock={"seconds": 600}, age_ms=600_000 - margin)
        outcome = table.refusal("moves", 0, version=2, move="take red red")
        eventually(lambda table=table: table.state()["to_move"] == 1)
        kinds = [event["type"] for event in table.state(since=2)["events"]]
        assert outcome == ((409, "out-of-time") if "table-timeout" in kinds else (200, None))
        assert sum(kind in ("take", "reserve", "reserve-deck") for kind in kinds) == 1


def test_bots_wait_while_every_person_is_away(server):
    table = server.table(["human", "easy"])
    left = table.do("leave", 0)
    time.sleep(0.3)
    assert (left["paused"], table.state()["version"]) == (True, left["version"])
    assert table.do("return", 0)["legal_moves"]


def test_only_an_offline_player_can_be_given_a_stand_in(server):
    table = plant(server, position(), age_ms=5000)
    with table.socket(0) as present:
        present.next("presence")
        assert table.refusal("stand-in", 1, seat=0) == (409, "player-not-absent")
    eventually(lambda: table.send("stand-in", 1, seat=0).is_success)
    assert table.await_turn(1)["seats"][0]["stand_in"] == "medium"


def test_whoever_resigns_places_last_however_many_points_they_have(server):
    table = plant(server, position({"cards": [78]}, {"cards": [52]}, {}))
    assert table.do("resign", 0)["status"] == "playing"
    assert table.refusal("return", 0) == (409, "seat-resigned")
    result = table.do("resign", 2)["result"]
    assert (result["winners"], result["reason"]) == ([1], "resigned")
    assert "stopped: resigned by seat 0, 2" in server.call("GET", f"{table.path}/record").text
