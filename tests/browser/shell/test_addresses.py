"""An address opens its page: typed in, under a path, at a private club, and after an upgrade."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.devices import Devices, shown_version
from tests.browser.hands import tap
from tests.browser.way_in import open_tab
from tests.support.club import Tournament, admin, finished, player
from tests.support.programs import ROOT
from tests.support.server import Server
from tests.support.thorough import variation

LISTED = [
    address
    for addresses in json.loads((ROOT / "web/src/lib/pages.json").read_text()).values()
    for address in addresses
]
# The pages about the API write its routes in the same way.
DOCUMENTED = {
    address
    for doc in (ROOT / "README.md", *(ROOT / "docs").glob("*.md"))
    if not re.search("http|api", doc.name)
    for address in re.findall(r"`(/(?!api/)[\w/-]+)(?:#[^`]*)?`", doc.read_text())
}


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


@pytest.fixture(scope="module")
def under_a_path(tmp_path_factory):
    database = tmp_path_factory.mktemp("path") / "regalia.db"
    with Server(database, "--public-url=https://example.org/club") as running:
        yield running


@pytest.mark.parametrize(("base", "game"), [variation("", "citadels"), ("/club", "splendor")])
def test_every_documented_or_listed_address_loads_directly(request, browser, base, game):
    server = request.getfixturevalue("under_a_path" if base else "server")
    boss = admin(server)
    table = finished(boss, player(server))
    values = {
        "GAME|{game}": game,
        "ID|{table}|{study}": table.id,
        "{date}": "2024-02-29",
        "{player}": boss.id,
        "{tournament}": Tournament([boss], rounds=1).id,
        "{puzzle}": str(server.get(f"/puzzles/{game}")["puzzles"][0]["id"]),
        "{chapter}": server.get(f"/strategy/{game}")["chapters"][0]["name"],
    }
    # Only one game has each of these.
    addresses = {
        own.replace("/draft/{game}", "/draft/citadels")
        .replace("{game}/{topic}", "splendor/orient")
        .replace("/solo/{game}", "/solo/splendor")
        for own in (*DOCUMENTED, *LISTED)
    }
    # These need a link's games and the browser's engine, and tests/browser/device opens them.
    addresses -= {"/bring", "/device"}
    for names, value in values.items():
        addresses = {re.sub(names, value, address) for address in addresses}
    assert {"/lesson/splendor/orient", "/admin", "/progress"} <= DOCUMENTED
    with Devices(browser, server) as devices:
        page = devices.open_as(boss, f"{base}/")
        for address in sorted(addresses):
            assert page.goto(server.url + base + address).status == 200, address
            shown = page.locator("h1, .screen, .failure").first
            expect(shown, address).to_be_attached()
            assert not page.locator(".failure").count(), address
            assert page.url.startswith(f"{server.url}{base}/")


def test_a_slash_too_many_stays_under_the_path_and_an_unknown_address_says_so(
    browser, under_a_path
):
    table, home = under_a_path.table(join=False), f"{under_a_path.url}/club"
    with Devices(browser, under_a_path) as devices:
        page = devices.open(f"{home}/t/{table.id}/#invite={table.invite}")
        expect(button(page, "Join")).to_be_visible()
        assert page.url == f"{home}/t/{table.id}"
        for address in ("/nowhere", "/account/more", "/t"):
            assert page.goto(home + address).status == 404
            expect(page.get_by_role("alert")).to_have_text("There is nothing at this address.")
    for address in ("/club/api/games/", "/club/api/nothing"):
        answer = under_a_path.http.get(address, headers={"Accept": "text/html"})
        assert (answer.status_code, answer.json()["code"]) == (404, "not-found")


def test_a_tab_from_before_an_upgrade_reloads_itself_and_one_that_is_offline_says_so(
    server, devices
):
    page = devices.open("/")
    page.route("**/assets/ClubPages-*.js", lambda route: route.abort())
    open_tab(page, "me")
    tap(page.get_by_role("link", name="My account"))
    expect(page.get_by_role("alert")).to_have_text("The server cannot be reached.")
    page.unroute_all()

    page.goto(server.url)
    page.evaluate("document.querySelector('script').src = 'assets/index-of-old.js'")
    page.route("**/assets/ClubPages-*.js", lambda route: route.fulfill(status=404), times=1)
    open_tab(page, "me")
    tap(page.get_by_role("link", name="My account"))
    expect(page.locator("h1")).to_have_text("My account")


def test_one_link_carries_the_clubs_code_and_an_invite_and_a_new_code_is_asked_for(
    devices, tmp_path
):
    with Server(tmp_path / "regalia.db", "--club-code=open sesame") as server:
        server.post("/club", code="open sesame")
        table = server.table(join=False)
        first = devices.open(f"{server.url}/t/{table.id}#club=opensesame&invite={table.invite}")
        tap(button(first, "Join"))
        assert "#" not in first.url
        first.get_by_label("Put the club’s code in the link").check()
        link = first.get_by_label("Invite link").input_value()
        assert link.endswith(f"#invite={table.invite}&club=opensesame")
        tap(button(devices.open(link), "Join"))
        first.locator(".screen").wait_for()

        version = table.state()["version"]
        server.flags[0] = "--club-code=another one"
        server.restart()
        first.get_by_label("The club’s code").fill("another one")
        tap(button(first, "Enter"))
        shown_version(first, version)
        expect(first.locator(".screen")).to_have_attribute("data-seat", "0")
