"""Browsers that stand for players' devices, and checks for any page."""

import json
from pathlib import Path

from tests.browser.gestures import GESTURES, greedy
from tests.browser.hands import tap
from tests.support.programs import ROOT

PHONE = {"width": 360, "height": 640}
# What a small Android phone and an iPhone SE leave under their browsers' bars.
SMALL_PHONE = {"width": 360, "height": 550}
SMALL_IPHONE = {"width": 375, "height": 553}
SIDEWAYS = {"width": 640, "height": 360}
TABLET = {"width": 768, "height": 1024}
DESKTOP = {"width": 1440, "height": 900}
SCREENS = {
    "phone": PHONE,
    "sideways": SIDEWAYS,
    "tablet": TABLET,
    "desktop": DESKTOP,
    "small phone": SMALL_PHONE,
    "small iPhone": SMALL_IPHONE,
}
_AUDIT = Path(__file__).with_name("audit.js").read_text()
_NETWORK_NOISE = ("Failed to load resource", "WebSocket")
# A real subscription would be made at the browser maker's own service.
NO_PUSH_SERVICE = """if (window.PushManager) PushManager.prototype.subscribe = async () => {
    if (!window.subscription) throw new Error('no push service');
    return { toJSON: () => window.subscription };
}"""


class Devices:
    def __init__(self, browser, server):
        self._browser, self._server = browser, server
        self._contexts, self._faults = [], []

    def open(
        self,
        address="/",
        size=PHONE,
        locale="en",
        theme="light",
        pace="instant",
        stored=None,
        prepare=None,
    ):
        context = self._browser.new_context(
            viewport=size,
            locale=locale,
            color_scheme=theme,
            has_touch=size != DESKTOP,
            reduced_motion="reduce" if pace == "instant" else "no-preference",
        )
        self._contexts.append(context)
        for key, value in (
            {"preferences": {"pace": pace, "sound": False}} | (stored or {})
        ).items():
            context.add_init_script(
                f"localStorage['regalia.{key}'] ??= {json.dumps(json.dumps(value))}"
            )
        context.add_init_script(NO_PUSH_SERVICE)
        page = context.new_page()
        page.set_default_timeout(20_000)
        page.on("pageerror", lambda error: self._faults.append(str(error)))
        page.on("console", self._note_line)
        if prepare:
            prepare(page)
        page.goto(address if "://" in address else self._server.url + address)
        return page

    def _note_line(self, line):
        # What Python logs in a worker comes as a warning.
        if line.type == "error" or "the device failed" in line.text:
            self._faults.append(line.text)

    def open_as(self, player, address, stored=None, **keywords):
        guest = {"id": player.id, "name": player.name, "token": player.token}
        return self.open(address, stored={"guest": guest} | (stored or {}), **keywords)

    def sit(self, table, *seats, stored=None, **keywords):
        keys = {f"table.{table.id}": {"tokens": [table.tokens[seat] for seat in seats]}}
        page = self.open(
            f"{table.server.url}/t/{table.id}", stored=keys | (stored or {}), **keywords
        )
        page.locator(".screen").wait_for()
        return page

    def move_to(self, page, table, seat):
        """Seats an open page at another table, which is quicker than opening a new one."""
        page.evaluate(
            """([id, token]) => {
                localStorage[`regalia.table.${id}`] = JSON.stringify({tokens: [token]});
                history.pushState(null, '', `/t/${id}`);
                dispatchEvent(new PopStateEvent('popstate'));
            }""",
            [table.id, table.tokens[seat]],
        )
        page.locator(f'.screen[data-seat="{seat}"]').wait_for()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for context in self._contexts:
            context.close()
        # A missing message and a breach of the security policy both show here.
        assert not [
            fault for fault in self._faults if not any(noise in fault for noise in _NETWORK_NOISE)
        ]


def signed_in(page):
    """The id of the page's player, if it has one."""
    return page.evaluate("JSON.parse(localStorage['regalia.guest'] ?? 'null')?.id")


def shown_version(page, version):
    page.locator(f'.screen[data-version="{version}"]').wait_for()


def check_accessible(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate((ROOT / "web/node_modules/axe-core/axe.min.js").read_text() + ";0")
    found = page.evaluate(
        "axe.run({preload: false, resultTypes: ['violations']}).then(result => result.violations)"
    )
    assert not [
        (fault["id"], [node["html"][:90] + node["failureSummary"][:170] for node in fault["nodes"]])
        for fault in found
    ]


def layout_faults(page):
    """Scrolling, and whatever is clipped, overlapping, broken or too small."""
    page.evaluate("""document.fonts.ready.then(() => new Promise((go) =>
        requestAnimationFrame(() => requestAnimationFrame(go))))""")
    return page.evaluate(_AUDIT)


def check_fits(page):
    assert not layout_faults(page)


def play_to_the_end(table, page, choose=greedy, use=tap, each_turn=None):
    """Plays every human seat through the page."""
    while not (state := table.await_turn(*table.tokens))["is_over"]:
        if len(table.tokens) > 1:
            take_the_device(page, state, use)
        shown_version(page, state["version"])
        if each_turn:
            each_turn(page)
        GESTURES[state["game"]](page, state, choose(state), use)
        table.state(since=state["version"], wait=20)
        page.locator(
            f'.screen[aria-busy=false]:not([data-version="{state["version"]}"])'
        ).wait_for()
    page.locator("dialog table").wait_for()
    return state


def take_the_device(page, state, use=tap):
    shown_version(page, state["version"])
    if page.locator("[data-clears]").count():
        use(page.locator("[data-clears]"))
    if page.locator(".cover").count():
        use(page.locator(".cover button"))
    page.locator(f'.screen[data-seat="{state["seat"]}"]').wait_for()
