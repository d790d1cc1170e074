"""Playing on a device, where nothing may be lost."""

import gc
import re

import pytest

import regalia
from regalia.bots import levels
from regalia.device import calls, room, thinking
from regalia.host.table import elo
from tests.device.phone import Page
from tests.host.carrier import Carrier
from tests.support.published import DESCRIPTION
from tests.support.server import eventually

# Accounts, the club, and all that involves a person somewhere else.
NEEDS_A_SERVER = re.compile(
    r"/api/(admin|club|health|leaderboard|players|push|qr|tournaments|seek|guests/)\b.*"
    r"|/api/me/(?!tables).*"
    r"|/api/tables/\{table_id\}/(accept|chat|claim|close|invitations|join|seats|stand-in|start|transfer)"
    r"|(GET /api/tables|DELETE /api/me)"
)


def test_the_device_answers_every_route_that_needs_no_server():
    published = {
        (method.upper(), path) for path, own in DESCRIPTION["paths"].items() for method in own
    }
    wanted = {
        (method, path)
        for method, path in published
        if not NEEDS_A_SERVER.fullmatch(path) and not NEEDS_A_SERVER.fullmatch(f"{method} {path}")
    }
    assert {route for route in calls.ROUTES if "/device/" not in route[1]} == wanted


def test_a_retracted_request_leaves_no_table(tab):
    terms = {"game": "splendor", "seats": ["human", "easy"], "join": [{"seat": 0}], "key": "k" * 16}
    for path, count in (("/tables/retract", 0), ("/tables", 1), ("/tables/retract", 0)):
        tab.post(path, **terms)
        assert len(tab.get("/me/tables")["tables"]) == count


def test_a_move_reads_each_document_once(tab):
    page = tab.table(["human", "human"], names=["Dana", "Omid"])
    tab.reads.clear()
    page.play(1)
    assert f"log/{page.id}" in tab.reads
    assert len(tab.reads) == len(set(tab.reads))


def test_what_needs_a_server_says_so_and_leaves_nothing(phone, tab):
    assert tab.refusal("GET", "/tournaments") == "needs-server"
    assert tab.refusal("POST", "/tables", game="splendor", seats=["human"] * 2) == "needs-server"
    assert tab.refusal("POST", "/tables", game="splendor", seats=7) == "bad-request"
    assert tab.refusal("GET", "/tables/nowhere") == "table-not-found"
    assert not phone.stored


@pytest.mark.parametrize("game", ["splendor", "citadels"])
def test_a_whole_game_is_rated_listed_and_recorded(tab, game):
    page = tab.table(["human", "greedy", "random"], game, names=["Dana"])
    result = page.play()["result"]
    record = regalia.from_record(tab.get(f"{page.path}/record"))
    assert (record.scores, record.names[0]) == (result["scores"], "Dana")

    rivals = [elo.Strength.fixed(levels.rating_of(game, bot)) for bot in ("greedy", "random")]
    rating = round(elo.after_game(0, [elo.Strength(), *rivals], result["places"]).rating)
    me = tab.get("/me")
    assert (me["name"], [line["rating"] for line in me["ratings"]]) == ("Dana", [rating])
    assert tab.get(f"{page.path}/ratings")["ratings"] == [
        {"seat": 0, "before": 1500, "after": rating}
    ]
    [listed] = tab.get("/me/tables", status="over")["tables"]
    assert (listed["id"], listed["rating_change"]) == (page.id, rating - 1500)
    assert tab.get("/me/tables")["tables"] == []

    rematch = Page(tab, page.do("rematch")["id"], page.tokens)
    assert rematch.await_turn()["seat"] == 2


def test_friends_on_one_device_keep_their_names_and_are_not_rated(tab):
    page = tab.table(["human", "human"], "citadels", names=["Dana", "Omid"])
    page.play(6)
    tab.ask("PATCH", "/me", name="Noa")
    state = page.do("resign")
    assert [seat["name"] for seat in state["seats"]] == ["Noa", "Omid"]
    assert (state["rated"], tab.get("/me")["ratings"]) == (False, [])


def test_a_daily_deal_is_the_same_game_as_at_any_other_carrier(tab):
    page, seats = (
        tab.table(["human"], daily="2024-02-29"),
        Carrier().make(["human"], daily="2024-02-29"),
    )
    seats.play(6)
    state = page.play(6)
    assert state["view"] == seats.state(state["seat"])["view"]
    rivals = [seat["bot"] for seat in state["seats"] if seat["bot"]]
    assert tab.get("/daily/splendor/2024-02-29")["rivals"] == rivals


def test_a_hint_and_an_undo(tab):
    page = tab.table(rated=False)
    before = page.await_turn()
    assert page.do("hint")["move"] in before["legal_moves"]
    page.next("state")
    state = page.do("undo", version=page.play(1)["version"], practice=True)
    assert (state["view"], state["practice"]) == (before["view"], True)


def test_help_is_free_only_until_the_player_has_a_rating(tab):
    def undo_concedes():
        page = tab.table(["human", "level-1"])
        page.play(2)
        concedes = tab.get(f"{page.path}/help", page.tokens[0])["concedes"]
        state = page.do("undo", version=page.await_turn()["version"], practice=True)
        assert (state["rated"], bool(state["result"])) == (concedes, concedes)
        return concedes

    assert not undo_concedes()
    tab.table(["human", "level-1"], "citadels").play()
    assert not undo_concedes()
    tab.table(["human", "level-1"]).play()
    assert undo_concedes()


def test_a_clock_runs_out(tab):
    page = tab.table(["human", "human"], clock={"seconds": 1})
    assert page.next("state")["seats"][0]["status"] == "timed-out"


def test_a_move_is_stored_before_it_is_told(phone, tab):
    page, behind = tab.table(), []
    tell = tab.tell

    def check(channel, message):
        if version := re.search(r'^\{"type":"state".*?"version":(\d+)', message):
            behind.append(phone.stored[f"log/{page.id}"].count("],[") + 1 - int(version[1]))
        tell(channel, message)

    tab.tell = check
    page.play(3)
    assert len(behind) >= 6
    assert min(behind) >= 0


def test_a_new_tab_goes_on_where_a_closed_one_stopped_even_in_a_bots_turn(phone, tab):
    page = tab.table()
    phone.crashes = 10**6
    while page.await_turn()["to_move"] == 0:
        page.send_move()
        if page.next("state")["to_move"] == 1:
            break
    page.close()
    phone.crashes = 0
    again = Page(phone.open_tab(), page.id)
    assert again.states[0]["view"] == page.latest["view"]
    assert again.await_turn()["version"] > page.latest["version"]


def test_a_crashed_thinker_is_asked_again_and_no_weaker_bot_sits_down(phone, tab, monkeypatch):
    monkeypatch.setattr(thinking, "_RETRY_SECONDS", 0.01)
    page, phone.crashes = tab.table(), 2
    state = page.play(3)
    assert (state["rated"], state["seats"][1]["bot"]) == (True, "greedy")
    assert "substitute" not in phone.stored[f"log/{page.id}"]
    phone.crashes = 1
    assert tab.refusal("POST", f"{page.path}/hint", page.tokens[0]) == "device-stopped"
    assert not tab.get(page.path)["practice"]


def test_two_tabs_stay_in_step_and_a_stale_move_is_refused(phone, tab):
    first = tab.table(["human", "human"])
    second = Page(phone.open_tab(), first.id, first.tokens)
    played = first.play(2)
    while second.next("state")["version"] < played["version"]:
        pass
    # A tab that a phone has frozen hears nothing.
    second.tab.hears_other_tabs = False
    played, _ = first.play(2), second.await_turn()
    second.send_move()
    assert second.next("error")["code"] == "stale-version"
    assert second.tab.get(first.path)["version"] == played["version"]


def test_moves_that_race_from_two_tabs_count_once(phone, tab):
    page, other = tab.table(["human", "human"]), phone.open_tab()
    state = page.await_turn()
    racing = [
        asker.begin(
            "POST", f"{page.path}/moves", page.tokens[0], version=state["version"], move=move
        )[1]
        for asker, move in zip((tab, other), state["legal_moves"], strict=False)
    ]
    assert sorted(answer.result(30)[:3] for answer in racing) == ["200", "409"]
    assert phone.stored[f"log/{page.id}"].count('"move"') == 1


def test_a_full_device_refuses_the_move_and_play_goes_on_once_it_has_room(phone, tab, monkeypatch):
    monkeypatch.setattr(room, "_RETRY_SECONDS", 0.01)
    page = tab.table()
    before, stored = page.play(2), dict(phone.stored)
    phone.fill()
    key = page.send_move()
    refusal = page.next("error", "state")
    assert (refusal["code"], refusal["key"], phone.stored) == ("device-full", key, stored)
    assert tab.get(page.path, page.tokens[0])["view"] == before["view"]
    phone.room = 10**9
    assert page.play()["result"]


def test_a_bots_move_waits_for_room(phone, tab, monkeypatch):
    monkeypatch.setattr(room, "_RETRY_SECONDS", 0.01)
    made = tab.post("/tables", game="splendor", seats=["greedy", "human"], join=[{"seat": 1}])
    phone.fill()
    page = Page(tab, made["id"], made["tokens"])
    eventually(lambda: phone.crashes < 0)
    assert tab.get(page.path)["to_move"] == 0
    phone.room = 10**9
    assert page.await_turn()["seat"] == 1


def test_a_table_is_made_whole_or_not_at_all(phone, tab):
    write, writes = tab.write, []

    async def write_only_once(changes):
        writes.append(changes)
        return await write(changes) if len(writes) == 1 else "full"

    tab.write = write_only_once
    page = tab.table(["human", "human"], names=["Dana", "Omid"])
    assert page.latest["status"] == "playing"
    assert [seat["name"] for seat in page.latest["seats"]] == ["Dana", "Omid"]


def test_a_page_whose_hello_fails_hears_no_more_and_so_connects_again(phone, tab):
    page = tab.table()
    page.close()

    async def fail(*_):
        return ""

    tab.read = fail
    page.say(type="hello", tokens=page.tokens)
    assert page.next("error")["code"] == "device-cannot-store"
    del tab.read
    page.say(type="ping")
    assert page.inbox.empty()
    assert Page(tab, page.id, page.tokens).play(1)["legal_moves"]


def test_a_game_that_is_left_for_weeks_is_not_lost(phone, tab):
    page = tab.table()
    assert page.play(4)["at_stake"]
    assert tab.get("/me/tables")["tables"][0]["deadline"] is None


def test_a_damaged_log_is_named_and_spoils_no_other_table(phone, tab):
    damaged, whole = tab.table(), tab.table()
    damaged.close()
    phone.stored[f"log/{damaged.id}"] = phone.stored[f"log/{damaged.id}"].replace("deal", "steal")
    assert tab.refusal("GET", damaged.path) == "table-damaged"
    assert whole.play(2)["version"] > 3


def test_a_table_leaves_memory_with_its_page(tab):
    page = tab.table()
    page.play(2)
    page.close()
    eventually(lambda: (gc.collect(), not tab.device._rooms)[1])
