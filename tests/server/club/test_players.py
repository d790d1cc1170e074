"""One player on many devices."""

import json
import secrets
import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import select, update

import regalia
from regalia.server.store import schema
from tests.support.club import Device, everything_stored, finished, player, table_of
from tests.support.programs import ROOT
from tests.support.server import Server, Table
from tests.support.stored import writing

PERSIAN_DIGITS = str.maketrans("0123456789", "۰۱۲۳۴۵۶۷۸۹")


@pytest.fixture
def dana(server):
    return player(server, f"Dana{secrets.token_hex(4)}")


@pytest.fixture
def omid(server):
    return player(server, "امید")


def test_a_code_links_one_device_however_it_is_typed(server, dana):
    code = dana.post("/me/links")["code"]
    typed = f"\u200f {code.lower().replace('-', ' – ').translate(PERSIAN_DIGITS)}\n"
    with ThreadPoolExecutor(4) as threads:
        tries = [*threads.map(lambda _: server.call("POST", "/guests/link", code=typed), range(4))]
    assert sorted(answer.status_code for answer in tries) == [200, 403, 403, 403]
    (linked,) = [answer.json() for answer in tries if answer.is_success]
    assert (linked["id"], linked["name"]) == (dana.id, dana.name)
    assert linked["token"] != dana.token
    assert len(dana.get("/me/account")["devices"]) == 2


def test_a_code_that_is_old_replaced_or_of_another_kind_is_refused(server, dana):
    replaced, old = (dana.post("/me/links")["code"] for _ in range(2))
    assert server.refusal("POST", "/guests/link", code=replaced) == (403, "bad-code")
    assert server.refusal("POST", "/guests/recover", code=old) == (403, "bad-code")
    with writing(server) as connection:
        connection.execute(update(schema.club.codes).filter_by(guest=dana.id).values(expires_at=1))
    assert server.refusal("POST", "/guests/link", code=old) == (403, "bad-code")


def test_a_recovery_code_works_until_it_is_replaced(server, dana):
    code = dana.post("/me/recovery")["code"]
    assert [server.post("/guests/recover", code=code)["id"] for _ in range(2)] == [dana.id] * 2
    assert code.replace("-", "").lower() not in everything_stored(server)
    dana.post("/me/recovery")
    assert server.refusal("POST", "/guests/recover", code=code) == (403, "bad-code")


def test_too_many_devices_sign_the_oldest_out_and_lock_nobody_out(server, dana):
    code = dana.post("/me/recovery")["code"]
    *_, newest = (Device(server, **server.post("/guests/recover", code=code)) for _ in range(20))
    assert len(newest.get("/me/account")["devices"]) == 20
    assert dana.refusal("GET", "/me") == (401, "bad-guest")


def test_two_devices_play_one_seat_at_once(server, dana, omid):
    table, phone = table_of(dana, omid, clock={"seconds": 600}), dana.another()
    before = table.state(0)
    table.tokens["phone"] = phone.sit(table.id)
    assert phone.sit(table.id) == table.tokens["phone"] != table.tokens[0]
    with table.socket(0) as first, table.socket("phone") as second:
        assert second.next("state")["view"] == first.next("state")["view"]
        # Sitting down does not spoil a move that was on its way.
        table.do("moves", "phone", version=before["version"], move=before["legal_moves"][0])
        assert first.next("state")["to_move"] == 1
    table.play()
    assert table.play()["seat"] == 0
    assert player(server).post(f"{table.path}/sit") == {"seats": []}


def test_a_device_that_is_signed_out_loses_every_seat_and_link(server, dana, omid):
    over, running, phone = finished(dana, omid), table_of(dana, omid), dana.another()
    waiting = table_of(dana, seats=["human", "human"])
    rematch = f"/tables/{over.do('rematch', 1)['id']}"
    link, transfer = dana.post("/me/links")["code"], running.do("transfer", 0)["code"]
    with running.socket(0) as socket:
        socket.next("state")
        phone.sign_out(dana)
        assert socket.next("error")["code"] == "seat-lost"
    assert dana.refusal("GET", "/me") == (401, "bad-guest")
    for path, token in [(over.path, over.tokens[0]), (rematch, over.tokens[0])]:
        assert server.refusal("GET", path, token) == (401, "bad-token")
    assert running.refusal("resign", 0) == (401, "bad-token")
    assert server.refusal("POST", f"{waiting.path}/close", waiting.host) == (401, "bad-token")
    assert server.refusal("POST", "/guests/link", code=link) == (403, "bad-code")
    assert running.refusal("claim", None, code=transfer) == (403, "bad-transfer")
    hosting = phone.post(f"{waiting.path}/sit")
    assert hosting["invite"] == waiting.invite
    server.post(f"{waiting.path}/close", hosting["host_token"])
    over.tokens[0] = phone.sit(over.id)
    over.do("rematch", 0)
    assert server.get(rematch, over.tokens[0])["status"] == "playing"


def test_nobody_signs_out_anothers_device(dana, omid):
    assert omid.refusal("DELETE", f"/me/devices/{dana.id}") == (404, "not-found")


def test_a_seat_is_kept_for_a_player_who_needs_no_link(server, dana, omid):
    table = table_of(dana, seats=["human", "human"])
    dana.post(f"{table.path}/invitations", table.host, player=omid.id)
    assert table.refusal("join", None, invite=table.invite) == (409, "table-full")
    (listed,) = omid.get("/me/tables")["tables"]
    assert (listed["my_seats"], listed["seats"][1]["status"]) == ([1], "invited")
    server.post(f"{table.path}/leave", omid.sit(table.id))
    assert omid.get("/me/tables")["tables"] == []
    dana.post(f"{table.path}/invitations", table.host, player=omid.id)
    state = server.post(f"{table.path}/accept", omid.sit(table.id))
    assert (state["status"], state["seat"], state["rated"]) == ("playing", 1, True)


def test_an_invited_player_may_come_by_the_link_too(dana, omid):
    table = table_of(dana, seats=["human", "human"])
    dana.post(f"{table.path}/invitations", table.host, player=omid.id)
    table.join(None, omid.token)
    assert table.state(1)["status"] == "playing"


def test_two_players_with_one_name_are_told_apart(server):
    name = f"علي{secrets.token_hex(3)}"
    one, other = player(server, name), player(server, name.replace("ي", "ی").upper())

    def found(text):
        return {own["id"] for own in server.get("/players", name=text)["players"]}

    assert found(name[:-1]) == {one.id, other.id}
    assert found(f"{name}#{other.id[:4].upper()}") == found(other.id) == {other.id}
    assert found("") == found("%") == found("_") == found("#") == set()


def test_a_profile_has_ratings_over_time_games_and_each_rival(server, dana, omid):
    games = [finished(dana, omid), finished(dana, omid), finished(omid, dana)]
    running = table_of(dana, omid)
    profile = server.get(f"/players/{dana.id}")
    (line,) = profile["ratings"]
    changes = [server.get(f"{own.path}/ratings")["ratings"] for own in games]
    after = [own[seat]["after"] for own, seat in zip(changes, (0, 0, 1), strict=True)]
    assert [point["rating"] for point in line["history"]] == after
    record = {"id": omid.id, "name": "امید", "bot": None, "wins": 2, "draws": 0, "losses": 1}
    assert profile["rivals"] == [record | {"is_erased": False}]
    listed = [own["id"] for own in omid.get(f"/players/{dana.id}/tables")["tables"]]
    assert listed == [own.id for own in reversed(games)]
    assert running.id not in listed


def test_a_stranger_can_replay_a_players_games_and_cannot_find_their_tables(server, dana, omid):
    games = [finished(dana, omid)] + [table_of(dana, omid) for _ in range(51)]
    for table in games[1:]:
        table.do("resign", 0)
    first = server.get(f"/players/{dana.id}/tables")
    rest = server.get(f"/players/{dana.id}/tables", before=first["next"])
    assert not any(table.id in str([first, rest]) for table in games)
    ids = [own["id"] for own in first["tables"] + rest["tables"]]
    assert len(set(ids)) == len(ids) == 52
    record = server.call("GET", f"{games[0].path}/record").text
    assert server.call("GET", f"/studies/{ids[-1]}/record").text == record
    assert server.refusal("GET", f"/tables/{ids[-1]}/chat") == (404, "table-not-found")
    forged = ids[-1][:6] + ids[0][6:]
    assert server.refusal("GET", f"/studies/{forged}/record") == (404, "table-not-found")


def test_an_export_has_my_games_and_words_and_no_secret(dana, omid):
    over, running = finished(dana, omid), table_of(dana, omid)
    running.do("chat", 0, text="mine")
    running.do("chat", 1, text="theirs")
    dana.do("PUT", f"/me/blocks/{omid.id}")
    exported = dana.get("/me/export")
    tables = {own["summary"]["id"]: own for own in exported["tables"]}
    assert (tables[running.id]["chat"], tables[running.id]["record"]) == (["mine"], None)
    assert len(regalia.from_record(tables[over.id]["record"]).history) > 2
    assert exported["account"]["blocked"] == [{"id": omid.id, "name": "امید"}]
    assert len(exported["profile"]["ratings"][0]["history"]) == 1
    assert "hash" not in json.dumps(exported)


def test_erasing_takes_the_name_and_chat_and_leaves_the_rivals_games_whole(server, dana, omid):
    said = f"said by {dana.name}"
    over, running = finished(dana, omid), table_of(dana, omid, player(server, "Third"))
    left = table_of(omid, dana, seats=["human"] * 3)
    over.do("rematch", 0)
    for table, seat in ((over, 0), (running, 0), (left, 1)):
        table.do("chat", 1 - seat, text="stays")
        table.do("chat", seat, text=said)
    left.do("leave", 1)
    omid.post("/me/reports", player=dana.id, text=f"{dana.name} is rude")
    moves = regalia.from_record(server.call("GET", f"{over.path}/record").text).history
    ratings, result = omid.get("/me")["ratings"], over.state()["result"]
    with running.socket(1) as socket:
        socket.next("chat")
        dana.do("DELETE", "/me")
        replaced = socket.next("chat")
    assert (replaced["reset"], [own["text"] for own in replaced["messages"]]) == (True, ["stays"])
    assert dana.name.lower() not in everything_stored(server).lower()
    assert dana.refusal("GET", "/me") == (401, "bad-guest")
    assert server.refusal("GET", f"/players/{dana.id}") == (404, "player-not-found")
    assert dana.id not in str(server.get("/leaderboard/splendor"))
    assert regalia.from_record(server.call("GET", f"{over.path}/record").text).history == moves
    assert (omid.get("/me")["ratings"], over.state()["result"]) == (ratings, result)
    assert over.refusal("chat", 0, text="back") == (401, "bad-token")
    assert [own["number"] for own in over.do("chat", 1, text="next")["messages"]] == [1, 3]
    assert running.await_turn(1)["seats"][0]["status"] == "resigned"
    running.do("resign", 2)
    with writing(server) as connection:
        assert not connection.execute(select(schema.play.rivalries).filter_by(guest=dana.id)).all()


def test_a_released_club_gets_its_profiles_and_devices_and_can_be_erased(tmp_path):
    release = ROOT / "tests/released/7912fe9"
    kept = json.loads((release / "expected/club.json").read_bytes())["kept"]
    with Server(shutil.copy(release / "club.sqlite", tmp_path)) as server:
        dana, omid = (Device(server, None, None, token) for token in kept["guests"][:2])
        profile = server.get(f"/players/{dana.get('/me')['id']}")
        assert all(own["history"][-1]["rating"] == own["rating"] for own in profile["ratings"])
        games = {
            own["name"] or own["bot"]: own["wins"] + own["losses"] for own in profile["rivals"]
        }
        assert (len(profile["ratings"]), games) == (2, {"امید": 2, "easy": 1})
        rated = Table(server, kept["tables"]["rated"])
        old_token, phone = kept["tables"]["rated"]["tokens"]["0"], dana.another()
        phone.sign_out(dana)
        assert server.refusal("GET", rated.path, old_token) == (401, "bad-token")
        assert server.get(rated.path, phone.sit(rated.id))["seat"] == 0
        assert "سلام" in everything_stored(server)
        omid.do("DELETE", "/me")
        assert not any(text in everything_stored(server) for text in ("امید", "سلام"))
