"""One player on many devices, as the pages show it."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.devices import (
    DESKTOP,
    NO_PUSH_SERVICE,
    check_accessible,
    shown_version,
    signed_in,
)
from tests.browser.gestures import GESTURES, greedy
from tests.browser.hands import tap
from tests.support import programs
from tests.support.club import Tournament, admin, finished, player, table_of
from tests.support.push import PushService
from tests.support.server import Server, eventually
from tests.support.thorough import thorough


def press(page, name, role="button"):
    tap(page.get_by_role(role, name=name).last)


def plain(text):
    """Matches whatever marks isolate the variables."""
    return re.compile("[\u2068\u2069]*".join(map(re.escape, text)))


def test_a_linked_device_plays_my_table_until_it_is_signed_out(server, devices):
    dana = player(server)
    table = table_of(dana, player(server, "Omid"))
    first = devices.open_as(dana, "/account", size=DESKTOP)
    press(first, "Link another device")
    second = devices.open(first.get_by_role("textbox", name="Link another device").input_value())
    press(second, re.compile("^Sign in$"))
    expect(first.get_by_text("The device is linked.")).to_be_visible()
    tap(second.locator(f"main a[href='t/{table.id}']"))
    second.locator('.screen[data-seat="0"]').wait_for()
    state = table.state(0)
    shown_version(second, state["version"])
    GESTURES["splendor"](second, state, greedy(state), tap)
    eventually(lambda: table.state()["to_move"] == 1)
    press(first, "Sign out")
    press(first.locator("dialog"), "Sign out")
    expect(second.get_by_text("This device has been signed out")).to_be_visible()
    assert table.state(0)["seat"] == 0


@thorough
def test_a_recovery_code_works_over_plain_http(server, devices):
    dana, home = player(server), f"http://home.test:{server.port}"
    page = devices.open_as(dana, f"{home}/account")
    expect(page.get_by_text("Passkeys need a site")).to_be_visible()
    press(page, "Make a recovery code")
    code = page.locator("dialog .code").inner_text()
    fresh = devices.open(f"{home}/sign-in")
    fresh.get_by_label("Code").fill("2222")
    press(fresh, "Sign in")
    expect(fresh.get_by_role("alert")).to_contain_text("That code is wrong")
    fresh.get_by_label("Code").fill(code.lower())
    fresh.keyboard.press("Enter")
    fresh.wait_for_url(f"{home}/")
    assert signed_in(fresh) == dana.id


def test_a_passkey_brings_back_a_player_whom_the_browser_forgot(server, devices):
    page = devices.open(f"http://localhost:{server.port}/account")
    tools = page.context.new_cdp_session(page)
    tools.send("WebAuthn.enable")
    abilities = dict.fromkeys(["hasResidentKey", "hasUserVerification", "isUserVerified"], True)
    authenticator = {"protocol": "ctap2", "transport": "internal", **abilities}
    tools.send("WebAuthn.addVirtualAuthenticator", {"options": authenticator})
    page.get_by_label("Name").fill("Dana")
    press(page, "Save")
    press(page, "Add a passkey")
    expect(page.get_by_role("button", name="Remove")).to_be_visible()
    dana = signed_in(page)

    # Trying it on the same device changes nothing there.
    page.evaluate("localStorage['regalia.table.shared'] = JSON.stringify({tokens: ['a', 'b']})")
    before = page.evaluate("({...localStorage})")
    page.goto(f"http://localhost:{server.port}/sign-in")
    press(page, "Sign in with a passkey")
    page.get_by_text("You are signed in").wait_for()
    # The home page may have added a note of its own since.
    assert page.evaluate("({...localStorage})").items() >= before.items()

    page.evaluate("localStorage.clear()")
    page.goto(f"http://localhost:{server.port}/sign-in")
    with page.expect_request("**/api/guests/passkey") as asked:
        press(page, "Sign in with a passkey")
    page.get_by_text("You are signed in").wait_for()
    assert signed_in(page) == dana
    origin = {"Origin": f"http://localhost:{server.port}", "Host": f"localhost:{server.port}"}
    replayed = server.http.post(
        "/api/guests/passkey", content=asked.value.post_data, headers=origin
    )
    assert replayed.json()["code"] == "bad-passkey"


@pytest.fixture
def pushing(tmp_path):
    with (
        PushService(tmp_path) as service,
        Server(tmp_path / "regalia.db", f"--push-host={service.host}", env=service.env) as server,
    ):
        yield service, server


@thorough
def test_a_turn_is_pushed_with_no_tab_open_and_shown_in_the_players_language(
    browser, pushing, tmp_path
):
    """A browser's private contexts allow no notifications, so this one has a profile."""
    service, server = pushing
    dana, mailbox, workers = player(server), service.new_mailbox(), []
    with browser.browser_type.launch_persistent_context(
        tmp_path / "profile",
        executable_path=programs.chromium(),
        locale="fa",
        permissions=["notifications"],
    ) as context:
        guest = json.dumps({"id": dana.id, "token": dana.token, "name": dana.name})
        context.add_init_script(f"""{NO_PUSH_SERVICE};
            localStorage['regalia.guest'] = {json.dumps(guest)};
            window.subscription = {json.dumps(mailbox.subscription)};""")
        page = context.new_page()
        tools = context.new_cdp_session(page)
        tools.on(
            "ServiceWorker.workerRegistrationUpdated",
            lambda own: workers.extend(own["registrations"]),
        )
        tools.send("ServiceWorker.enable")
        page.goto(f"{server.url}/account")
        page.get_by_role("checkbox").check()
        page.get_by_text("اعلان می‌گیرد").wait_for()
        page.goto(f"{server.url}/icon.svg")
        table = table_of(dana, player(server), game="citadels")
        (message,) = eventually(lambda: mailbox.messages)
        to = {"origin": server.url, "registrationId": workers[0]["registrationId"]}
        tools.send("ServiceWorker.deliverPushMessage", to | {"data": json.dumps(message)})
        shown = """navigator.serviceWorker.ready.then((own) => own.getNotifications())
            .then((all) => all.map((own) => [own.title, own.body, own.data]))"""
        told = eventually(lambda: page.evaluate(shown))
    assert told == [["نوبت شماست", "دژ", f"{server.url}/t/{table.id}"]]


@thorough
def test_a_rival_is_invited_from_their_profile_and_needs_no_link(server, devices):
    dana, omid = player(server), player(server, "Omid")
    host = devices.open_as(dana, f"/players/{omid.id}")
    press(host, plain("Invite to Splendor"), "link")
    press(host, "Open the table")
    host.get_by_text("invited", exact=True).wait_for()
    guest = devices.open_as(omid, "/")
    press(guest, "To the table", "link")
    press(guest, "Take the seat")
    for page in (host, guest):
        page.locator(".screen").wait_for()


@thorough
def test_a_report_reaches_an_admin_and_a_block_hides_the_chat(server, devices):
    dana, troll, boss = player(server), player(server, "Troll"), admin(server)
    table = table_of(dana, troll)
    table.do("chat", 1, text="an insult")
    table.do("chat", 0, text="well played")
    page = devices.open_as(dana, f"/t/{table.id}", size=DESKTOP)
    expect(page.get_by_text("an insult")).to_be_visible()
    press(page, "Table menu")
    press(page, re.compile("Troll"), "link")
    press(page, "Report")
    page.get_by_label("What happened").fill("<b>rude</b>")
    press(page, "Send")
    press(page, "Block")
    press(page.locator("dialog"), "Block")
    page.get_by_role("button", name="Unblock").wait_for()
    page.go_back()
    expect(page.get_by_text("well played")).to_be_visible()
    expect(page.get_by_text("an insult")).to_have_count(0)
    office = devices.open_as(boss, "/admin")
    expect(office.locator("blockquote").last).to_have_text("<b>rude</b>")
    press(office, "Moderate")
    press(office.locator("dialog"), "Mute")
    eventually(lambda: table.refusal("chat", 1, text="more")[1] == "muted")


@thorough
def test_my_data_can_be_taken_and_erased(server, devices):
    dana = player(server)
    finished(dana, player(server))
    page = devices.open_as(dana, "/account")
    with page.expect_download() as download:
        press(page, "Download all my data")
    assert len(json.loads(download.value.path().read_bytes())["tables"]) == 1
    press(page, "Erase my account")
    page.get_by_label("I know that this cannot be undone").check()
    press(page.locator("dialog"), "Erase my account")
    page.get_by_text("Your account is erased").wait_for()
    assert dana.refusal("GET", "/me") == (401, "bad-guest")


@thorough
def test_a_tournament_is_made_joined_by_link_and_calls_its_players(server, devices):
    organiser = devices.open("/tournaments/new", size=DESKTOP)
    organiser.get_by_label("Title").fill("Spring cup")
    organiser.get_by_label("Rounds").select_option("1")
    press(organiser, "Open the entries")
    other = devices.open(organiser.get_by_label("Invite link").input_value())
    for page, name in ((organiser, "Dana"), (other, "Omid")):
        page.get_by_label("Your name").fill(name)
        press(page, "Join")
        page.get_by_text("You are in.").wait_for()
    press(other, "Regalia", "link")
    expect(organiser.get_by_role("button", name="Start the tournament")).to_be_enabled()
    press(organiser, "Start the tournament")
    for page in (organiser, other):
        press(page.locator("dialog"), "Go to my table")
    other.locator(".screen").wait_for()
    press(other, "Table menu")
    press(other, "Resign")
    press(other, "Resign")
    press(organiser.locator("dialog"), "To the tournament", "link")
    expect(organiser.get_by_text(plain("Dana wins"))).to_be_visible()


@thorough
def test_a_private_server_asks_for_its_code_and_then_opens_the_invite(devices, tmp_path):
    with Server(tmp_path / "regalia.db", "--club-code=open sesame") as server:
        server.post("/club", code="open sesame")
        table = server.table(join=False)
        page = devices.open(f"{server.url}/t/{table.id}#invite={table.invite}")
        page.get_by_label("The club’s code").fill("OPEN SESAME")
        press(page, "Enter")
        press(page, "Join")
        eventually(lambda: table.state()["seats"][0]["status"] == "present")
        devices.open(f"{server.url}/#club=opensesame").get_by_text("Play now").first.wait_for()


@pytest.mark.parametrize("locale", ["en", "fa", "he"])
@thorough
def test_the_clubs_pages_are_accessible_and_no_wider_than_a_phone(server, devices, locale):
    boss, rival = admin(server, "W" * 24), player(server, "عبدالرحمن ابوالقاسمی‌فر")
    finished(boss, rival)
    finished(rival, boss)
    rival.post("/me/reports", player=boss.id, text="x" * 300)
    cup = Tournament([boss, rival, player(server)], rounds=2, clock={"days": 1}, title="W" * 60)
    cup.start()
    cup.round(1)
    page = devices.open_as(boss, "/", locale=locale)
    paths = ["account", "sign-in", f"players/{rival.id}", "admin", "tournaments"]
    for path in (*paths, "tournaments/new", f"tournament/{cup.id}"):
        page.goto(f"{server.url}/{path}")
        page.locator("main .panel").first.wait_for()
        check_accessible(page)
        assert page.evaluate("document.documentElement.scrollWidth") <= 360, path
