"""Whichever request of a table goes wrong, with a reload then, nothing is lost or doubled."""

import pytest
from playwright.sync_api import expect

from tests.browser.devices import DESKTOP
from tests.browser.faults import each_request_going_wrong
from tests.browser.hands import tap
from tests.browser.way_in import set_up
from tests.support.club import finished, player, table_of
from tests.support.thorough import thorough, variation


def button(page, name):
    return page.get_by_role("button", name=name, exact=True).last


def tables_of(server, page):
    token = page.evaluate("JSON.parse(localStorage['regalia.guest']).token")
    return server.get("/me/tables", guest=token)["tables"]


@pytest.mark.parametrize(
    ("game", "only"),
    [("splendor", "POST /api/tables$"), variation("splendor", ""), variation("citadels", "")],
)
def test_setting_up(server, devices, game, only):
    for trial in each_request_going_wrong(only):
        page = set_up(devices, game, size=DESKTOP)
        page.get_by_placeholder("Name").fill("Dana")
        page.get_by_label("Clock").select_option(index=5)
        if game == "splendor":
            page.get_by_role("spinbutton").fill("12")
        page.wait_for_load_state("networkidle")
        with trial.watching(page):
            tap(button(page, "Start the game"))
            trial.wait_for(page.locator(".screen"))
        if "/new/" in page.url:
            page.wait_for_load_state("networkidle")
            tap(button(page, "Start the game"))
        page.locator(".screen[data-seat]").wait_for()
        (table,) = tables_of(server, page)
        assert (table["status"], table["clock"]["days"]) == ("playing", 3)
        assert table["seats"][table["my_seats"][0]]["name"] == "Dana"
        assert game != "splendor" or table["options"]["target"] == 12


@pytest.mark.parametrize("then", ["splendor", variation("citadels")])
def test_a_lost_answer_leaves_no_stray_table_whatever_is_started_next(server, devices, then):
    page = set_up(devices, "citadels", size=DESKTOP)
    page.route("**/api/tables", lambda route: (route.fetch(), route.abort()), times=1)
    tap(button(page, "Start the game"))
    page.get_by_text("The server cannot be reached").wait_for()
    if then != "citadels":
        page.goto(f"{server.url}/new/{then}")
    tap(button(page, "Start the game"))
    page.locator(".screen[data-seat]").wait_for()
    assert [table["game"] for table in tables_of(server, page)] == [then]


@pytest.mark.parametrize("only", ["join", variation("")])
def test_joining(server, devices, only):
    for trial in each_request_going_wrong(only):
        table = table_of(player(server), seats=["human"] * 3)
        page = devices.open(f"/t/{table.id}#invite={table.invite}", size=DESKTOP)
        page.get_by_label("Your name").fill("Omid")
        with trial.watching(page):
            tap(button(page, "Join"))
            trial.wait_for(page.get_by_label("Message"))
        if table.state()["seats"][1]["status"] == "free":
            tap(button(page, "Join"))
        page.get_by_label("Message").wait_for()
        assert [seat["name"] for seat in table.state()["seats"]] == ["Dana", "Omid", None]


def test_chat(server, devices):
    for trial in each_request_going_wrong("chat"):
        table = server.table()
        page = devices.sit(table, 0, size=DESKTOP)
        chat, field = page.get_by_role("group", name="Chat"), page.get_by_label("Message")
        field.fill("good luck")
        with trial.watching(page):
            tap(button(page, "Send"))
            trial.wait_for(chat.get_by_text("good luck"))
        if not server.get(f"{table.path}/chat")["messages"]:
            tap(button(page, "Send"))
        expect(chat).to_have_text("P0: good luck")
        expect(field).to_have_value("")


@thorough
def test_the_waiting_room(server, devices):
    for trial in each_request_going_wrong("seats|start"):
        host = player(server)
        table = table_of(host, player(server, "Omid"), seats=["human"] * 3, wait_for_host=True)
        page = devices.open_as(host, f"/t/{table.id}", size=DESKTOP)
        page.get_by_label("Who starts").select_option(label="Omid")
        seat_c, start = page.locator("li select"), button(page, "Start the game")
        with trial.watching(page):
            seat_c.select_option(label="A bot")
            trial.wait_for(start.is_enabled)
            tap(start)
            trial.wait_for(page.locator(".screen"))
        if not any(seat["bot"] for seat in table.state()["seats"]):
            seat_c.select_option(label="A bot")
        if table.state()["status"] == "waiting":
            start.click()
        page.locator('.screen[data-seat="2"]').wait_for()
        assert [seat["name"] for seat in table.state()["seats"]] == ["Omid", None, "Dana"]


@thorough
def test_taking_a_move_back(server, devices):
    for trial in each_request_going_wrong("undo"):
        table = server.table()
        for move in ("take red red", "take blue blue"):
            table.play(move)
        page = devices.sit(table, 1, size=DESKTOP)
        with trial.watching(page):
            tap(button(page, "Take back"))
            trial.wait_for(page.locator("h1.own"))
        if table.state()["to_move"] == 0:
            tap(button(page, "Take back"))
        page.locator("h1.own").wait_for()
        assert [own["seat"] for own in table.state(since=0)["events"] if own["type"] == "take"] == [
            0
        ]


@thorough
def test_offering_a_rematch(server, devices):
    for trial in each_request_going_wrong("rematch"):
        table = finished(dana := player(server), player(server))
        page = devices.sit(table, 0, size=DESKTOP)
        with trial.watching(page):
            tap(button(page, "Play again"))
            trial.wait_for(button(page, "Call off the rematch"))
        if table.id in page.url:
            tap(page.locator("dialog .primary"))
        button(page, "Call off the rematch").wait_for()
        assert len(dana.get("/me/tables")["tables"]) == 1


@thorough
def test_moving_a_seat(server, devices):
    for trial in each_request_going_wrong("claim"):
        table, page = server.table(), devices.open(size=DESKTOP)
        link = f"{server.url}/t/{table.id}#transfer={table.do('transfer', 0)['code']}"
        with trial.watching(page):
            page.goto(link)
            trial.wait_for(page.locator("h1.own"))
        expect(page.locator("h1")).to_have_text("Your turn")
