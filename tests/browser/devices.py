"""Browsers that stand for players' devices, and checks for any page."""

import json

from tests.support.programs import ROOT

PHONE = {"width": 360, "height": 740}
DESKTOP = {"width": 1366, "height": 800}
_NETWORK_NOISE = ("Failed to load resource", "WebSocket")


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
            has_touch=size == PHONE,
            reduced_motion="reduce" if pace == "instant" else "no-preference",
        )
        self._contexts.append(context)
        for key, value in (
            {"preferences": {"pace": pace, "sound": False}} | (stored or {})
        ).items():
            context.add_init_script(
                f"localStorage['regalia.{key}'] ??= {json.dumps(json.dumps(value))}"
            )
        page = context.new_page()
        page.set_default_timeout(20_000)
        page.on("pageerror", lambda error: self._faults.append(str(error)))
        page.on("console", lambda line: line.type == "error" and self._faults.append(line.text))
        if prepare:
            prepare(page)
        page.goto(address if "://" in address else self._server.url + address)
        return page

    def sit(self, table, *seats, **keywords):
        keys = {"tokens": [table.tokens[seat] for seat in seats]}
        page = self.open(
            f"{table.server.url}/t/{table.id}", stored={f"table.{table.id}": keys}, **keywords
        )
        page.locator(".screen, .cover").wait_for()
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


def shown_version(page, version):
    page.locator(f'.screen[data-version="{version}"]').wait_for()


def tap(locator):
    locator.tap() if locator.page.viewport_size == PHONE else locator.click()


def press(locator):
    """Uses the keyboard alone, on an element that Tab must be able to reach."""
    assert locator.evaluate(
        "element => (element.focus(), element.tabIndex >= 0 && element === document.activeElement)"
    )
    locator.page.keyboard.press("Enter")


def check_accessible(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate((ROOT / "web/node_modules/axe-core/axe.min.js").read_text() + ";0")
    found = page.evaluate(
        "axe.run({preload: false, resultTypes: ['violations']}).then(result => result.violations)"
    )
    serious = [fault for fault in found if fault["impact"] in ("serious", "critical")]
    assert not [
        (fault["id"], [node["html"][:90] + node["failureSummary"][:170] for node in fault["nodes"]])
        for fault in serious
    ]


def check_fits(page):
    """The page needs no scrolling, and no open dialog reaches past the screen."""
    assert (
        page.evaluate("""() => {
        const root = document.documentElement, box = document.querySelector('dialog[open]')?.getBoundingClientRect();
        const overflow = [root.scrollWidth - innerWidth, root.scrollHeight - innerHeight];
        return Math.max(...overflow, ...(box ? [-box.left, -box.top, box.right - innerWidth, box.bottom - innerHeight] : []));
    }""")
        <= 0
    )


def play_to_the_end(table, page, gestures, choose, use=tap):
    """Plays every human seat through the page. `gestures` makes one move, or a few that belong together."""
    while not (state := table.await_turn(*table.tokens))["is_over"]:
        if len(table.tokens) > 1:
            take_the_device(page, state, use)
        shown_version(page, state["version"])
        gestures(page, state, choose(state), use)
        table.state(since=state["version"], wait=20)
        page.locator(".screen:not([aria-busy=true]), .cover").wait_for()
    page.locator("dialog table").wait_for()
    return state


def take_the_device(page, state, use=tap):
    own = f'.screen[data-version="{state["version"]}"][data-seat="{state["seat"]}"]:not(:has(.banner))'
    while (found := page.locator(f"{own}, .banner button, .cover button").first).evaluate(
        "e => e.tagName"
    ) == "BUTTON":
        use(found)
