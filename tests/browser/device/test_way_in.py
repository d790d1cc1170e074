"""With no server, the way in offers nothing that needs one."""

from playwright.sync_api import expect

from tests.browser.device.site import go_to, visit
from tests.browser.hands import tap
from tests.browser.way_in import first_game, open_tab, unfold


def test_the_club_is_left_out_and_a_first_game_works(devices):
    page = visit(devices)
    expect(page.locator("header nav a")).to_have_text(["Play", "Learn", "Me"])
    expect(page.get_by_text("need a server")).to_contain_text("regalia serve")
    expect(page.get_by_role("link", name="Sign in")).to_have_count(0)
    tap(first_game(page, "splendor"))
    page.locator("[data-tip=goal]").wait_for()

    go_to(page, "new/splendor")
    unfold(page)
    expect(page.get_by_role("group", name="Who plays").get_by_role("button")).to_have_count(2)
    expect(page.locator("option[value=friend]")).to_have_count(0)
    open_tab(page, "me")
    page.get_by_label("Name").fill("Dana")
    tap(page.get_by_role("button", name="Save"))
    page.get_by_role("alert").get_by_text("Saved", exact=True).wait_for()
    expect(page.get_by_role("link", name="This device")).to_have_count(1)
    expect(page.get_by_role("link", name="My account")).to_have_count(0)
    open_tab(page, "./")
    expect(page.get_by_role("link", name="Go on with the game")).to_be_visible()
