"""Splendor Duel's lesson, review, puzzles, editor and analysis board."""

import pytest
from playwright.sync_api import expect

from regalia.analysis import puzzles, shipped
from tests.browser.devices import DESKTOP, SMALL_PHONE, check_accessible, check_fits
from tests.browser.gestures import duel, said
from tests.browser.hands import tap
from tests.browser.study.test_review import reviewed
from tests.duel.tables import board, table
from tests.duel.test_study import RED
from tests.support.games import play
from tests.support.thorough import variation


def careless_take():
    """The rival needs just one more blue for the card that wins, and the board has only one."""
    rival = RED | {"tokens": {"white": 2, "blue": 2}, "reserved": [20, 66, 67]}
    mover = {"tokens": {"blue": 1}, "cards": [56, 58, 60, 54]}
    rows = board("wwkkg", "*rbgg", "prrkp")
    return play(table(mover, rival, offer=[1, 7, 12, 13, 22], board=rows), "take a1 b1 c1")


@pytest.mark.parametrize(
    ("locale", "size"),
    [("en", SMALL_PHONE), variation("fa", SMALL_PHONE), variation("he", DESKTOP)],
)
def test_a_mistake_is_drawn_on_the_table_and_both_lines_are_stepped_through(
    server, devices, locale, size
):
    page = reviewed(server, devices, careless_take(), locale=locale, size=size)
    tap(page.locator("[data-costly]"))
    expect(page.locator("[data-arrow], [data-mark]").first).to_be_attached()
    check_fits(page)
    tap(page.locator("[data-lines]"))
    tap(page.locator("[data-line=played]"))
    expect(page.locator("[data-line-move]")).to_have_attribute("data-line-move", "take a1 b1 c1")
    if locale == "en":
        expect(page.locator("[data-line-move]")).to_contain_text(said("2 diamonds and 1 onyx"))
    check_fits(page)
    check_accessible(page)


def test_a_puzzle_is_solved_by_touch(devices):
    puzzle = next(iter(shipped.puzzles("splendor-duel").values()))
    page = devices.open(f"/puzzles/splendor-duel/{puzzle['id']}", size=SMALL_PHONE)
    moves = []
    while (state := puzzles.attempt(puzzle, moves))["status"] == "playing":
        page.locator(f'.screen[data-version="{len(moves)}"]').wait_for()
        duel(page, state | {"seat": state["view"]["seat"]}, state["next_move"])
        moves.append(state["next_move"])
    page.locator("[data-status=solved]").wait_for()
    check_fits(page)


def test_a_board_is_edited_by_taps_and_then_analysed(devices):
    page = devices.open("/editor/splendor-duel", size=SMALL_PHONE)
    page.locator("[data-sound=true]").wait_for()
    # The full board has both pearls already, so one more is too many.
    cell = page.locator("[data-cell]:not([aria-label*=pearl])").first.get_attribute("data-cell")
    tap(page.locator("[data-lays=pearl]"))
    tap(page.locator(f"[data-cell={cell}]"))
    expect(page.locator("[data-sound=false].bad")).to_contain_text("pearl")
    tap(page.locator(f"[data-cell={cell}]"))
    page.locator("[data-sound=true]").wait_for()
    check_accessible(page)
    tap(page.get_by_role("button", name="Analyse"))
    expect(page.locator(f'.hollow[data-piece="cell:{cell}"]')).to_be_visible()
    expect(page.locator("[data-best]")).to_have_count(3)
    check_fits(page)


def test_nothing_offers_a_companion_or_a_strategy_guide(devices):
    page = devices.open("/learn", stored={"learning": "splendor-duel"})
    page.locator('[href="lesson/splendor-duel"]').wait_for()
    expect(page.locator('[href^="companion/"], [href^="strategy/"]')).to_have_count(0)
