"""Whichever request goes wrong, and with a reload at that moment, nothing entered is lost."""

from playwright.sync_api import expect

from tests.browser.devices import DESKTOP, signed_in
from tests.browser.faults import each_request_going_wrong
from tests.browser.hands import tap
from tests.support.club import admin, player
from tests.support.thorough import thorough


def button(page, name):
    return page.get_by_role("button", name=name, exact=True).last


def test_a_first_name(server, devices):
    for trial in each_request_going_wrong():
        page = devices.open("/account")
        page.get_by_label("Name").fill("Dana")
        with trial.watching(page):
            tap(button(page, "Save"))
            trial.wait_for(page.get_by_text("Saved"))
        expect(page.get_by_label("Name")).to_have_value("Dana")
        tap(button(page, "Save"))
        expect(page.get_by_role("link", name="Dana")).to_be_visible()


def test_a_report(server, devices):
    boss = admin(server)
    for trial in each_request_going_wrong(only="reports"):
        troll = player(server, "Troll")
        page = devices.open_as(player(server), f"/players/{troll.id}")
        tap(button(page, "Report"))
        page.get_by_label("What happened").fill("He was rude")
        with trial.watching(page):
            tap(button(page, "Send"))
            trial.wait_for(page.get_by_text("The admins have your report"))
        tap(button(page, "Report"))
        expect(page.get_by_label("What happened")).to_have_value("He was rude" * trial.has_struck)
        if trial.has_struck:
            tap(button(page, "Send"))
            page.get_by_text("The admins have your report").wait_for()
        reports = boss.get("/admin/reports")["reports"]
        texts = [own["text"] for own in reports if own["player"]["id"] == troll.id]
        assert texts == ["He was rude"]


@thorough
def test_an_admins_reason(server, devices):
    boss = admin(server)
    for trial in each_request_going_wrong(only="acts"):
        troll = player(server, "Troll")
        page = devices.open_as(boss, f"/players/{troll.id}", size=DESKTOP)
        tap(button(page, "Moderate"))
        page.get_by_label("Action").select_option("rename")
        page.get_by_label("Name", exact=True).fill("Player")
        page.get_by_label("Reason").fill("An insult")
        with trial.watching(page):
            tap(button(page, "Rename"))
            trial.wait_for(page.get_by_text("Done, and logged"))
        if trial.has_struck:
            tap(button(page, "Moderate"))
            tap(button(page, "Rename"))
            page.get_by_text("Done, and logged").wait_for()
        act = boss.get("/admin/acts")["acts"][0]
        assert (act["subject"], act["name"], act["reason"]) == (troll.id, "Player", "An insult")


def test_a_code_that_links_a_device_and_works_only_once(server, devices):
    for trial in each_request_going_wrong(only="link"):
        dana, page = player(server), devices.open("/sign-in")
        page.get_by_label("Code").fill(dana.post("/me/links")["code"])
        with trial.watching(page):
            tap(button(page, "Sign in"))
            trial.wait_for(page.get_by_text("You are signed in"))
        if trial.has_struck:
            tap(button(page, "Sign in"))
            page.get_by_text("You are signed in").wait_for()
        assert signed_in(page) == dana.id
        assert len(dana.get("/me/account")["devices"]) == 2
