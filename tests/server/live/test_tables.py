"""Making a table, sitting down and playing."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

import regalia
from regalia import registry
from tests.splendor.tables import position
from tests.support.programs import ROOT
from tests.support.server import eventually
from tests.support.stored import plant

THREE = "take white blue green"
KEY = "a-key-of-16-letters"


def at_once(*calls):
    with ThreadPoolExecutor(len(calls)) as threads:
        return list(threads.map(lambda call: call(), calls))


def test_the_game_starts_when_the_last_seat_is_taken(server):
    table = server.table(join=False)
    assert table.refusal("join", None, invite="wrong") == (403, "bad-invite")
    table.join("Dana")
    assert (table.state()["status"], table.state()["view"]) == ("waiting", None)
    table.join("Omid")
    assert [len(table.state(seat)["legal_moves"]) for seat in (0, 1, None)] == [30, 0, 0]
    assert table.refusal("join", None, invite=table.invite) == (409, "table-full")


def test_a_move_is_checked_in_the_documented_order(server):
    table = server.table()
    version = table.state()["version"]
    assert table.refusal("moves", None, version=0, move="x") == (401, "bad-token")
    assert table.refusal("moves", 1, version=0, move="x") == (409, "stale-version")
    assert table.refusal("moves", 1, version=version, move="x") == (403, "not-your-turn")
    assert table.refusal("moves", 0, version=version, move="pass") == (422, "cannot-pass")
    assert table.do("moves", 0, version=version, move=THREE.upper())["version"] == version + 1


def test_the_same_move_from_two_tabs_counts_once(server):
    table = server.table()
    version = table.state()["version"]
    sent = at_once(*[lambda: table.send("moves", 0, version=version, move=THREE)] * 4)
    assert sorted(response.status_code for response in sent) == [200, 409, 409, 409]


def test_a_retry_with_its_key_is_safe(server):
    table = server.table(join=False)
    joins = [table.do("join", None, invite=table.invite, key=KEY) for _ in range(2)]
    assert joins[0] == joins[1]
    table.tokens[0] = joins[0]["token"]
    table.join("Omid")
    move = {"version": table.state()["version"], "move": THREE, "key": KEY}
    table.do("moves", 0, **move)
    after = table.play()["version"]
    again = table.do("moves", 0, **move)
    assert (again["version"], again["move_key"]) == (after, KEY)


def test_of_two_people_after_the_last_seat_one_is_told_why_not(server):
    table = server.table(["human", "easy"], join=False)
    sent = at_once(*[lambda: table.refusal("join", None, invite=table.invite)] * 2)
    assert sorted(sent) == [(200, None), (409, "table-full")]


def test_the_host_orders_the_seats_adds_a_bot_and_starts(server):
    table = server.table(wait_for_host=True)
    seating = {"version": table.state()["version"], "seats": [1, "easy", 0, "human"]}

    def arrange(token, **changes):
        return server.call("PUT", f"{table.path}/seats", token, **seating | changes)

    assert arrange(table.tokens[0]).json()["code"] == "host-only"
    assert arrange(table.host, seats=[0, 0]).json()["code"] == "bad-seats"
    seating["version"] = arrange(table.host).json()["version"]
    assert server.call("POST", f"{table.path}/start", table.host).json()["code"] == "seats-free"
    arrange(table.host, seats=[0, 1, 2])
    state = server.post(f"{table.path}/start", table.host, first=2)
    assert [seat["name"] or seat["bot"] for seat in state["seats"]] == ["P0", "P1", "easy"]
    assert (state["seat"], state["legal_moves"]) == (None, [])


def test_a_drawn_first_player_says_where_each_seat_went(server):
    made = [
        server.post("/tables", game="splendor", seats=["human", "easy"], first="random")
        for _ in range(25)
    ]
    assert {tuple(table["seats"]) for table in made} == {(0, 1), (1, 0)}
    for table in made:
        assert server.get(f"/tables/{table['id']}")["seats"][table["seats"][1]]["bot"] == "easy"


def test_a_listed_table_is_open_to_all_until_it_is_full_or_closed(server):
    def listed():
        return [table["id"] for table in server.get("/tables")["tables"]]

    private, filled, closed = (
        server.table(join=False, listed=flag) for flag in (False, True, True)
    )
    assert {filled.id, closed.id} <= set(listed())
    filled.do("join", None), filled.do("join", None)
    server.post(f"{closed.path}/close", closed.host)
    assert not {private.id, filled.id, closed.id} & set(listed())


def test_sockets_and_long_polls_hear_each_move_with_its_events(server):
    table = server.table()
    with table.socket(0) as mover, table.socket() as spectator:
        first = mover.next("state")
        assert (first["reset"], len(first["events"])) == (True, 15)
        spectator.next("state")
        assert spectator.next("presence") == {"type": "presence", "online": [0], "spectators": 1}
        mover.send(type="move", version=first["version"], move="pass", key=KEY)
        assert mover.next("error")["key"] == KEY
        polled, _ = at_once(
            lambda: table.state(since=first["version"], wait=20),
            lambda: mover.send(type="move", version=first["version"], move=THREE, key=KEY),
        )
        assert mover.next("state")["move_key"] == KEY
        assert [event["type"] for event in polled["events"]] == ["take"]
        assert spectator.next("state")["events"] == polled["events"]


def test_a_plain_take_can_be_undone_until_the_next_player_moves(server):
    table = server.table()
    before = table.state(0)
    taken = table.play(THREE)
    undone = table.do(f"undo?since={taken['version']}", 0, version=taken["version"])
    assert (undone["view"], undone["version"]) == (before["view"], before["version"] + 2)
    assert (undone["reset"], undone["events"][-1]["type"]) == (True, "table-undo")
    assert table.refusal("moves", 0, version=before["version"], move=THREE)[0] == 409
    table.play(THREE)
    assert table.refusal("undo", 0, version=table.play()["version"]) == (409, "undo-refused")


def test_a_gesture_of_several_moves_is_taken_back_as_one(server):
    table = plant(server, position({"tokens": {"red": 4, "black": 4, "gold": 2}}))
    state = chosen = table.play(THREE)
    for index, gem in enumerate(["red", "red", "black"]):
        body = {"version": state["version"], "move": f"return {gem}", "continues": index > 0}
        state = table.do("moves", 0, **body)
    assert table.do("undo", 0, version=state["version"])["view"] == chosen["view"]


@pytest.mark.parametrize("move", ["reserve deck 1", "reserve 17"])
def test_nothing_is_undone_after_a_reveal(server, move):
    table = plant(server, position())
    version = table.play(move)["version"]
    assert table.refusal("undo", 0, version=version, practice=True) == (409, "undo-refused")


def test_against_bots_undo_goes_further_and_marks_the_game(server):
    table = server.table(["human", "easy"])
    before = table.state(0)["view"]
    table.play("reserve deck 1")
    version = table.await_turn(0)["version"]
    assert table.refusal("undo", 0, version=version) == (409, "undo-needs-practice")
    state = table.do("undo", 0, version=version, practice=True)
    assert (state["view"], state["practice"], state["rated"]) == (before, True, False)


def test_a_transfer_link_moves_the_seat_once(server):
    table = server.table()
    code = table.do("transfer", 0)["code"]
    with table.socket(0) as old_device:
        old_device.next("state")
        claimed = table.do("claim", None, code=code, key=KEY)
        assert old_device.next("error")["code"] == "seat-lost"
        assert old_device.next("state")["seat"] is None
    assert table.do("claim", None, code=code, key=KEY) == claimed
    assert table.refusal("claim", None, code=code) == (403, "bad-transfer")
    assert table.refusal("resign", 0) == (401, "bad-token")
    assert server.get(table.path, claimed["token"])["seat"] == 0


def test_chat_reaches_everyone_once(server):
    table = server.table()
    with table.socket() as spectator:
        assert spectator.next("chat")["messages"] == []
        table.do("chat", 1, text="سلام", key=KEY)
        assert len(table.do("chat", 1, text="سلام", key=KEY)["messages"]) == 1
        (message,) = spectator.next("chat")["messages"]
    assert (message["name"], message["text"]) == ("P1", "سلام")
    assert table.refusal("chat", None, text="hi") == (401, "bad-token")


def test_a_rematch_rotates_the_seats_and_waits_for_everyone(server):
    table = server.table(options={"target": 21})
    assert table.refusal("rematch", 0) == (409, "game-running")
    table.do("resign", 0)
    path = f"/tables/{table.do('rematch', 0)['id']}"
    assert server.get(path)["status"] == "waiting"
    table.do("rematch", 1)
    state = server.get(path, table.tokens[1])
    assert (state["status"], state["seat"], state["options"]["target"]) == ("playing", 0, 21)


@pytest.mark.parametrize("game", registry.NAMES)
def test_the_example_bot_plays_a_whole_game_and_only_then_is_there_a_record(server, game):
    table = server.table(["human", "greedy"], game, join=False)
    assert server.call("GET", f"{table.path}/record").status_code == 409
    link = f"{server.url}/t/{table.id}#invite={table.invite}"
    subprocess.run([sys.executable, ROOT / "examples/http_bot.py", link], check=True)
    replayed = regalia.from_record(server.call("GET", f"{table.path}/record").text)
    assert replayed.names == ["Example bot", "greedy"]
    assert replayed.winners == table.state()["result"]["winners"]


def test_bots_alone_play_to_the_end(server):
    table = server.table(["greedy", "greedy"], options={"target": 2})
    assert eventually(lambda: table.state()["result"])["reason"] == "finished"
