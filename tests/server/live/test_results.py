"""A game has one result, which every table, list, replay, record and rating agrees on."""

import pytest

import regalia
from tests.support.club import admin, player, table_of
from tests.support.server import eventually
from tests.support.stored import plant

DAY = 86_400_000


def lists_of(device):
    return [
        {table["id"]: table for table in device.get("/me/tables", status=status)["tables"]}
        for status in ("active", "over")
    ]


def one_result(table, *seated):
    """The table's result, once every other place that shows it has been found to agree."""
    server, result = table.server, table.state()["result"]
    for device in seated:
        active, over = lists_of(device)
        assert table.id not in active
        assert (over[table.id]["result"], over[table.id]["awaits_me"]) == (result, False)
    shown = server.get(f"/players/{seated[0].id}/tables")["tables"][0]
    record = server.call("GET", f"{table.path}/record").text
    upload = server.post("/studies", record=record)["id"]
    assert shown["result"] == regalia.from_record(record).result == result
    for id in (table.id, shown["id"], upload):
        replay = server.get(f"/studies/{id}")
        assert replay["result"] == result
        assert replay["winners"] == (result["winners"] if replay["is_over"] else [])
        downloaded = server.call("GET", f"/studies/{id}/record").text
        assert regalia.from_record(downloaded).result == result
    for change in server.get(f"{table.path}/ratings")["ratings"]:
        is_winner = change["seat"] in result["winners"]
        assert (
            change["after"] >= change["before"] if is_winner else change["after"] < change["before"]
        )
    return result


@pytest.fixture
def won_on_time(server):
    """Ann has won, since Bob's time has run out."""
    ann, bob = player(server, "Ann"), player(server, "Bob")
    terms = {"guests": [ann.id, bob.id], "clock": {"days": 1}, "age_ms": 2 * DAY, "moves": 3}
    table = plant(server, regalia.new("splendor"), **terms)
    eventually(lambda: table.state()["result"])
    return table, ann, bob


def test_a_win_on_time_is_announced_at_once_and_play_goes_on_as_practice(won_on_time):
    table, ann, bob = won_on_time
    result = one_result(table, ann, bob)
    assert (result["winners"], result["forfeits"]) == ([0], [None, "time"])
    assert result["reason"] == "forfeit"
    record = table.server.call("GET", f"{table.path}/record").text
    state = table.await_turn(0)
    assert (state["status"], state["practice"], state["clock"]["running"]) == (
        "playing",
        True,
        None,
    )
    table.do("return", 1)
    table.play()
    table.play()
    assert one_result(table, ann, bob) == result
    assert table.server.call("GET", f"{table.path}/record").text == record
    (rival,) = ann.get(f"/players/{ann.id}")["rivals"]
    assert (rival["wins"], rival["losses"]) == (1, 0)


def test_giving_up_the_practice_is_no_resignation(won_on_time):
    table, ann, bob = won_on_time
    result = table.state()["result"]
    state = table.do("resign", 0)
    told = [event["type"] for event in table.state(0, since=0)["events"]]
    assert (state["status"], "table-resign" in told, "table-stop" in told) == ("over", False, True)
    assert "resigned" not in [seat["status"] for seat in state["seats"]]
    assert one_result(table, ann, bob) == result


@pytest.mark.parametrize("act", ["close", "ban", "erase"])
def test_no_act_of_an_admin_changes_a_result(server, won_on_time, act):
    table, ann, bob = won_on_time
    result = table.state()["result"]
    admin(server).act(act, table.id if act == "close" else ann.id)
    assert table.state()["status"] == "over"
    assert one_result(table, bob) == result


def test_a_rematch_can_be_offered_as_soon_as_there_is_a_result(won_on_time):
    table, _, _ = won_on_time
    assert table.do("rematch", 0) == table.do("rematch", 1)
    assert table.server.get(f"/tables/{table.state()['rematch']}")["status"] == "playing"


def test_who_takes_a_hint_and_then_wins_on_points_has_lost_everywhere(server):
    ann = player(server, "Ann")
    table = table_of(ann, seats=["human", "random"])
    table.play()
    table.await_turn(0)
    table.do("hint", 0)
    result = one_result(table, ann)
    short = server.get(f"/studies/{table.id}/review")["total"]
    while not (state := table.await_turn(0))["is_over"]:
        table.play(regalia.bot("greedy", 1).choose(regalia.from_view(state["view"], 1)))
    played = regalia.from_record(server.call("GET", f"{table.path}/record").text)
    assert (played.winners, result["winners"], result["forfeits"]) == ([0], [1], ["help", None])
    assert one_result(table, ann) == result
    assert server.get(f"/studies/{table.id}/review")["total"] > short


@pytest.mark.parametrize("players", [2, 3, 4])
def test_resigning_is_free_until_every_seat_has_moved(server, players):
    seated = [player(server) for _ in range(players)]
    table = table_of(*seated)
    table.play()
    table.do("resign", 0)
    for _ in range(1, players):
        if not table.state()["is_over"]:
            table.play()
    for seat in range(1, players - 1):
        table.do("resign", seat)
    assert (one_result(table, *seated)["places"][0] > 1, table.state()["rated"]) == (True, False)
    assert [device.get("/me")["ratings"] for device in seated] == [[]] * players


def test_a_list_says_when_the_turn_ends(server):
    ann, bob = player(server), player(server)
    table = table_of(ann, bob, clock={"days": 3})
    listed = lists_of(bob)[0][table.id]
    assert (listed["deadline"], listed["awaits_me"]) == (
        table.state()["turn_began"] + 3 * DAY,
        False,
    )
    assert lists_of(ann)[0][table.id]["awaits_me"]
