import re

import pytest
from playwright.sync_api import expect

from tests.browser.devices import (
    DESKTOP,
    SIDEWAYS,
    SMALL_PHONE,
    check_accessible,
    check_fits,
    shown_version,
)
from tests.browser.gestures import button, piece, said, splendor, words
from tests.browser.hands import ECHO_MS, press, tap
from tests.browser.way_in import set_up
from tests.splendor.expansions.tables import owns, position
from tests.splendor.tables import two_nobles_in_reach
from tests.support.stored import plant


def play(page, table, *moves):
    """As seat 0, checking that each step's question fits the screen."""
    for move in moves:
        state = table.await_turn(0)
        shown_version(page, state["version"])
        check_fits(page)
        splendor(page, state, move)
        table.state(since=state["version"], wait=20)
    return table.state(0)["view"]["players"]


def test_modules_are_chosen_as_cards_and_rated_apart(server, devices):
    page = set_up(devices, "splendor")
    for name in ("Cities", "The Orient"):
        page.get_by_role("checkbox", name=re.compile(f"^{name}")).check()
        # Scrolling brings the next box to the same spot, where a quick second press is ignored.
        page.wait_for_timeout(ECHO_MS)
    expect(page.get_by_label("Points to win")).to_have_count(0)
    expect(page.get_by_label("Rated")).to_be_checked()
    check_accessible(page)
    tap(page.get_by_role("button", name="Start the game"))
    expect(page.locator(".nobles .piece.city")).to_have_count(3)
    expect(page.locator(".level [data-piece^=card]")).to_have_count(18)
    page.goto(f"{server.url}/leaderboard")
    expect(page.get_by_role("heading", name="Splendor with expansions")).to_be_visible()


def test_a_rivals_stronghold_bars_a_card_and_one_of_several_is_moved(server, devices):
    a, b = owns(red=3, blue=3, strongholds=[41, 42]), owns(strongholds=[17])
    table = plant(server, position("strongholds", a, b, open=[17, 6]))
    page = devices.sit(table, 0)
    tap(piece(page, "card:17"))
    expect(words(page)).to_contain_text("A rival’s stronghold is on it")
    expect(button(page, "reserve 17")).to_have_attribute("aria-disabled", "true")
    assert play(page, table, "buy 6", "move 42 71")[0]["strongholds"] == [41, 71]
    expect(piece(page, "card:71").locator(".stronghold")).to_have_text("A")


def test_a_conquest_is_offered_with_its_price_and_can_be_declined(server, devices):
    table = plant(server, position("strongholds", owns(red=2, strongholds=[17] * 3), open=[17]))
    page = devices.sit(table, 0, size=SIDEWAYS)
    play(page, table, "take white blue red")
    expect(words(page)).to_contain_text(said("You pay 3 rubies"))
    assert play(page, table, "decline")[0]["strongholds"] == [17] * 3


def test_a_gold_card_can_be_spent_in_place_of_gems(server, devices):
    table = plant(server, position("orient", owns(91, red=3), open=[17]))
    page = devices.sit(table, 0)
    tap(piece(page, "card:17"))
    tap(button(page, "spend gold"))
    own = play(page, table, "spend 91", "keep red", "pay")[0]
    assert (own["cards"], own["tokens"]["red"]) == ([17], 1)


def test_a_noble_set_aside_stays_in_sight_with_its_holder(server, devices):
    a = owns(white=2, blue=2, red=2, black=2)
    table = plant(server, position("orient", a, open=[107], nobles=[1, 8, 10]))
    page = devices.sit(table, 0)
    assert play(page, table, "buy 107", "claim noble 8")[0]["claimed"] == [8]
    expect(piece(page, "noble:8").locator(".holder")).to_have_text("A")


def test_one_of_two_cities_is_chosen_and_the_result_names_its_holder(server, devices):
    a = owns(17, 33, 34, 35, 80, 81, 82, blue=4)
    table = plant(server, position("cities", a, open=[40], cities=[9, 11, 13]))
    page = devices.sit(table, 0)
    assert play(page, table, "buy 40", "city 11")[0]["city"] == 11
    table.play("take white blue green")
    expect(page.locator("dialog")).to_contain_text(said("nobody else could win"))
    expect(page.locator("dialog thead th")).to_have_text(["Player", "Cards", "City", "Total"])
    expect(page.locator("dialog td:nth-child(3)")).to_have_text(["CityYes", "CityNo"])


def test_the_companion_asks_for_the_orient_and_the_cities(devices):
    dealt = [f"deal {first + place}" for first in (1, 41, 71) for place in range(4)]
    dealt += [f"deal {card}" for card in (91, 92, 101, 102, 111)]
    entered = {"players": 2, "seat": 1, "expansions": ["cities", "orient"], "moves": dealt}
    page = devices.open("/companion/splendor", stored={"companion": entered})
    expect(page.locator("#dealing")).to_have_text(
        said("Orient, level 3: which card lies in place 2")
    )
    for number, move in enumerate(["deal 120", "deal city 1", "deal city 9", "deal city 14"], 18):
        tap(page.locator(f'[data-pick="{move}"]'))
        shown_version(page, number)
    splendor(page, None, "reserve orient 2")
    expect(page.locator('[data-mat="0"] [data-piece="back:2:orient"]')).to_be_visible()


def test_a_rivals_sheet_foresees_a_conquest_and_shows_a_copy_cards_colour(server, devices):
    rival = owns(25, 96, red=2, copies={"96": "red"}, strongholds=[43] * 3)
    written = position("orient strongholds", {}, rival, open=[43], only=True)
    page = devices.sit(plant(server, written), 0)
    tap(page.locator('[data-mat="1"] .open'))
    could_buy = page.locator("dialog ul").first.locator("button")
    expect(could_buy).to_have_attribute("data-piece", "card:43")
    expect(page.locator("dialog")).to_contain_text("includes a conquest")
    copy = page.locator('dialog [role=img][data-piece="card:96"]')
    expect(copy.locator(".gift .gem.red")).to_be_visible()
    expect(copy).to_have_attribute("aria-label", said("counts as one ruby"))


def test_with_cities_nothing_promises_a_noble(server, devices):
    page = devices.sit(plant(server, position("cities trading-posts orient", open=[107])), 0)
    expect(piece(page, "card:107").locator(".emblem-noble")).to_be_hidden()
    tap(piece(page, "card:107"))
    expect(words(page)).to_contain_text("There is no noble for it to set aside")
    expect(piece(page, "post:4").locator(".bar, .arms")).to_have_count(0)
    tap(piece(page, "post:4"))
    expect(page.locator(".loupe")).to_contain_text("Nobody can gain it")


def test_the_dock_tells_a_conquest_and_each_stronghold_of_mine_that_fell(server, devices):
    mine, rival = owns(strongholds=[41, 42]), owns(red=3, blue=3, strongholds=[17] * 3)
    table = plant(server, position("strongholds", mine, rival, open=[17, 6], to_move=1))
    page = devices.sit(table, 0, size=SMALL_PHONE)
    for move in ("buy 6", "remove 41", "conquer", "remove 42"):
        table.play(move)
    page.locator(".dock.isActive").wait_for()
    expect(page.locator(".tidings .warning")).to_have_text([said("P1 removed your stronghold")] * 2)
    expect(page.locator(".recap")).to_contain_text(said("P1 conquered a level 1 emerald card"))
    check_fits(page)


@pytest.mark.parametrize(
    ("written", "action", "first_choice"),
    [
        (two_nobles_in_reach(), "buy 17", '[data-piece="noble:3"]'),
        (position("strongholds", owns(red=3), open=[17]), "buy 17", '[data-piece="card:1"]'),
        (position("orient", owns(1, red=3, white=2), open=[96]), "buy 96", "[data-pick]"),
        (position("", owns(red=4, black=4)), "take white blue green", "[data-token=white]"),
    ],
    ids=["noble", "stronghold", "copy", "return"],
)
def test_the_keyboard_goes_to_what_is_asked(server, devices, written, action, first_choice):
    page = devices.sit(plant(server, written), 0, size=DESKTOP)
    splendor(page, None, action, press)
    expect(page.locator(f"main button{first_choice}")).to_be_focused()
