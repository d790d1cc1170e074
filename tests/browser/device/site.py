"""A static host for the site that `make site` builds, and ways to play on it."""

import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from tests.browser.devices import shown_version
from tests.browser.gestures import GESTURES, greedy
from tests.browser.hands import tap
from tests.support.programs import ROOT

SITE = ROOT / "build/site"
PATH = "/games/regalia"

# There is no server to ask for a table's state, so this notes each one that the page reads.
NOTE_STATES = """{
    const parse = JSON.parse;
    JSON.parse = (text) => {
        const read = parse(text);
        if (read?.type === 'state') (window.states ??= {})[read.seat] = window.latest = parse(text);
        return read;
    };
}"""
IS_KEPT = "() => navigator.serviceWorker.controller?.scriptURL.endsWith('/sw.js')"
_OWN_TURN = """() => window.latest && (latest.is_over ? latest : [states[latest.to_move]].find(
    (state) => state?.legal_moves.length && state.version === latest.version))"""


class _Handler(SimpleHTTPRequestHandler):
    def __init__(self, host, *arguments):
        self.host = host
        super().__init__(*arguments, directory=host.folder)

    def translate_path(self, path):
        return super().translate_path(path.removeprefix(PATH) if path.startswith(PATH) else "/-")

    def do_GET(self):
        if self.host.is_cut(self.path):
            return
        self.host.served.append(self.path.removeprefix(f"{PATH}/"))
        super().do_GET()

    def end_headers(self):
        # With nothing in the browser's own cache, what works offline is the site's doing.
        self.send_header("Cache-Control", "no-store")
        super().end_headers()

    def log_message(self, *_):
        pass


class StaticHost:
    """Serves a folder under a path, and answers only for the files that are there."""

    def __init__(self, folder=SITE):
        self.folder, self.served = folder, []
        # Whether the connection breaks for a request's path.
        self.is_cut = lambda _: False
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), partial(_Handler, self))
        self._server.handle_error = lambda *_: None
        self.url = f"http://127.0.0.1:{self._server.server_port}{PATH}"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, daemon=True).start()
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()


def note_states(page):
    page.context.add_init_script(NOTE_STATES)
    # The engine takes seconds to start, and much longer on a busy machine.
    page.context.set_default_timeout(90_000)
    page.set_default_timeout(90_000)


def visit(devices, address="/", **look):
    stored = {f"{PATH[1:]}/preferences": {"pace": "instant", "sound": False}}
    return devices.open(address, stored=stored, prepare=note_states, **look)


def until(page, expression):
    """The page's policy allows no `eval`, which Playwright's own polling needs."""
    return page.evaluate(f"""async () => {{
        for (const end = Date.now() + 90000; Date.now() < end; await new Promise((go) => setTimeout(go, 30))) {{
            const found = await ({expression})();
            if (found) return found;
        }}
        throw new Error('it did not happen in time');
    }}""")


def await_offline_copy(page):
    until(page, IS_KEPT)


def go_to(page, path):
    """Follows a link of the site's own, with no reload."""
    page.evaluate(
        """(href) => {
            window.states = window.latest = undefined;
            const link = document.body.appendChild(Object.assign(document.createElement('a'), {href}));
            link.click();
            link.remove();
        }""",
        path,
    )


def start_game(page, game):
    go_to(page, f"new/{game}")
    page.locator("main form button.primary:enabled").click()
    page.locator(".screen").wait_for()


def await_turn(page):
    state = until(page, _OWN_TURN)
    shown_version(page, state["version"])
    return state


def make_move(page, state):
    GESTURES[state["game"]](page, state, greedy(state), tap)


def play(page, decisions=10_000):
    """Returns the state at the player's next turn, or the final one."""
    state = await_turn(page)
    for _ in range(decisions):
        if state["is_over"]:
            break
        make_move(page, state)
        until(page, f"() => latest.version > {state['version']}")
        page.locator(".screen[aria-busy=false]").wait_for()
        state = await_turn(page)
    return state


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def resign(page):
    tap(button(page, "Table menu"))
    for _ in range(2):
        tap(page.locator("dialog button.danger"))
    until(page, "() => latest.result")
