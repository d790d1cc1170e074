"""Links that are slow, cut or silently dead."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.devices import SMALL_PHONE, check_fits, shown_version
from tests.browser.gestures import button, piece, said, splendor
from tests.browser.hands import tap
from tests.support.server import Server


class Wire:
    """Sits between a page and the server, and loses or holds back messages on request."""

    def __init__(self):
        self.losing = set()
        self.held = None
        self.moves_sent = 0

    def attach(self, page):
        page.route_web_socket("**/ws", self._connect)

    def _connect(self, page_side):
        self.page_side, server_side = page_side, page_side.connect_to_server()

        def upward(message):
            self.moves_sent += json.loads(message)["type"] == "move"
            if self.held is not None:
                self.held.append(lambda: server_side.send(message))
            elif "requests" not in self.losing:
                server_side.send(message)

        page_side.on_message(upward)
        server_side.on_message(lambda message: "replies" in self.losing or page_side.send(message))


def takes(table):
    return [event["seat"] for event in table.state(since=0)["events"] if event["type"] == "take"]


@pytest.mark.parametrize("lost", ["requests", "replies"])
def test_a_move_counts_exactly_once_when_the_link_is_cut_under_it(server, devices, lost):
    table, wire = server.table(), Wire()
    page = devices.sit(table, 0, prepare=wire.attach)
    version = table.state()["version"]
    wire.losing = {lost}
    splendor(page, None, "take red red")
    while not wire.moves_sent:
        page.wait_for_timeout(20)
    wire.page_side.close()
    wire.losing = set()
    shown_version(page, version + 1)
    expect(page.locator(".screen")).to_have_attribute("aria-busy", "false")
    assert takes(table) == [0]


@pytest.mark.parametrize("is_cancelled", [True, False])
def test_a_move_made_offline_is_played_unless_it_is_cancelled(server, devices, is_cancelled):
    table, wire = server.table(), Wire()
    page = devices.sit(table, 0, prepare=wire.attach, size=SMALL_PHONE)
    wire.losing = {"replies"}
    page.evaluate("dispatchEvent(new Event('offline'))")
    page.locator(".offline").wait_for()
    splendor(page, None, "take red red")
    expect(page.locator(".dock")).to_contain_text("Your move will be sent")
    expect(page.locator('[data-piece="token:red"] .chosen')).to_have_text("+2")
    check_fits(page)
    if is_cancelled:
        tap(page.get_by_role("button", name="Cancel"))
    wire.losing = set()
    page.evaluate("dispatchEvent(new Event('online'))")
    expect(page.locator(".offline")).to_have_count(0)
    expect(page.locator(".screen")).to_have_attribute("aria-busy", "false")
    assert takes(table) == ([] if is_cancelled else [0])


def test_a_move_that_has_gone_out_stays_in_sight_and_offers_no_cancel(server, devices):
    table, wire = server.table(), Wire()
    page = devices.sit(table, 0, prepare=wire.attach)
    wire.held = []
    splendor(page, None, "take red red")
    page.keyboard.press("Escape")
    expect(page.locator(".dock")).to_contain_text(re.compile("on its way|has gone out"))
    expect(page.locator(".dock button")).to_have_count(0)


@pytest.mark.parametrize("lost", ["requests", "replies"])
def test_after_a_reload_a_move_is_on_the_table_or_still_to_be_made(server, devices, lost):
    table, wire = server.table(), Wire()
    page = devices.sit(table, 0, prepare=wire.attach)
    wire.losing = {lost}
    splendor(page, None, "take red red")
    expect(page.locator(".dock")).to_contain_text(re.compile("on its way|has gone out"))
    page.goto(f"{server.url}/games")
    wire.losing = set()
    page.go_back()
    expect(page.locator("h1")).to_have_text("Your turn" if lost == "requests" else said("P1 to"))
    assert takes(table) == ([] if lost == "requests" else [0])


def test_a_double_tap_on_a_slow_link_is_one_move(server, devices):
    table, wire = server.table(["human", "greedy"]), Wire()
    page = devices.sit(table, 0, prepare=wire.attach)
    tap(piece(page, "token:red"))
    wire.held = held = []
    button(page, "take red red").dblclick()
    page.wait_for_timeout(500)
    wire.held = None
    for release in held:
        release()
    expect(page.get_by_role("button", name="Take back")).to_be_enabled()
    assert (wire.moves_sent, takes(table).count(0)) == (1, 1)


def test_a_move_overtaken_by_another_tab_is_visibly_withdrawn(server, devices):
    table, wire = server.table(), Wire()
    page = devices.sit(table, 0, prepare=wire.attach)
    wire.losing = {"requests", "replies"}
    splendor(page, None, "take red red")
    table.play("take blue blue")
    page.wait_for_timeout(100)
    wire.page_side.close()
    wire.losing = set()
    expect(page.get_by_role("alert")).to_contain_text("Your move was not made")
    assert takes(table) == [0]


def test_a_silently_dead_link_is_shown_and_then_catches_up(server, devices):
    table, wire = server.table(), Wire()
    page = devices.sit(table, 1, prepare=wire.attach)
    wire.losing = {"requests", "replies"}
    version = table.play()["version"]
    expect(page.get_by_text("Offline. Connecting again")).to_be_visible()
    wire.losing = set()
    shown_version(page, version)
    expect(page.locator(".offline")).to_have_count(0)


def test_a_page_follows_its_game_and_clock_through_a_restart(devices, tmp_path):
    with Server(tmp_path / "regalia.db") as server:
        table = server.table(clock={"seconds": 600})
        page = devices.sit(table, 1)
        server.kill()
        expect(page.get_by_text("Offline. Connecting again")).to_be_visible()
        server.start()
        state = table.play()
        shown_version(page, state["version"])
        minutes, seconds = divmod(-(-state["clock"]["remaining"][0] // 1000), 60)
        expect(page.locator(".rivals [role=timer]")).to_have_text(f"{minutes:02}:{seconds:02}")
        splendor(page, None, "take red red")
        shown_version(page, state["version"] + 1)


def test_the_result_stays_open_when_it_overtakes_the_answer_to_resigning(server, devices):
    page, held = devices.sit(server.table(), 0), []
    page.route("**/resign", lambda route: held.append((route, route.fetch())))
    for name in ("Table menu", "Resign", "Resign"):
        tap(page.get_by_role("button", name=name, exact=True))
    again = page.get_by_role("button", name="Play again")
    expect(again).to_be_visible()
    while not held:
        page.wait_for_timeout(20)
    route, answer = held[0]
    route.fulfill(response=answer)
    page.wait_for_timeout(300)
    assert again.is_visible()
