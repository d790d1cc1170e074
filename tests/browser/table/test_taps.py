"""Quick presses that are meant all count."""

from playwright.sync_api import expect

from tests.browser.devices import DESKTOP
from tests.browser.gestures import piece
from tests.browser.hands import double_tap, press, tap_repeatedly
from tests.splendor.tables import MARKET, holding, position
from tests.support.stored import plant


def test_each_deliberate_tap_on_a_gem_counts_and_a_double_tap_is_one(server, devices):
    page = devices.sit(server.table(), 0)
    # The third tap puts the gems back.
    tap_repeatedly(piece(page, "token:red"), 3, 280)
    double_tap(piece(page, "token:blue"))
    expect(piece(page, "token:red")).to_have_attribute("aria-pressed", "false")
    expect(page.locator(".chosen")).to_have_text("+1")


def test_enter_on_buy_counts_just_after_enter_on_the_card(server, devices):
    table = plant(
        server, position(holding(red=3, gold=2), {}, market=[[1, 2, 35, 17], *MARKET[1:]])
    )
    page = devices.sit(table, 0, size=DESKTOP)
    press(piece(page, "card:17"))
    page.keyboard.press("Enter")
    assert table.await_turn(1)["view"]["players"][0]["cards"] == [17]
