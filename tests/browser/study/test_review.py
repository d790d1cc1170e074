"""The review's page: verdicts that firm up, the summary, a reason's arrows and its two lines."""

import pytest
from playwright.sync_api import expect

from tests.analysis.test_analysis import blunder
from tests.analysis.test_verdicts import lost_game, won_race
from tests.browser.devices import DESKTOP, SMALL_PHONE, check_accessible, check_fits
from tests.browser.hands import tap
from tests.support.games import play
from tests.support.thorough import variation


def reviewed(server, devices, game, **keywords):
    study = server.post("/studies", record=game.record())["id"]
    return devices.open(f"/replay/{study}#review={game.last_mover}", **keywords)


@pytest.mark.parametrize(
    ("locale", "size"),
    [("en", SMALL_PHONE), variation("fa", SMALL_PHONE), variation("he", DESKTOP)],
)
def test_a_lost_games_move_is_played_out_and_both_lines_are_stepped_through(
    server, devices, locale, size
):
    game = play(lost_game(), "reserve deck 1")
    page = reviewed(server, devices, game, locale=locale, size=size)
    tap(page.locator("[data-costly]"))
    if locale == "en":
        expect(page.locator("[data-verdict]")).to_contain_text("about")
        expect(page.locator("[data-verdict]")).to_contain_text("points")
    check_fits(page)
    tap(page.locator("[data-lines]"))
    for side, move in (("played", "reserve deck 1"), ("best", "buy 80")):
        tap(page.locator(f"[data-line={side}]"))
        expect(page.locator("[data-line-move]")).to_have_attribute("data-line-move", move)
    expect(page.locator('[data-spot="points-1"]')).to_contain_text("۴" if locale == "fa" else "4")
    check_fits(page)
    check_accessible(page)
    tap(page.locator(".controls .back"))
    expect(page.locator("[data-step]")).to_have_attribute("data-step", "0")
    tap(page.locator(".controls .close"))
    expect(page.locator("[data-frame]")).to_have_attribute("data-frame", "0")


def test_the_summary_leads_to_practice(server, devices):
    page = reviewed(server, devices, blunder())
    expect(page.locator("[data-summary]")).to_contain_text("The game turned at move")
    check_accessible(page)
    tap(page.get_by_role("button", name="Practise it"))
    page.locator("[data-status=playing]").wait_for()
    assert page.url.endswith("#moves=1")


def test_a_reason_is_drawn_on_the_table_until_a_line_leaves_it(server, devices):
    page = reviewed(server, devices, play(won_race(), "take white blue red"), size=SMALL_PHONE)
    tap(page.locator("[data-costly]"))
    drawn = page.locator('.best[data-arrow="card-8 points-0"]')
    head = drawn.locator(".head").bounding_box()
    target = page.locator('[data-spot~="points-0"]:visible').bounding_box()
    for at, size in (("x", "width"), ("y", "height")):
        assert target[at] - head[size] < head[at] < target[at] + target[size]
    tap(page.locator("[data-lines]"))
    tap(page.locator("[data-line=best]"))
    expect(drawn).to_have_count(0)
