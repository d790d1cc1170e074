"""Finding a person to play."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.devices import SMALL_PHONE, check_accessible
from tests.browser.hands import tap
from tests.support.club import player
from tests.support.server import eventually
from tests.support.thorough import variation

PATH = "/me/seeks/splendor"


def tables_of(device):
    return {table["id"]: table for table in device.get("/me/tables")["tables"]}


def test_a_player_is_called_from_a_bots_game_when_a_person_comes(server, devices):
    dana = player(server)
    waiting = devices.open_as(dana, "/find/splendor", size=SMALL_PHONE)
    tap(waiting.get_by_role("button", name="Play a bot while you wait"))
    waiting.locator(".screen[data-seat]").wait_for()
    waiting.reload()
    newcomer = devices.open("/find/splendor")
    expect(newcomer.get_by_role("status")).to_contain_text("has been called")
    tap(waiting.get_by_role("link", name="Play them"))
    newcomer.locator(".screen[data-seat]").wait_for()
    expect(waiting).to_have_url(newcomer.url)
    waiting.locator(".screen[data-seat]").wait_for()
    tables = tables_of(dana)
    assert tables.pop(newcomer.url.rpartition("/")[2])["status"] == "playing"
    assert [table["rated"] for table in tables.values()] == [False]


@pytest.mark.parametrize("locale", ["he", variation("fa"), variation("en")])
def test_the_search_goes_on_if_the_rival_leaves_and_ends_with_the_page(server, devices, locale):
    dana, omid = player(server), player(server)
    page = devices.open_as(dana, "/find/splendor", size=SMALL_PHONE, locale=locale)
    page.locator(".dots").wait_for()
    check_accessible(page)
    eventually(lambda: omid.do("PUT", PATH)["table"])
    page.locator(".screen[data-seat]").wait_for()
    omid.do("DELETE", PATH)
    expect(page).to_have_url(re.compile("/find/splendor#left"))
    eventually(lambda: omid.do("PUT", PATH, ready=False)["has_rival"])
    with page.expect_response(lambda answer: answer.request.method == "DELETE"):
        tap(page.locator("main a.button"))
    assert not omid.do("PUT", PATH)["has_rival"]
    omid.do("DELETE", PATH)
    assert tables_of(dana) == {}


@pytest.mark.parametrize("answer", ["late", "lost"])
def test_choosing_the_bot_as_the_game_is_made_leads_to_that_game(server, devices, answer):
    dana, omid, held = player(server), player(server), []
    page = devices.open_as(
        dana, "/", prepare=lambda page: page.route("**/sit", held.append, times=1)
    )
    tap(page.locator("a[href='find/splendor']").first)
    table = eventually(lambda: omid.do("PUT", PATH)["table"])
    eventually(lambda: page.evaluate("1") and held)
    seated = held[0].fetch()
    tap(page.get_by_role("button", name="Play a bot while you wait"))
    held[0].fulfill(response=seated) if answer == "late" else held[0].abort()
    page.locator(".screen[data-seat]").wait_for()
    assert page.url.endswith(table)
    assert [*tables_of(dana)] == [table]
    # Neither going back nor coming again to the table, once it is closed, starts a search.
    page.go_back()
    expect(page).to_have_url(f"{server.url}/")
    omid.do("DELETE", PATH)
    page.go_forward()
    expect(page.get_by_role("status")).to_contain_text("called off")
    assert page.url.endswith(table)
