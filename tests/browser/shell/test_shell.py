"""The pages around a game."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.devices import DESKTOP, Devices, check_accessible, check_fits, shown_version
from tests.browser.gestures import piece, said, splendor
from tests.browser.hands import tap
from tests.browser.way_in import first_game, set_up
from tests.splendor.tables import position
from tests.support.offers import ON_PAGES
from tests.support.server import Server
from tests.support.stored import plant
from tests.support.thorough import variation
from tests.support.twins import TWINS


@pytest.fixture(scope="module")
def patient_server(tmp_path_factory):
    """Nobody counts as absent here, so a page does not change while it is read."""
    database = tmp_path_factory.mktemp("patient") / "regalia.db"
    with Server(database, limits={"absence_seconds": 600}) as running:
        yield running


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


@pytest.mark.parametrize("game", ON_PAGES)
def test_one_click_starts_a_game_that_survives_a_reload_in_under_300_kb(devices, game):
    page = devices.open(locale="fa")
    tap(first_game(page, game))
    expect(page.locator("h1.own")).to_be_visible()
    page.evaluate("document.fonts.ready")
    transferred = page.evaluate(
        "performance.getEntries().reduce((sum, e) => sum + (e.transferSize ?? 0), 0)"
    )
    assert 50_000 < transferred < 300_000
    version = page.locator(".screen").get_attribute("data-version")
    page.reload()
    expect(page.locator(".screen")).to_have_attribute("data-version", version)


@pytest.mark.parametrize(
    "path",
    [
        "/",
        "/learn",
        "/club",
        "/me",
        "/rivals/citadels",
        "/games",
        "/leaderboard",
        *(f"/new/{game}" for game in ON_PAGES),
    ],
)
def test_each_page_is_accessible_and_no_wider_than_a_phone(devices, path):
    page = devices.open(path, locale="he", theme="dark")
    expect(page.locator("h1")).to_be_attached()
    check_accessible(page)
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_the_language_can_be_switched_and_errors_follow_it(devices):
    page = devices.open("/t/nosuchtable", locale="de")
    expect(page.get_by_role("alert")).to_contain_text("There is no such table")
    tap(button(page, "Settings"))
    page.get_by_label("Language").select_option("fa")
    expect(page.locator("html")).to_have_attribute("dir", "rtl")
    page.reload()
    expect(page.get_by_role("alert")).to_contain_text("چنین میزی نیست")


def test_friends_meet_over_plain_http_play_chat_and_play_again(server, devices):
    host = set_up(devices, "splendor", base=f"http://home.test:{server.port}", size=DESKTOP)
    assert host.evaluate("!isSecureContext && !navigator.clipboard")
    host.get_by_placeholder("Name").fill("Dana")
    host.locator("select").nth(1).select_option("friend")
    button(host, "Open the table").click()
    button(host, "Copy").click()
    host.get_by_label("Message").press("Control+V")
    link = host.get_by_label("Message").input_value()
    assert link == host.get_by_label("Invite link").input_value()
    assert host.get_by_alt_text("The link as a QR code").evaluate(
        "image => image.decode().then(() => true)"
    )
    check_accessible(host)

    friend = devices.open(link)
    friend.get_by_label("Your name").fill("<b>Omid</b>")
    tap(button(friend, "Join"))
    expect(host.get_by_role("listitem").filter(has_text="<b>Omid</b>")).to_be_visible()
    assert "invite" not in friend.url
    button(host, said("Move seat B up")).click()
    expect(friend.get_by_role("listitem").first).to_contain_text("(you)")
    button(host, "Add a seat").click()
    host.get_by_label(said("Seat C"), exact=True).select_option(label="A bot")
    host.get_by_label("Who starts").select_option(index=1)
    button(host, "Start the game").click()

    expect(friend).to_have_title(said("● Your turn · Splendor"))
    splendor(friend, None, "take red red")
    expect(host.get_by_role("group", name="Log")).to_contain_text(said("<b>Omid</b> took 2 rubies"))
    host.get_by_label("Message").fill("<img src=x> hi")
    button(host, "Send").click()
    tap(friend.locator("header button:has(.count):has(.chat)"))
    expect(friend.get_by_role("dialog")).to_contain_text("Dana: <img src=x> hi")
    tap(button(friend, "Close"))

    for page in (friend, host):
        for name in ("Table menu", "Resign", "Resign"):
            tap(button(page, name))
    tap(button(host, "Play again"))
    tap(button(friend, "Accept the rematch"))
    expect(host).to_have_title(said("● Your turn · Splendor"))
    friend.goto(f"http://home.test:{server.port}/games")
    expect(friend.get_by_role("link").filter(has_text="Lost")).to_have_count(1)


def test_a_private_link_moves_the_seat_to_another_device(server, devices):
    table = server.table()
    old = devices.sit(table, 0)
    tap(button(old, "Table menu"))
    tap(button(old, "Move to another device"))
    new = devices.open(old.get_by_role("textbox").input_value())
    expect(new.locator("h1")).to_have_text("Your turn")
    expect(old.get_by_role("alert")).to_contain_text("no longer holds that seat")


def test_a_bot_can_be_called_for_an_absent_rival_who_then_comes_back(server, devices):
    table = server.table()
    waiting = devices.sit(table, 1)
    tap(button(waiting, "Let a bot stand in"))
    expect(waiting.locator("h1")).to_have_text("Your turn")
    tap(button(devices.sit(table, 0), "I’m back"))
    expect(waiting.get_by_role("log")).to_contain_text("is back")


def with_pictures_numbered(markup):
    """The browser gives each picture a random address. These go by their first use instead."""
    numbers = {}
    return re.sub(
        r'blob:[^&")]+', lambda found: str(numbers.setdefault(found[0], len(numbers))), markup
    )


@pytest.mark.parametrize("seats", [[0], []])
@pytest.mark.parametrize("game", TWINS)
def test_the_markup_does_not_depend_on_a_secret(patient_server, browser, game, seats):
    *positions, moves = TWINS[game]
    pages = []
    with Devices(browser, patient_server) as devices:
        for twin in positions:
            table = plant(patient_server, twin)
            for move in moves:
                table.play(move)
            page = devices.sit(table, *seats, size=DESKTOP)
            page.wait_for_function(
                "() => !document.querySelector('.isViewer [aria-label=Offline]')"
            )
            pages.append(with_pictures_numbered(page.locator(".screen").inner_html()))
    assert pages[0] == pages[1]


CHARACTER_ORDER = """(element, text) => {
    const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT), places = [];
    while (walker.nextNode()) for (let at = 0; at < walker.currentNode.length; at++) {
        const range = new Range();
        range.setStart(walker.currentNode, at), range.setEnd(walker.currentNode, at + 1);
        const box = range.getBoundingClientRect();
        if (box.width) places.push([box.x, walker.currentNode.data[at]]);
    }
    return places.sort((a, b) => a[0] - b[0]).map((place) => place[1]).join('');
}"""


@pytest.mark.parametrize(
    ("locale", "digits"), [("fa", "۰۱۲۳۴۵۶۷۸۹"), variation("he", "0123456789")]
)
@pytest.mark.parametrize("clock", [{"seconds": 32}, {"days": 3}])
def test_figures_read_correctly_beside_long_names_right_to_left(
    server, devices, locale, digits, clock
):
    names = ["Bob 2!", "محمدرضا شجاعی‌نژاد طهرانی", "אלכסנדרה בן־אברהם הלוי", "W" * 24]
    game = position({"cards": [78, 82, 49]}, {}, {}, {})
    table = plant(server, game, names=names, clock=clock, age_ms=clock.get("days", 0) * 25_000_000)
    page = devices.sit(table, 0, locale=locale)
    local = str.maketrans("0123456789", digits)
    for _ in range(2):
        tap(piece(page, "token:red"))
    # From left to right. In Persian a slash would be a decimal point.
    expected = {".own .points": "15زا12" if locale == "fa" else "12/15", ".chosen": "+2"}
    if "seconds" in clock:
        expected["[role=timer]:not(.isRunning) >> nth=0"] = "00:32"
    for selector, text in expected.items():
        assert page.locator(selector).evaluate(CHARACTER_ORDER) == text.translate(local)
    assert not page.evaluate("""() => [...document.querySelectorAll('.head')].some((head) => {
        const boxes = [...head.querySelectorAll('bdi, [role=timer], .points')].map((e) => e.getBoundingClientRect());
        const outer = head.getBoundingClientRect();
        return boxes.some((a, i) => a.left < outer.left - 1 || a.right > outer.right + 1 || boxes.slice(i + 1).some((b) =>
            Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1));
    })""")
    tap(page.locator(".confirm"))
    # A player's own log says "you", so the name is read in a rival's.
    table.await_turn(1)
    page = devices.sit(table, 1, locale=locale)
    tap(page.locator("header button:has(.log)"))
    assert page.locator("dialog bdi").evaluate(CHARACTER_ORDER) == "Bob 2!"
    check_fits(page)


@pytest.mark.parametrize(("locale", "name"), [("he", "רב־האמן"), variation("fa", "استاد بزرگ")])
def test_a_bots_name_keeps_its_order_inside_a_sentence(server, devices, locale, name):
    table = server.table(["master", "easy", "human"], "citadels")
    table.await_turn(2)
    page = devices.sit(table, 2, locale=locale, size=DESKTOP)
    line = page.locator("aside li").filter(has_text=name).last
    from_the_right = line.evaluate(CHARACTER_ORDER)[::-1]
    assert from_the_right.startswith(name)


def test_home_puts_the_games_that_wait_for_me_first(server, devices):
    guest = server.post("/guests", name="Dana")
    for first in (0, 0, 1, 0, 0, 0, 0):
        server.table(guests=[guest["token"], None][:: 1 - 2 * first])
    page = devices.open(stored={"guest": guest})
    expect(page.locator("section.due").get_by_role("link")).to_have_count(6)
    expect(page.get_by_role("link", name="Go on with the game")).to_be_in_viewport()


def test_calling_a_table_off_asks_first(server, devices):
    table = server.table(join=False)
    page = devices.open(
        f"/t/{table.id}", stored={f"table.{table.id}": {"tokens": [], "host": table.host}}
    )
    tap(button(page, "Call off this table"))
    assert table.state()["status"] == "waiting"
    tap(page.locator("dialog .danger"))
    page.locator(".games").wait_for()
    assert table.state()["status"] == "closed"


def test_the_page_can_be_installed(full_browser, server):
    with Devices(full_browser, server) as devices:
        page = devices.open()
        session = page.context.new_cdp_session(page)
        faults = session.send("Page.getInstallabilityErrors")["installabilityErrors"]
        assert {fault["errorId"] for fault in faults} <= {"in-incognito"}
        assert '"standalone"' in session.send("Page.getAppManifest")["data"]


def test_a_hidden_tab_is_notified_and_chimes_when_its_turn_comes(server, devices):
    table = server.table()
    spy = """window.told = [];
        Object.defineProperty(Notification, 'permission', {value: 'granted'});
        Notification.requestPermission = async () => 'granted';
        ServiceWorkerRegistration.prototype.showNotification = async (title) => told.push(title);
        OscillatorNode.prototype.stop = () => told.push('sound');"""
    page = devices.sit(table, 1, prepare=lambda page: page.add_init_script(spy))
    for name in ("Table menu", "Settings"):
        tap(button(page, name))
    page.get_by_label("Sound").check()
    page.get_by_label("Notify me of my turn").check()
    page.evaluate(
        "navigator.serviceWorker.ready.then(() => Object.defineProperty(document, 'hidden', {value: true}) && 0)"
    )
    table.play()
    page.wait_for_function("() => told.includes('Your turn') && told.includes('sound')")


def test_the_log_follows_the_game_until_its_reader_scrolls_back(server, devices):
    table = server.table()
    for _ in range(60):
        table.play()
    page = devices.sit(table, 0, size=DESKTOP)
    log = page.get_by_role("group", name="Log")
    is_at_end = "(log) => log.scrollHeight - log.scrollTop - log.clientHeight < 2"
    # The event of one scroll may come only after the next lines have been added.
    log.evaluate("""(log) => new MutationObserver(() => log.dispatchEvent(new Event('scroll')))
        .observe(log, {childList: true, subtree: true})""")

    def play_on():
        for _ in range(4):
            shown_version(page, table.play()["version"])

    play_on()
    page.wait_for_function(is_at_end, arg=log.element_handle())
    log.hover()
    page.mouse.wheel(0, -9000)
    page.wait_for_function("(log) => log.scrollTop === 0", arg=log.element_handle())
    play_on()
    assert log.evaluate("(log) => log.scrollTop") == 0
