"""Tournaments as their pages show them."""

from playwright.sync_api import expect

from tests.browser.devices import signed_in
from tests.browser.faults import each_request_going_wrong
from tests.browser.hands import tap
from tests.support.club import Tournament, admin, player
from tests.support.thorough import thorough


def button(page, name):
    return page.get_by_role("button", name=name).last


def names(cup):
    return [row["name"] for row in cup.state()["standings"]]


def test_a_second_device_is_called_and_a_page_follows_without_asking(server, devices):
    dana, omid = player(server, "Dana"), player(server, "Omid")
    phone = devices.open_as(dana.another(), "/")
    cup, asked = Tournament([dana], rounds=1), []
    watcher = devices.open(
        f"/tournament/{cup.id}",
        prepare=lambda page: page.on("request", lambda request: asked.append(request.url)),
    )
    cup.enter(omid)
    expect(watcher.get_by_role("row")).to_contain_text(["Player", "Dana", "Omid"])
    cup.start()
    tap(button(phone.locator("dialog"), "Go to my table"))
    expect(phone.get_by_text("until")).to_be_visible()
    admin(server).act("ban", omid.id)
    expect(watcher.locator(".stage")).to_contain_text("wins")
    expect(watcher.locator(".stage")).to_contain_text("Dana")
    expect(watcher.get_by_text("Did not play")).to_be_visible()
    tap(phone.get_by_role("link", name="To the tournament"))
    expect(phone.locator(".stage")).to_contain_text("Dana")
    assert not [address for address in asked if "/api/tournaments" in address]


def test_joining_never_renames_the_account(server, devices):
    cup, dana = Tournament([player(server, "Omid")], rounds=1, listed=True), player(server, None)
    page = devices.open_as(dana, f"/tournament/{cup.id}")
    page.get_by_label("Your name").fill("Grandpa")
    page.wait_for_load_state("networkidle")
    # On another of her devices.
    dana.do("PATCH", "/me", name="Dana")
    tap(button(page, "Join"))
    page.get_by_text("You are in.").wait_for()
    assert (dana.get("/me")["name"], names(cup)) == ("Dana", ["Omid", "Dana"])


def test_a_new_tournament_is_kept_and_made_once_whatever_goes_wrong(server, devices):
    for trial in each_request_going_wrong(only="POST /api/tournaments"):
        page = devices.open_as(dana := player(server), "/tournaments/new")
        page.get_by_label("Title").fill("Spring cup")
        page.get_by_label("Rounds").select_option("7")
        with trial.watching(page):
            tap(button(page, "Open the entries"))
            trial.wait_for(page.get_by_label("Invite link"))
        if trial.has_struck:
            tap(button(page, "Open the entries"))
        page.get_by_label("Invite link").wait_for()
        made = [(cup["title"], cup["terms"]["rounds"]) for cup in dana.get("/tournaments")["mine"]]
        assert made == [("Spring cup", 7)]
        page.goto(f"{server.url}/tournaments/new")
        expect(page.get_by_label("Title")).to_have_value("")


def test_a_tournament_that_is_changed_after_a_lost_answer_is_made_once(server, devices):
    page = devices.open_as(dana := player(server), "/tournaments/new")
    page.route("**/api/tournaments", lambda route: (route.fetch(), route.abort()), times=1)
    failure, link = page.get_by_text("cannot be reached"), page.get_by_label("Invite link")
    for title, outcome in (("Spring cup", failure), ("Summer cup", link)):
        page.get_by_label("Title").fill(title)
        tap(button(page, "Open the entries"))
        outcome.wait_for()
    assert [cup["title"] for cup in dana.get("/tournaments")["mine"]] == ["Summer cup"]


@thorough
def test_a_newcomer_keeps_the_invite_and_their_name_whatever_goes_wrong(server, devices):
    for trial in each_request_going_wrong(only="guests|PATCH|join"):
        cup = Tournament([player(server, "Omid")], rounds=1)
        page = devices.open(f"/tournament/{cup.id}#invite={cup.invite}")
        page.get_by_label("Your name").fill("Dana")
        with trial.watching(page):
            tap(button(page, "Join"))
            trial.wait_for(page.get_by_text("You are in."))
        if names(cup) == ["Omid"]:
            tap(button(page, "Join"))
        page.get_by_text("You are in.").wait_for()
        assert names(cup) == ["Omid", "Dana"]
        assert cup.state()["standings"][1]["id"] == signed_in(page)
