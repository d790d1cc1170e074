"""The position editor: the engine's verdict, and positions that are not lost."""

from playwright.sync_api import expect

from tests.browser.gestures import said
from tests.browser.hands import tap
from tests.splendor.expansions.tables import owns, position

NOTHING = {"tokens": {}, "cards": [], "reserved": [], "blind": [], "nobles": []}


def edited(expansions, a=None, **keys):
    """As the editor keeps a position, with every key written out."""
    written = position(expansions, NOTHING | (a or {}), NOTHING, nobles=[1, 2, 3], **keys)
    return written | {"round": 1, "to_move": 0}


def test_a_hole_in_the_market_is_impossible_until_it_is_filled(devices):
    page = devices.open("/editor/splendor", stored={"editor.splendor": edited("", owns(72))})
    page.locator("[data-sound=true]").wait_for()
    expect(page.locator("[data-editing='0'] h2")).to_contain_text(said("4 points"))
    row = page.get_by_role("group", name=said("Level 2")).first
    expect(row.locator(".add")).to_have_count(0)
    tap(row.locator("[data-edit]").first)
    tap(page.get_by_role("button", name="Remove"))
    expect(page.locator("[data-sound]")).to_contain_text(said("Level 2 has an empty place"))
    expect(page.get_by_role("button", name="Analyse")).to_be_disabled()
    tap(row.locator(".add"))
    tap(page.locator("[data-pick]").first)
    page.locator("[data-sound=true]").wait_for()


def test_an_entered_position_outlasts_a_cut_link_a_reload_and_a_new_start(devices):
    page = devices.open("/editor/splendor")
    page.locator("[data-sound=true]").wait_for()
    rubies = page.get_by_role("group", name="ruby").first
    page.route("**/api/boards/**", lambda route: route.abort())
    rubies.locator("button").last.click()
    page.reload()
    expect(rubies.locator("output")).to_have_text("1")
    page.locator("[data-sound=false].bad").wait_for()
    page.unroute("**/api/boards/**")
    page.locator("[data-sound=true]").wait_for()

    # The first new start is edited too, and the second is only looked at.
    for taps in (2, 0):
        page.get_by_role("link", name="Start again").click()
        page.get_by_role("button", name="Set up a position").click()
        expect(rubies.locator("output")).to_have_text("0")
        for _ in range(taps):
            rubies.locator("button").last.click()
        expect(rubies.locator("output")).to_have_text(str(taps))
    for count in ("2", "1", "2"):
        tap(page.get_by_role("button", name="Back to the position that I edited before"))
        expect(rubies.locator("output")).to_have_text(count)


def test_a_position_is_not_called_possible_before_the_engine_has_said_so(devices):
    page = devices.open("/editor/splendor")
    page.locator("[data-sound=true]").wait_for()
    page.route("**/api/boards/**", lambda _: None)
    page.get_by_role("group", name="ruby").first.locator("button").last.click()
    expect(page.locator("[data-sound]")).to_have_text("Checking the position…")


def test_a_second_castle_in_one_city_is_impossible(devices):
    page = devices.open("/editor/citadels")
    city = page.locator("[data-editing='0']").get_by_role("group", name="City")
    for _ in range(2):
        page.locator("[data-sound=true]").wait_for()
        tap(city.locator(".add"))
        tap(page.locator("[data-colour=yellow]"))
        tap(page.locator("[data-pick=castle]"))
    expect(page.locator("[data-sound]")).to_contain_text(said("The Castle is there too often"))
    expect(page.get_by_role("button", name="Analyse")).to_be_disabled()
