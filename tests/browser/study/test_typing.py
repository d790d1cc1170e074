"""Typing and pasting into the companion, and pasting a game to open it."""

import json
import re

import pytest
from playwright.sync_api import expect

import regalia
from tests.analysis.test_typed_entries import CALLED, LAID, played
from tests.browser.devices import DESKTOP, PHONE, check_accessible
from tests.browser.hands import tap
from tests.browser.study.typist import (
    box_of,
    entered,
    settle,
    splendor_lines,
    type_citadels,
)
from tests.support.thorough import thorough, variation

TABLE = {"players": 2, "seat": 0, "moves": LAID}
# Five minutes at 40 words a minute.
MOST_KEYS = 1000


def opened(devices, game="splendor", table=TABLE, size=DESKTOP, **keywords):
    key = "companion" if game == "splendor" else f"companion-{game}"
    page = devices.open(f"/companion/{game}", size=size, stored={key: table}, **keywords)
    if size == PHONE:
        tap(page.locator("header button:has(svg.edit)"))
    settle(page)
    box_of(page).focus()
    return page


def waiting(page):
    return page.locator("[data-typing] textarea").nth(1)


@thorough
def test_a_whole_game_of_splendor_is_typed_without_waiting_for_the_screen(devices):
    game = played("splendor", 2, 1)
    page = opened(devices, table=TABLE | {"moves": []})
    keys = "".join(f"{line}\n" for line in splendor_lines(game))
    page.keyboard.type(keys)
    expect(page.get_by_role("heading", name="Game over")).to_be_visible(timeout=90_000)
    assert entered(page, "splendor") == game.history
    assert len(keys) < MOST_KEYS
    print(f"{len(game.history)} moves and deals took {len(keys)} keys")


@thorough
def test_a_whole_game_of_citadels_is_typed_by_first_letters(devices):
    game = played("citadels", 4, 1)
    page = opened(devices, "citadels", {"players": 4, "seat": 1, "moves": []})
    entries, keys = type_citadels(page, game, 1)
    assert entered(page, "citadels") == entries
    expect(page.get_by_role("heading", name="Game over")).to_be_visible()
    print(f"{len(entries)} entries took {keys} keys")


@pytest.mark.parametrize(
    ("locale", "said"),
    [
        pytest.param("fa", "حرکت .*Omid.* جواهر کم دارد", id="fa"),
        variation("en", "Omid.*’s move .*They are .*3.*short"),
        variation("he", "המהלך של .*Omid.*חסרות .*3"),
    ],
)
def test_a_paste_stops_at_a_bad_line_and_loses_nothing(devices, locale, said):
    page = opened(devices, size=PHONE, locale=locale)
    rest = "۲. Omid: Buy Red for ۲ Blue، ۱ Green\n۳. Dana: wbk"
    page.keyboard.insert_text(f"۱. Dana: TAKE white, blue, green\n{rest}")
    expect(page.get_by_role("alert").filter(has_text="Omid")).to_have_text(re.compile(said))
    expect(waiting(page)).to_have_value(rest)
    check_accessible(page)
    page.reload()
    tap(page.locator("header button:has(svg.edit)"))
    expect(waiting(page)).to_have_value(rest)
    box_of(page).fill("rr")
    tap(page.locator('[data-choice="take red red"]'))
    settle(page)
    tap(page.locator("[data-typing] .wrap button").last)
    expect(page.locator("[data-entry]")).to_have_count(len(LAID) + 3)
    taken = ["take white blue green", "take red red", "take white blue black"]
    assert entered(page, "splendor") == LAID + taken


def test_a_text_outlasts_a_failed_request_and_can_replace_an_entry(devices):
    page = opened(devices, table=TABLE | {"moves": [*LAID, "take red red", "take blue blue"]})
    tap(page.locator(f'[data-entry="{len(LAID)}"]'))
    page.locator("[data-mending]").wait_for()
    page.route("**/api/companion/entries", lambda route: route.abort())
    box_of(page).fill("gg")
    box_of(page).press("Enter")
    expect(page.locator("[data-typing] [role=alert]")).to_contain_text("cannot be reached")
    expect(box_of(page)).to_have_value("gg")
    page.unroute("**/api/companion/entries")
    box_of(page).press("Enter")
    expect(page.locator("[data-mending]")).to_have_count(0)
    assert entered(page, "splendor") == [*LAID, "take green green", "take blue blue"]


def test_citadels_is_completed_in_the_readers_language(devices):
    table = {"players": 4, "seat": 1, "moves": CALLED[:-3]}
    page = opened(devices, "citadels", table, locale="he")
    page.keyboard.type("מתנ בי ס גנ\nגנב\n2 as\nc\n")
    expect(page.locator("[data-typing] [role=alert]")).to_contain_text("בכמה דרכים")
    assert entered(page, "citadels") == CALLED
    for key in ("ArrowDown", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("[data-entry]")).to_have_count(len(CALLED) + 1)


def test_a_pasted_text_opens_or_leads_into_the_companion(devices):
    page = devices.open("/learn", stored={"companion": TABLE})
    tap(page.get_by_role("button", name="Paste a game"))
    page.get_by_role("textbox").fill("\n".join([*LAID, "Dana: rr", "Omid: fly"]))
    tap(page.get_by_role("button", name="Open", exact=True))
    expect(page.locator("[data-example]")).to_contain_text("regalia record 1")
    check_accessible(page)
    tap(page.get_by_role("button", name="Enter them as a game"))
    expect(page.get_by_role("heading", name="Earlier games")).to_be_visible()
    tap(page.get_by_role("button", name="Start the game"))
    expect(waiting(page)).to_have_value("Omid: fly")
    assert entered(page, "splendor") == [*LAID, "take red red"]

    page.goto(page.url.replace("companion", "board"))
    tap(page.get_by_role("button", name="Paste a game"))
    position = json.dumps(regalia.new("splendor", seed=1).position())
    page.get_by_role("textbox").fill(f"Look:\n```json\n{position}\n```")
    tap(page.get_by_role("button", name="Open", exact=True))
    page.locator(".screen").wait_for()
