"""Who is "you", and in which form of address."""

from playwright.sync_api import expect

import regalia
from tests.browser.devices import DESKTOP
from tests.browser.gestures import said, splendor, words
from tests.support.stored import plant


def test_on_a_shared_device_you_are_whoever_is_to_move_and_have_no_gender(server, devices):
    game = regalia.new("splendor", 2, 1)
    game.play("take red red")
    table = plant(server, game)
    page = devices.sit(
        table, 0, 1, size=DESKTOP, locale="he", stored={"form-of-address": "feminine"}
    )
    lines = page.locator("aside li")
    expect(words(page)).to_contain_text("אפשר לקחת")
    expect(lines).to_contain_text([said("P0 עם עוד")])
    splendor(page, None, "take blue blue")
    expect(lines).to_contain_text([said("לקחת 2 אודם"), said("P1 עם עוד")])
