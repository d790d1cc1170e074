"""The account page never leaves a player without a working code, nor a lost device with one."""

from playwright.sync_api import expect

from tests.browser.club.test_players import press
from tests.server.club.test_credentials import recovers
from tests.support.club import player


def lose_the_answer(route):
    route.fetch()
    route.abort()


def test_a_lost_answer_leaves_a_recovery_code_that_works(server, devices):
    def replace():
        press(page, "Replace")
        press(page.locator("dialog"), "Replace")

    dana = player(server)
    old = dana.post("/me/recovery")["code"]
    page = devices.open_as(dana, "/account")
    page.route("**/api/me/recovery", lose_the_answer, times=1)
    with page.expect_event("requestfailed"):
        replace()
    assert recovers(server, old)

    replace()
    new = page.locator("dialog .code").inner_text()
    assert recovers(server, old)
    page.route("**/api/me/recovery/confirm", lambda route: route.abort(), times=1)
    press(page, "I have kept it")
    expect(page.get_by_text("an older one may still work")).to_be_visible()
    with page.expect_response("**/api/me/recovery/confirm"):
        press(page, "Try again")
    assert (recovers(server, old), recovers(server, new)) == (False, True)


def test_signing_a_lost_device_out_says_that_its_code_ends(server, devices):
    lost = (dana := player(server)).another()
    lost.post("/me/recovery")
    page = devices.open_as(dana, "/account")
    press(page, "Sign out")
    expect(page.locator("dialog")).to_contain_text("made on it stops working too")
    press(page.locator("dialog"), "Sign out")
    expect(page.get_by_text("Make a new one")).to_be_visible()
    press(page, "Make a recovery code")
    page.get_by_role("button", name="Replace", include_hidden=True).wait_for(state="attached")
    assert dana.get("/me/account")["recovery_code_at"]
