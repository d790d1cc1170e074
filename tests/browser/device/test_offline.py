"""The site with no server: from a first visit to playing and studying in flight mode."""

import json
import shutil
from collections import Counter

from playwright.sync_api import expect

import regalia
from regalia.analysis import shipped
from tests.browser.device.site import (
    SITE,
    await_offline_copy,
    button,
    go_to,
    note_states,
    play,
    resign,
    start_game,
    until,
    visit,
)
from tests.browser.devices import DESKTOP, SMALL_PHONE, Devices, check_accessible, check_fits
from tests.browser.hands import tap
from tests.support.club import player
from tests.support.server import Server, eventually
from tests.support.thorough import thorough


def fly(page, host):
    await_offline_copy(page)
    host.is_cut = lambda _: True
    page.context.set_offline(True)


def pieces_served(host):
    return Counter(path for path in host.served if path.endswith(".bin"))


def test_a_broken_download_resumes_and_a_game_is_played_and_studied_offline(host, devices):
    host.is_cut = lambda path: path.endswith(".bin") and len(pieces_served(host)) >= 3
    page = visit(devices, "/?learn/splendor", size=SMALL_PHONE)
    asked = []
    page.context.on("request", lambda request: asked.append(request.url))
    # The rules need no engine.
    expect(page.locator("main h2").first).to_be_visible()
    page.get_by_text("Waiting for the network").wait_for()
    until(
        page,
        "async () => (await (await caches.open((await caches.keys())[0])).keys()).filter(({url}) => url.endsWith('.bin')).length >= 3",
    )
    came_first = [*pieces_served(host)][:3]
    page.goto(f"{host.url}/")
    host.is_cut = lambda _: False
    fly(page, host)
    assert [pieces_served(host)[piece] for piece in came_first] == [1, 1, 1]

    page.reload()
    start_game(page, "splendor")
    check_fits(page)
    result = play(page)["result"]
    page.locator("dialog table").wait_for()
    totals = page.locator("dialog tbody strong").all_inner_texts()
    assert sorted(map(int, totals)) == sorted(result["scores"])

    tap(page.locator("dialog a[href^=replay]"))
    page.locator("dialog :is([data-costly], progress:not([value='0']))").first.wait_for()
    go_to(page, page.url.partition("?")[2].replace("replay", "board"))
    page.locator("[data-chance]").first.wait_for()
    puzzle = min(shipped.puzzles("citadels"))
    chapter = "strategy/citadels/killing"
    for path in ("lesson/citadels", f"puzzles/citadels/{puzzle}", "draft/citadels", chapter):
        go_to(page, path)
        page.locator(".screen").wait_for()
    go_to(page, "device")
    expect(page.locator("[data-offline=true]")).to_be_visible()
    check_accessible(page)
    go_to(page, "tournaments")
    expect(page.get_by_role("alert")).to_contain_text("This needs a server")
    assert all(url.startswith((host.url, "blob:")) for url in asked)


def test_a_first_download_turns_to_a_newer_engine_and_a_game_is_deleted(host, devices, tmp_path):
    newer = shutil.copytree(SITE, tmp_path / "newer")
    listing = (newer / "engine/device.json").read_text()
    piece = json.loads(listing)["parts"]["regalia"][0]["name"]
    (newer / "engine" / piece).rename(newer / "engine/regalia-newer.bin")
    (newer / "engine/device.json").write_text(listing.replace(piece, "regalia-newer.bin"))
    host.is_cut = lambda path: path.endswith(piece)
    page = visit(devices, size=SMALL_PHONE)
    page.get_by_text("Waiting for the network").wait_for()
    with page.expect_navigation():
        host.folder = newer
    start_game(page, "splendor")
    assert max(pieces_served(host).values()) == 1

    table = page.url.rpartition("/")[2]
    go_to(page, "games")
    tap(button(page, "Delete the game"))
    check_accessible(page)
    tap(page.locator("dialog button.danger"))
    expect(page.locator("main li")).to_have_count(0)
    assert table not in page.evaluate("JSON.stringify(localStorage)")


@thorough
def test_a_whole_game_of_citadels_offline_in_hebrew(host, devices):
    page = visit(devices, size=SMALL_PHONE, locale="he")
    fly(page, host)
    page.reload()
    start_game(page, "citadels")
    assert play(page)["result"]["reason"] == "finished"


@thorough
def test_a_whole_game_of_duel_offline_in_persian(host, devices):
    page = visit(devices, size=SMALL_PHONE, locale="fa")
    fly(page, host)
    page.reload()
    start_game(page, "splendor-duel")
    assert play(page)["result"]["reason"] == "finished"


@thorough
def test_the_site_can_be_installed(host, full_browser):
    with Devices(full_browser, host) as devices:
        page = visit(devices)
        await_offline_copy(page)
        found = page.context.new_cdp_session(page).send("Page.getInstallabilityErrors")
        # A test's window is a private one, where nothing may be installed.
        assert {error["errorId"] for error in found["installabilityErrors"]} <= {"in-incognito"}


@thorough
def test_the_site_plays_over_plain_http_where_it_cannot_be_kept(host, devices):
    page = visit(devices, host.url.replace("127.0.0.1", "home.test") + "/")
    start_game(page, "splendor")
    assert play(page, 2)["version"] > 5
    go_to(page, "device")
    expect(page.get_by_role("status")).to_contain_text("only with an https address")


def test_a_servers_notices_do_not_wait_for_the_engine(host, browser, tmp_path):
    held = []

    def prepare(page):
        page.context.route("**/engine/*.bin", lambda route: held.append(route))
        page.add_init_script("""
            Notification.requestPermission = async () => 'granted';
            PushManager.prototype.getSubscription = async () => void (window.subscribes = true);""")

    with Server(tmp_path / "club.db", "--offline") as server, Devices(browser, server) as devices:
        page = devices.open_as(player(server), "/account", prepare=prepare)
        eventually(lambda: page.evaluate("true") and held)
        page.get_by_role("checkbox").check()
        until(page, "() => window.subscribes")
        page.context.unroute("**/engine/*.bin")
        await_offline_copy(page)


def test_a_servers_pages_analyse_on_the_device_play_without_it_and_bring_the_game_back(
    host, browser, tmp_path
):
    with Server(tmp_path / "club.db", "--offline") as server, Devices(browser, server) as devices:
        study = server.post("/studies", record=regalia.new("splendor", 2, seed=1).record())["id"]
        page = devices.open(f"/board/{study}", size=DESKTOP, prepare=note_states)
        page.context.route("**/api/analysis", lambda route: route.abort())
        await_offline_copy(page)
        page.reload()
        page.locator("[data-chance]").first.wait_for()

        server.kill()
        page.goto(server.url)
        page.wait_for_url("**/device.html")
        start_game(page, "splendor")
        play(page, 1)
        resign(page)

        server.start()
        go_to(page, "device")
        tap(button(page, "Next"))
        page.goto(page.locator("a[target=_blank][href*=bring]").get_attribute("href"))
        tap(button(page, "Add to my games"))
        page.wait_for_url("**/games")
        guest = page.evaluate("JSON.parse(localStorage['regalia.guest']).token")
        [table] = server.call("GET", "/me/tables", guest=guest, status="over").json()["tables"]
        assert (table["rated"], table["result"]["reason"]) == (False, "resigned")
