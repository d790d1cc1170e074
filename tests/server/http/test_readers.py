"""What each kind of id opens, and to whom."""

import pytest

from tests.support.club import Tournament, admin, finished, player, table_of
from tests.support.server import Table


def tournament_table(ann, bob):
    cup = Tournament([ann, bob], rounds=1)
    cup.start()
    (pairing,) = cup.round(1)
    table = Table(ann.server, {"id": pairing["table"], "invite": None, "host_token": None})
    table.tokens = dict(enumerate(cup.come(pairing).values()))
    return table


def listed_table(ann, bob):
    return table_of(ann, bob, listed=True)


def rematch_of_a_listed_table(ann, bob):
    table = listed_table(ann, bob)
    table.do("resign", 0)
    rematch = Table(ann.server, table.do("rematch", 0) | {"invite": None, "host_token": None})
    rematch.tokens = {1: table.tokens[0], 0: table.tokens[1]}
    return rematch


@pytest.mark.parametrize("make", [tournament_table, listed_table, rematch_of_a_listed_table])
def test_a_table_that_anyone_can_find_keeps_its_chat_to_itself(server, make):
    ann, bob = player(server), player(server)
    table = make(ann, bob)
    table.do("chat", 0, text="A secret")
    path = f"{table.path}/chat"
    with table.socket() as watcher, table.socket(1) as rival:
        assert rival.next("chat")["messages"][0]["text"] == "A secret"
        assert watcher.next("chat")["messages"] == []
        table.do("chat", 0, text="Another secret")
        rival.next("chat")
        watcher.send(type="ping")
        watcher.next("pong")
        assert "secret" not in str(watcher.heard).replace("secret-", "")
    strangers = [{}, {"token": "no seat's token"}, {"guest": player(server).token}]
    assert [server.refusal("GET", path, **who) for who in strangers] == [(403, "private-chat")] * 3
    for reader in (
        {"token": table.tokens[1]},
        {"guest": bob.token},
        {"guest": admin(server).token},
    ):
        assert len(server.get(path, **reader)["messages"]) == 2


def test_a_replays_id_opens_the_game_and_never_tells_the_tables(server):
    ann, bob, stranger = (player(server) for _ in range(3))
    table = finished(ann, bob)
    table.do("chat", 0, text="A secret")
    replay = stranger.get(f"/players/{ann.id}/tables")["tables"][0]["id"]
    stranger.post("/me/reports", player=ann.id, table=replay, text="Cheated")
    paths = [f"/studies/{replay}{part}" for part in ("", "/record", "/review")]
    for path in (*paths, f"/boards/{replay}", f"/players/{ann.id}/tables", "/me/export"):
        answer = server.call("GET", path, guest=stranger.token).raise_for_status()
        assert table.id not in answer.text + str(answer.headers), path
        assert "A secret" not in answer.text, path
    assert server.refusal("GET", f"/tables/{replay}/chat") == (404, "table-not-found")
    assert stranger.refusal("POST", "/practice/games", study=replay, seat=0) == (403, "not-yours")


def test_a_game_is_practised_once_by_either_of_its_ids(server):
    ann = player(server)
    table = finished(ann, player(server))
    replay = server.get(f"/players/{ann.id}/tables")["tables"][0]["id"]
    review = server.get(f"/studies/{replay}/review")
    while len(review["entries"]) < review["total"]:
        server.get(f"/studies/{replay}/review", first=len(review["entries"]))
        review = server.get(f"/studies/{replay}/review")
    for id in (replay, table.id):
        ann.post("/practice/games", study=id, seat=0)
    assert [game["study"] for game in ann.get("/practice")["reviewed"]] == [table.id]


@pytest.mark.parametrize("way", ["page", "command"])
def test_an_admin_annuls_from_a_replays_link(server, way):
    ann = player(server)
    table = finished(ann, player(server))
    replay = server.get(f"/players/{ann.id}/tables")["tables"][0]["id"]
    if way == "page":
        admin(server).act("annul", replay)
    else:
        done = server.admin("annul", f"{server.url}/replay/{replay}?seat=0#12")
        assert done.returncode == 0, done.stderr
    assert (table.state()["rated"], ann.get("/me")["ratings"]) == (False, [])


def test_a_report_shows_the_chat_of_a_table_that_was_closed(server):
    ann, rude, root = player(server), player(server, "Rude"), admin(server)
    table = table_of(ann, rude)
    table.do("chat", 1, text="An insult")
    ann.post("/me/reports", player=rude.id, table=table.id, text="Insulted me")
    root.act("close", table.id)
    (report,) = [
        found for found in root.get("/admin/reports")["reports"] if found["table"] == table.id
    ]
    assert [(line["name"], line["text"]) for line in report["chat"]] == [("Rude", "An insult")]
    root.act("dismiss", report["id"])
