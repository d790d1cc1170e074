"""Whole games: by touch, by keyboard alone, and with every tap doubled."""

import pytest
from playwright.sync_api import expect

import regalia
from tests.browser.devices import (
    DESKTOP,
    PHONE,
    SIDEWAYS,
    SMALL_PHONE,
    check_accessible,
    check_fits,
    play_to_the_end,
    shown_version,
)
from tests.browser.gestures import GESTURES, greedy
from tests.browser.hands import double_tap, press, tap
from tests.support.games import EXPANSIONS
from tests.support.server import Server
from tests.support.stored import plant
from tests.support.thorough import thorough, variation

SHORT_CITADELS = {"preset": "dark-city", "city_size": 7}


@pytest.mark.parametrize(
    ("game", "players", "options", "look", "use"),
    [
        ("splendor", 2, {}, {"size": PHONE}, tap),
        variation("splendor", 4, {}, {"size": PHONE, "locale": "fa", "theme": "dark"}, tap),
        variation("splendor", 2, {}, {"size": DESKTOP}, press),
        variation("splendor", 2, {"expansions": EXPANSIONS}, {"size": PHONE, "locale": "he"}, tap),
        ("splendor-duel", 2, {}, {"size": SMALL_PHONE, "locale": "fa"}, tap),
        variation("splendor-duel", 2, {"late_refill": True}, {"size": DESKTOP}, press),
        ("citadels", 5, SHORT_CITADELS, {"size": SIDEWAYS, "locale": "he"}, tap),
        variation(
            "citadels",
            4,
            {"edition": "2016", "preset": "devious-dignitaries"},
            {"size": DESKTOP},
            press,
        ),
    ],
    ids=[
        "splendor for two",
        "splendor by touch",
        "splendor by keyboard",
        "expansions by touch",
        "duel by touch",
        "duel by keyboard",
        "citadels by touch",
        "citadels by keyboard",
    ],
)
def test_a_whole_game(server, devices, game, players, options, look, use):
    table = server.table(["human"] + ["greedy"] * (players - 1), game, options=options)
    page = devices.sit(table, 0, **look)
    state = play_to_the_end(table, page, use=use, each_turn=check_fits)
    totals = page.locator("dialog tbody strong").all_inner_texts()
    assert sorted(map(int, totals)) == sorted(state["result"]["scores"])
    expect(page.locator("dialog .winner")).to_have_count(len(state["result"]["winners"]))
    check_accessible(page)
    check_fits(page)


def record_of_a_seeded_game(devices, server, name, options, use):
    """The page plays seat 0, and this program the rival."""
    table = plant(server, regalia.new(name, 2, 1, **options))
    page = devices.sit(table, 0)
    while not (state := table.await_turn(0, 1))["is_over"]:
        if state["seat"]:
            table.play(greedy(state))
            continue
        shown_version(page, state["version"])
        GESTURES[name](page, state, greedy(state), use)
        page.locator(
            f'.screen[aria-busy=false]:not([data-version="{state["version"]}"])'
        ).wait_for()
    return server.http.get(f"/api{table.path}/record").text


@pytest.mark.parametrize(("name", "options"), [("splendor", {}), ("citadels", {"city_size": 7})])
@thorough
def test_doubling_every_tap_gives_the_same_record(devices, tmp_path, name, options):
    with Server(tmp_path / "regalia.db", command=Server.SEEDED) as server:
        single, doubled = (
            record_of_a_seeded_game(devices, server, name, options, use)
            for use in (tap, double_tap)
        )
    assert "winners:" in single
    assert doubled == single


@pytest.mark.parametrize("game", ["splendor", "citadels"])
def test_the_first_choice_of_a_turn_is_one_tab_away(server, devices, game):
    table = server.table(game=game)
    page = devices.sit(table, 1, size=DESKTOP)
    page.keyboard.press("Shift")
    while (state := table.state(1))["to_move"] != 1:
        table.play()
    shown_version(page, state["version"])
    page.locator('.piece[aria-keyshortcuts="1"]').wait_for()
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.locator("[aria-pressed=true]").first).to_be_visible()


def test_a_held_enter_does_what_one_does(server, devices):
    table = server.table(["human", "human"], "citadels")
    page = devices.sit(table, 0, size=DESKTOP)
    version = table.state()["version"]
    page.keyboard.press("Tab")
    for _ in range(12):
        page.keyboard.down("Enter")
        page.wait_for_timeout(60)
    page.keyboard.up("Enter")
    expect(page.locator(".confirm")).to_be_focused()
    assert table.state()["version"] == version
