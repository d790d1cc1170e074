"""Every page tells the same truth about invitations, rematches and results."""

import re

import pytest
from playwright.sync_api import expect

import regalia
from tests.browser.devices import DESKTOP, check_accessible
from tests.browser.gestures import said, splendor
from tests.browser.hands import tap
from tests.browser.way_in import play_now
from tests.splendor.tables import position
from tests.support.server import Server
from tests.support.stored import plant


def named(page, name):
    return page.get_by_role("button", name=name, exact=True)


@pytest.fixture
def guests(server):
    return [server.post("/guests") for _ in range(2)]


def test_a_rematch_is_declined_and_then_accepted_from_my_games(server, devices, guests):
    table = server.table(guests=[guest["token"] for guest in guests])
    table.do("resign", 0)
    keys = {"guest": guests[1], f"table.{table.id}": {"tokens": [table.tokens[1]]}}
    offering, invited = devices.sit(table, 0), devices.open("/games", stored=keys)
    expect(invited.get_by_text("Won")).to_be_visible()
    for answer in ("Decline", "Accept the rematch"):
        tap(named(offering, "Play again"))
        offering.get_by_text("invited").wait_for()
        invited.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        tap(invited.get_by_text("Invitation"))
        named(invited, answer).wait_for()
        check_accessible(invited)
        tap(named(invited, answer))
        if answer == "Decline":
            expect(offering.get_by_text("The rematch was called off.")).to_be_visible()
            tap(offering.get_by_role("link", name="See the result"))
            invited.go_back()
    expect(invited.locator("h1")).to_have_text("Your turn")
    expect(offering.locator(".screen")).to_have_attribute("data-seat", "1")


def test_a_late_invitee_is_told(server, devices):
    for waits, text in [(True, "Every seat is taken"), (False, "began without you")]:
        table = server.table(wait_for_host=waits)
        expect(
            devices.open(f"/t/{table.id}#invite={table.invite}").get_by_text(text)
        ).to_be_visible()


def test_who_starts_follows_the_player_when_seats_are_reordered(server, devices):
    table = server.table(["human", "human", "easy"], wait_for_host=True)
    keys = {f"table.{table.id}": {"tokens": [table.tokens[0]], "host": table.host}}
    page = devices.open(f"/t/{table.id}", stored=keys)
    page.get_by_label("Who starts").select_option(label="P1")
    tap(page.locator("li button:has(.up)").nth(1))
    expect(page.locator("li bdi").first).to_have_text("P1")
    tap(named(page, "Start the game"))
    page.locator(".screen").wait_for()
    assert table.state()["seats"][0]["name"] == "P1"


def test_a_stand_ins_win_is_not_announced_as_the_players(server, devices):
    near = {"cards": [78, 82, 80], "reserved": [8], "tokens": {"green": 4}}
    table = plant(server, position(near))
    table.do("leave", 0)
    table.await_turn(1)
    table.play()
    page = devices.sit(table, 0)
    expect(page.locator("dialog h2")).to_have_text(said("P1 wins"))
    expect(page.locator("dialog")).to_contain_text(said("A bot made most of your moves"))


def test_the_home_page_lists_every_running_game_and_no_resigned_turn(server, devices, guests):
    tables = [
        server.table(["human"] * 3, guests=[guests[0]["token"], None, None]) for _ in range(6)
    ]
    tables[0].do("resign", 0)
    page = devices.open(stored={"guest": guests[0]})
    expect(page.locator("li a[href^='t/']")).to_have_count(6)
    expect(page.locator("section.due li")).to_have_count(5)


def test_a_record_with_an_illegal_move_says_which_and_why(devices):
    page = devices.open("/learn", locale="he")
    game = regalia.new("splendor", seed=1)
    record = f"{game.record()}buy {game.view(0)['market'][2][0]}\n"
    saved = {"name": "game.txt", "mimeType": "text/plain", "buffer": record.encode()}
    page.locator("input[type=file]").set_input_files(saved)
    expect(page.get_by_text(re.compile(r"שורה \D*\d+[^a-z]+$"))).not_to_contain_text("שרת")


def test_a_game_is_played_under_a_path(devices, tmp_path):
    with Server(tmp_path / "regalia.db", "--public-url=https://example.org/club") as server:
        asked = []
        watch = {"prepare": lambda own: own.on("request", lambda sent: asked.append(sent.url))}
        page = devices.open(f"{server.url}/club", size=DESKTOP, **watch)
        tap(play_now(page))
        page.locator(".dock.isActive").wait_for()
        page.reload()
        splendor(page, None, "reserve deck 1")
        page.locator(".isViewer .reserved button").wait_for()
        tap(page.locator("header button:has(.menu)"))
        tap(named(page, "Link for spectators"))
        expect(page.locator("dialog input[readonly]")).to_have_value(
            re.compile("https://example.org/club/t/")
        )
        assert not [url for url in asked if not re.match(f"blob:|{server.url}/club", url)]


def test_a_second_notice_of_a_turn_is_not_silent(server, devices):
    table = server.table()
    spy = """
        Object.defineProperty(document, 'hidden', { value: true });
        Object.defineProperty(Notification, 'permission', { value: 'granted' });
        navigator.serviceWorker.getRegistration = async () =>
            ({ showNotification: (title, details) => (window.notice = details) });
    """
    settings = {"preferences": {"notify": True, "sound": False}}
    page = devices.sit(table, 0, stored=settings, prepare=lambda own: own.add_init_script(spy))
    page.wait_for_function("() => window.notice")
    assert page.evaluate("notice.renotify && notice.tag") == f"/t/{table.id}"
