"""A best-move puzzle, a solo challenge and the daily deal, as a player meets them."""

import re

import pytest
from playwright.sync_api import expect

from regalia import registry
from regalia.analysis import puzzles, shipped
from regalia.core.making import new_solo_game
from regalia.host import bots
from tests.browser.devices import DESKTOP, SMALL_PHONE, check_accessible, check_fits
from tests.browser.gestures import GESTURES, splendor
from tests.browser.hands import tap
from tests.support.games import play
from tests.support.server import Table
from tests.support.thorough import variation


def table_of(page, server):
    """The table that the page has just opened, with its seat's token."""
    page.locator(".screen").wait_for()
    table_id = page.url.rpartition("/")[2]
    keys = page.evaluate(f"JSON.parse(localStorage['regalia.table.{table_id}'])")
    table = Table(server, {"id": table_id, "invite": None, "host_token": None})
    seat = int(page.locator(".screen").get_attribute("data-seat"))
    table.tokens[seat] = keys["tokens"][0]
    return table, seat


def test_the_longest_reasons_leave_the_table_its_room(devices):
    def length(puzzle):
        told = [puzzle.get("explanation", {}).get(key) for key in ("reason", "objection")]
        return sum(len(why["text"]) for why in told if why)

    puzzle = max(shipped.puzzles("splendor").values(), key=length)
    state = puzzles.attempt(puzzle, [])
    page = devices.open(f"/puzzles/splendor/{puzzle['id']}", size=SMALL_PHONE)
    GESTURES["splendor"](page, state | {"seat": state["view"]["seat"]}, puzzle["solution"])
    expect(page.locator("[data-status=solved] [data-reason]")).to_contain_text("trial games")
    check_fits(page)
    check_accessible(page)


@pytest.mark.parametrize(("name", "locale"), [("splendor", "en"), variation("citadels", "he")])
def test_a_best_move_is_missed_then_found_with_its_reason_and_a_next_puzzle(
    devices, server, name, locale
):
    puzzle = next(
        each
        for each in shipped.puzzles(name).values()
        if each["theme"] in ("gems", "stopping")
        and each["explanation"]["reason"]
        and each["rating"] < 1500
    )
    solution, next_best, *_ = puzzle["explanation"]["chances"]
    state = puzzles.attempt(puzzle, [])
    state |= {"seat": state["view"]["seat"]}
    page = devices.open(f"/puzzles/{name}/{puzzle['id']}", size=SMALL_PHONE, locale=locale)
    GESTURES[name](page, state, next_best)
    page.locator("[data-status=failed]").wait_for()
    tap(page.locator(".dock .primary"))
    GESTURES[name](page, state, solution)
    expect(page.locator("[data-status=solved] [data-reason]")).to_contain_text("%")
    check_fits(page)
    tap(page.locator(".dock a.primary"))
    page.locator("[data-status=playing]").wait_for()
    assert not page.url.endswith(str(puzzle["id"]))
    page.goto(f"{server.url}/puzzles/{name}")
    assert int(page.locator("[data-rating]").inner_text()) < 1000
    expect(page.locator("[data-solved=true]")).to_have_count(1)


@pytest.mark.parametrize(("size", "locale"), [(SMALL_PHONE, "en"), variation(DESKTOP, "fa")])
def test_a_solo_challenge_at_par_earns_three_stars_that_stay(devices, server, size, locale):
    page = devices.open("/solo/splendor", size=size, locale=locale)
    page.locator("main button.primary").click()
    table, seat = table_of(page, server)
    first, *rest = shipped.solo_challenges("splendor")[1]["line"]
    splendor(page, table.state(seat), first, lambda target: target.click())
    page.wait_for_function("document.querySelector('.screen').dataset.version > 3")
    check_fits(page)
    for move in rest:
        table.play(move)
    expect(page.locator("dialog [data-stars]")).to_have_attribute("data-stars", "3")
    page.locator("dialog a[href='solo/splendor']").click()
    expect(page.locator("[data-stars='3']")).to_have_count(1)
    check_accessible(page)


@pytest.mark.parametrize(("name", "locale"), [("citadels", "en"), variation("splendor", "fa")])
def test_the_daily_deal_ends_in_a_line_to_share_and_the_club_s_results(
    devices, server, name, locale
):
    page = devices.open(f"/daily/{name}", size=SMALL_PHONE, locale=locale)
    tap(page.locator("main button.primary"))
    table, seat = table_of(page, server)
    page.goto(f"{server.url}/daily/{name}")
    expect(page.locator("main a.primary")).to_have_attribute("href", f"t/{table.id}")
    while not (state := table.await_turn(seat))["is_over"]:
        table.do("moves", seat, version=state["version"], move=bots.think("greedy", state["view"]))
    tap(page.locator("main a.primary"))
    link = re.compile(rf"/daily/{name}/{state['challenge']['date']}$")
    expect(page.locator("dialog [data-share]")).to_contain_text(link)
    tap(page.locator("dialog a[href^='daily/']"))
    expect(page.locator("tr.own")).to_have_count(1)
    check_accessible(page)


def test_a_solo_game_s_replay_offers_nothing_that_needs_a_bot(devices, server):
    challenge = shipped.solo_challenges("splendor")[1]
    game = new_solo_game(registry.find("splendor"), challenge["seed"], challenge["target"], False)
    study = server.post("/studies", record=play(game, *challenge["line"]).record())["id"]
    page = devices.open(f"/replay/{study}#review=0&move=1")
    tap(page.get_by_role("button", name="Table menu"))
    expect(page.get_by_role("button", name="Save the record")).to_be_visible()
    offers = re.compile("review|analy|play on", re.IGNORECASE)
    expect(page.get_by_role("button", name=offers, include_hidden=True)).to_have_count(0)
    page.keyboard.press("Escape")
    page.get_by_role("slider").press("End")
    expect(page.locator("[data-result]")).to_have_text("Game over.")
    expect(page.get_by_text("The bots neither play")).to_have_count(0)
