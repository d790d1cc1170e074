import json
import secrets

import pytest

from regalia.server.store.club import chores, erasure
from tests.support.club import admin, everything_stored, finished, player, table_of
from tests.support.server import Server, eventually
from tests.support.stored import writing
from tests.support.thorough import postgresql_when_thorough, thorough


@pytest.fixture
def boss(server):
    return admin(server)


@pytest.fixture
def troll(server):
    return player(server, f"Troll{secrets.token_hex(4)}")


@pytest.fixture
def dana(server):
    return player(server)


def test_a_muted_player_plays_on_and_says_nothing(server, boss, troll, dana):
    table = table_of(troll, dana)
    boss.act("mute", troll.id, hours=2, reason="insults")
    assert table.refusal("chat", 0, text="x") == (403, "muted")
    assert troll.refusal("PATCH", "/me", name="An insult") == (403, "muted")
    other = server.table(join=False)
    other.join("An insult", troll.token)
    assert other.state()["seats"][0]["name"] == troll.name
    table.play()
    code = table.do("transfer", 0)["code"]
    table.tokens[0] = player(server).post(f"{table.path}/claim", code=code)["token"]
    assert table.refusal("chat", 0, text="x") == (403, "muted")
    boss.act("unmute", troll.id)
    table.do("chat", 0, text="sorry")
    last, first = boss.get("/admin/acts")["acts"][:2]
    assert (last["kind"], first["kind"], first["reason"]) == ("unmute", "mute", "insults")
    assert (first["admin"]["id"], first["name"], first["detail"]) == (boss.id, troll.name, "2")


def test_a_banned_player_is_out_of_everything_until_the_ban_is_lifted(server, boss, troll, dana):
    over, running = finished(troll, dana), table_of(troll, dana)
    waiting = table_of(dana, troll, seats=["human"] * 3)
    boss.act("ban", troll.id)
    assert running.state()["result"]["winners"] == [1]
    assert waiting.state()["seats"][1]["status"] == "free"
    assert over.refusal("chat", 0, text="x") == (401, "bad-token")
    assert over.refusal("rematch", 1) == (404, "player-not-found")
    assert troll.refusal("POST", f"{over.path}/sit") == (403, "banned")
    assert troll.id not in str(server.get("/leaderboard/splendor"))
    assert troll.get("/me/export")["moderation"][0]["kind"] == "ban"
    boss.act("unban", troll.id)
    assert server.get(over.path, troll.sit(over.id))["seat"] == 0


def test_a_rename_reaches_old_games_and_their_chat(server, boss, troll, dana):
    table = finished(troll, dana)
    table.do("chat", 0, text="hello")
    listed = dana.get("/me/tables", status="over")["tables"][0]
    boss.act("rename", troll.id, name="Polite")
    assert server.get(f"{table.path}/chat")["messages"][0]["name"] == "Polite"
    assert "Polite" in server.call("GET", f"{table.path}/record").text
    listed["seats"][0]["name"] = "Polite"
    assert dana.get("/me/tables", status="over")["tables"][0] == listed
    assert boss.get("/admin/acts")["acts"][0]["detail"] == troll.name
    boss.act("erase", troll.id)
    assert troll.name not in everything_stored(server)


def test_a_closed_table_stops_and_rates_nobody(server, boss, troll, dana):
    table = table_of(troll, dana, clock={"seconds": 600})
    table.play()
    table.play()
    assert table.id in str(boss.get("/admin/tables"))
    boss.act("close", table.id)
    state = table.state(0)
    assert (state["status"], state["legal_moves"], state["clock"]["running"]) == (
        "closed",
        [],
        None,
    )
    assert table.refusal("resign", 0) == (409, "table-closed")
    assert dana.get("/me")["ratings"] == dana.get("/me/tables")["tables"] == []
    assert table.id not in str(boss.get("/admin/tables"))


def test_annulling_takes_back_exactly_what_the_game_added(server, boss, troll, dana):
    for _ in range(3):
        finished(dana, troll)
    before = [server.get(f"/players/{own.id}")["ratings"] for own in (troll, dana)]
    table = finished(troll, dana)
    assert before[0] != server.get(f"/players/{troll.id}")["ratings"]
    boss.act("annul", table.id)
    assert [server.get(f"/players/{own.id}")["ratings"] for own in (troll, dana)] == before
    assert (table.state()["rated"], table.state()["result"]["winners"]) == (False, [0])
    assert boss.refusal("POST", "/admin/acts", kind="annul", subject=table.id) == (409, "not-rated")


def test_admins_cannot_make_or_unmake_each_other(server, boss, dana):
    for kind, subject in (("promote", dana), ("ban", admin(server)), ("erase", boss)):
        refusal = boss.refusal("POST", "/admin/acts", kind=kind, subject=subject.id)
        assert refusal == (403, "command-only")


def test_a_block_keeps_two_players_apart(server, troll, dana):
    over = finished(dana, troll)
    dana.do("PUT", f"/me/blocks/{troll.id}")
    own, theirs = (table_of(host, seats=["human"] * 2, listed=True) for host in (dana, troll))
    assert troll.refusal("POST", f"{own.path}/join") == (409, "table-full")
    invitation = troll.refusal("POST", f"{theirs.path}/invitations", theirs.host, player=dana.id)
    assert invitation == over.refusal("rematch", 1) == (404, "player-not-found")
    dana.do("DELETE", f"/me/blocks/{troll.id}")
    troll.post(f"{own.path}/join")


def test_a_report_waits_until_an_admin_dismisses_it(boss, troll, dana):
    table = table_of(troll, dana)
    dana.post("/me/reports", player=troll.id, table=table.id, text="<b>rude</b>")

    def reports():
        return [r for r in boss.get("/admin/reports")["reports"] if r["player"]["id"] == troll.id]

    (report,) = reports()
    assert (report["table"], report["text"]) == (table.id, "<b>rude</b>")
    boss.act("dismiss", report["id"])
    assert reports() == troll.get("/me/export")["moderation"] == []


def test_an_erasure_that_a_crash_cut_short_is_finished(server, troll, dana):
    finished(troll, dana)
    with writing(server) as connection:
        erasure.erase_player(connection, troll.id)
        chores.add(connection, "erase", troll.id, 0)
    eventually(lambda: troll.name not in everything_stored(server))


@postgresql_when_thorough
def test_a_command_acts_on_a_running_server(server, troll, dana):
    table = table_of(troll, dana)
    with table.socket(1) as socket:
        socket.next("state")
        assert server.admin("ban", troll.name.lower(), "--reason=spam").returncode == 0
        assert socket.next("state")["result"]["winners"] == [1]


@thorough
def test_commands_act_on_a_stopped_server_and_ask_which_of_two_names(new_database):
    with Server(new_database()) as server:
        one, other = player(server, "Sam"), player(server, "Sam")
        table = table_of(one, other)
        server.kill()
        assert f"Sam#{other.id[:4]}" in server.admin("erase", "Sam").stderr
        assert "no player goes by" in server.admin("erase", "Sa").stderr
        assert server.admin("promote", f"Sam#{one.id[:4]}").returncode == 0
        assert server.admin("close", f"{server.url}/t/{table.id}").returncode == 0
        log = json.loads(server.admin("log", "--json").stdout)
        assert [(own["kind"], own["admin"]) for own in log] == [("close", None), ("promote", None)]
        assert "admin" in server.admin("players").stdout
        server.start()
        assert (table.state()["status"], one.get("/admin/tables")) == ("closed", {"tables": []})
