"""Several players at one screen."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.devices import DESKTOP, play_to_the_end, take_the_device
from tests.browser.gestures import citadels, piece, said, splendor
from tests.browser.hands import press, tap
from tests.citadels.tables import position as citadels_position
from tests.citadels.tables import seat
from tests.splendor.tables import position
from tests.support.stored import plant
from tests.support.thorough import thorough

# Notes every change to the page that holds the secret, before the browser can paint it.
WATCHER = """(secret) => {
    window.leaks = 0;
    new MutationObserver((changes) => {
        const added = changes.flatMap((change) => [...change.addedNodes]);
        const texts = [document.body, ...added].map((node) => node.outerHTML ?? node.data);
        window.leaks += texts.some((text) => new RegExp(secret).test(text));
    }).observe(document, {childList: true, subtree: true, attributes: true, characterData: true});
}"""
SECRETS = {
    "splendor": (
        position({"reserved": [50], "blind": [50]}, {"reserved": [51], "blind": [51]}, to_move=1),
        "card[:-]5[01]",
    ),
    "citadels": (
        citadels_position(seat("king", hand="lighthouse"), seat("assassin", hand="museum")),
        "lighthouse|museum|Lighthouse|Museum",
    ),
}


def slow_link(page):
    """Lets the states through one at a time, as a slow mobile link does."""

    def connect(page_side):
        def downward(message):
            page_side.send(message)
            if json.loads(message)["type"] == "state":
                page.wait_for_timeout(150)

        page_side.connect_to_server().on_message(downward)

    page.route_web_socket("**/ws", connect)


@pytest.mark.parametrize("game", SECRETS)
def test_no_secret_is_in_the_page_until_its_owner_picks_the_device_up(server, devices, game):
    start, secret = SECRETS[game]
    table = plant(server, start)
    page = devices.sit(table, 0, 1, prepare=slow_link)
    tap(page.locator("header a"))
    page.locator(".games").wait_for()
    page.evaluate(WATCHER, secret)
    page.go_back()
    page.locator(".cover").wait_for()
    assert page.evaluate("window.leaks") == 0
    tap(page.locator(".cover button"))
    page.wait_for_function("() => window.leaks > 0")


def test_enter_twice_on_hiding_does_not_show_the_next_hand(server, devices):
    table = server.table(game="citadels")
    page = devices.sit(table, 0, 1, size=DESKTOP)
    take_the_device(page, state := table.state(0), press)
    citadels(page, state, state["legal_moves"][0], press)
    press(page.get_by_role("button", name="Hide and pass on"))
    page.wait_for_timeout(900)
    page.keyboard.press("Enter")
    expect(page.locator(".cover")).to_be_visible()
    assert 'data-place="hand' not in page.content()
    press(page.locator(".cover button"))
    expect(page.locator("[data-place^=hand]")).to_have_count(4)
    hand = page.locator("[data-place^=hand]").evaluate_all("all => all.map(e => e.dataset.place)")
    assert hand == [f"hand:{card}" for card in table.state(1)["view"]["players"][1]["hand"]]


def test_stepping_away_hides_the_seats_cards_and_offers_it_back(server, devices):
    table = plant(server, position({"reserved": [50], "blind": [50]}))
    page = devices.sit(table, 0, 1)
    take_the_device(page, table.state(0))
    expect(piece(page, "card:50")).to_be_visible()
    for name in ("Table menu", "Step away; let a bot play"):
        tap(page.get_by_role("button", name=name))
    page.locator('.screen[data-seat="1"]').wait_for()
    assert "card:50" not in page.content()
    tap(page.get_by_role("button", name=said("P0 is back")))
    expect(page.locator("[data-clears]")).to_have_count(0)
    assert table.state()["seats"][0]["status"] == "present"
    assert "card:50" not in page.content()


@thorough
def test_two_people_play_a_game_with_a_blind_reserve(server, devices):
    table = server.table(options={"target": 2})
    page = devices.sit(table, 0, 1, locale="he")
    splendor(page, None, "reserve deck 3")
    secret = table.await_turn(1) and table.state(0)["view"]["players"][0]["reserved"][0]["card"]
    expect(piece(page, f"card:{secret}")).to_be_visible()
    tap(page.locator("[data-clears]"))
    expect(page.locator('.screen[data-seat="1"]')).to_be_visible()
    assert f'card:{secret}"' not in page.content()
    assert play_to_the_end(table, page)["result"]["reason"] == "finished"
