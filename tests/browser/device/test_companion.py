"""The companion on the real engine, whose first worker has no NumPy."""

from playwright.sync_api import expect

from tests.browser.device.site import PATH, note_states
from tests.browser.devices import DESKTOP
from tests.browser.study.typist import box_of, entered, settle
from tests.support.thorough import thorough


@thorough
def test_entries_of_each_game_can_be_typed(devices):
    table = {"players": 4, "seat": 1, "moves": []}
    stored = {f"{PATH[1:]}/{key}": table for key in ("companion", "companion-citadels")}
    page = devices.open("/", size=DESKTOP, stored=stored, prepare=note_states)
    site = page.url
    for game, typed, entry in (
        ("splendor", "r2b1g", "deal 25"),
        ("citadels", "tem", "deal temple"),
    ):
        page.goto(f"{site}?companion/{game}")
        settle(page)
        box_of(page).fill(typed)
        box_of(page).press("Enter")
        expect(page.locator("[data-entry]")).to_have_count(1, timeout=90_000)
        assert entered(page, game, f"{PATH[1:]}/") == [entry]
