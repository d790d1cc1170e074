"""A player's visits in Chromium, which `freeze.py` makes once to learn what the pages keep."""

from playwright.sync_api import expect, sync_playwright

import regalia
from regalia.analysis import puzzles, shipped
from tests.browser.devices import DESKTOP, take_the_device
from tests.browser.gestures import splendor
from tests.browser.hands import tap
from tests.support import programs
from tests.support.club import Device, Tournament, player, table_of
from tests.support.server import Server

CLUB_CODE = "open sesame"
_HOUR = 3_600_000


def date_script(moment):
    """Sets a page's `Date.now` to two hours after this moment."""
    shift = f"{moment + 2 * _HOUR} - Date.now()"
    return f"{{ const real = Date.now, shift = {shift}; Date.now = () => real() + shift; }}"


def solve(page, puzzle_id):
    puzzle, moves = shipped.puzzles("splendor")[puzzle_id], []
    while (state := puzzles.attempt(puzzle, moves))["status"] == "playing":
        page.locator("[aria-busy=false] .isActive").wait_for()
        with page.expect_response("**/api/puzzles/splendor/*"):
            splendor(page, state | {"seat": state["view"]["seat"]}, state["next_move"])
        moves.append(state["next_move"])
    page.locator("[data-status=solved]").wait_for()


def _press(page, name):
    tap(page.get_by_role("button", name=name, exact=True))


def _last_part(page):
    return page.url.partition("#")[0].rpartition("/")[2]


def _settled(page, version):
    page.locator(f'.screen[data-version="{version}"][aria-busy=false]').wait_for()


def _lose_answer(route):
    route.fetch()
    route.abort()


def _settings(page):
    page.locator("section.splendor").get_by_role("slider").fill("2")
    _press(page, "Settings")
    page.get_by_label("Appearance").select_option("dark")
    page.locator("dialog select").nth(2).select_option("instant")
    for switch in page.locator("dialog input[type=checkbox]").all()[:3]:
        switch.click()


def _make_table(page, second_seat):
    page.goto("/new/splendor")
    page.locator(".seat select").nth(1).select_option(second_seat)
    for field, name in zip(page.locator("input.name").all(), ["Dana", "Grandpa"], strict=False):
        field.fill(name)
    tap(page.locator(".submit button"))
    page.wait_for_url("**/t/*")
    return _last_part(page)


def _tables(page, server):
    """One on a shared device, one that Dana hosts, one that she is invited to, and one whose
    answer to her joining was lost."""
    made = {"shared": _make_table(page, "here")}
    take_the_device(page, server.get(f"/tables/{made['shared']}") | {"seat": 0})
    splendor(page, None, "take red red")
    made["hosted"] = _make_table(page, "friend")
    for name in ("invited", "joining"):
        table = table_of(player(server, "Omid"), seats=["human"] * 3)
        made[name] = table.id
        page.goto(f"/t/{table.id}#invite={table.invite}")
        page.get_by_role("button", name="Join").wait_for()
    page.route("**/join", _lose_answer)
    page.route_web_socket("**/ws", lambda _: None)
    with page.expect_event("requestfailed"):
        _press(page, "Join")
    return made


def _tournaments(page, server):
    """Dana has the link to one, and has joined another."""
    made = {}
    for name in ("linked", "joined"):
        cup = Tournament([player(server, "Noa")], rounds=1, title=f"The {name} cup")
        page.goto(f"/tournament/{cup.id}#invite={cup.invite}")
        page.get_by_role("button", name="Join").wait_for()
        made[name] = {"id": cup.id, "organiser": cup.organiser.token}
    _press(page, "Join")
    page.get_by_text("You are in.").wait_for()
    return made


def _editors(page):
    page.goto("/editor/citadels")
    page.get_by_label("Next comes").select_option("4")
    page.goto("/editor/splendor")
    page.locator("[data-sound=true]").wait_for()
    for _ in range(3):
        page.get_by_role("group", name="ruby").first.locator("button").last.click()


def _boards(page, server, dana):
    """One was never saved, and the last change to another did not reach the server."""
    start = server.post("/boards/start", position=regalia.new("splendor", seed=1).position())
    kept = dana.post("/boards", tree=start | {"title": "Kept"})["id"]
    page.locator("[data-sound=true]").wait_for()
    _press(page, "Analyse")
    page.wait_for_url("**/board/new-*")
    made = {"unsaved": _last_part(page), "changed": kept}
    page.route(
        f"**/boards/{kept}", lambda r: r.abort() if r.request.method == "PUT" else r.fallback()
    )
    for name, board in made.items():
        page.goto(f"/board/{board}")
        _settled(page, 0)
        splendor(page, None, "take blue blue")
        _settled(page, 1)
        page.get_by_label("Comment on this move").fill(f"On the {name} board: שלום")
    page.get_by_label("Engine").uncheck()
    return made


def _exercises(page):
    solved, shown = 3, 5
    page.goto(f"/puzzles/splendor/{solved}")
    solve(page, solved)
    page.goto(f"/puzzles/splendor/{shown}")
    with page.expect_response("**/api/puzzles/*/*"):
        page.locator("[aria-busy=false] .isActive").wait_for()
        tap(page.locator("header button:has(.hint)"))
    page.goto("/draft/citadels#players=6&edition=2016&preset=vicious-nobles&seed=1")
    page.locator(".offers .piece").first.wait_for()
    return {"solved": solved, "shown": shown}


def _companions(page):
    page.goto("/companion/splendor")
    _press(page, "Start the game")
    deals = [*(1, 2, 3, 4, 41, 42, 43, 44, 71, 72, 73, 74), "noble 1", "noble 2", "noble 3"]
    for count, card in enumerate(deals, 1):
        tap(page.locator(f'[data-pick="deal {card}"]'))
        _settled(page, count)
    splendor(page, None, "take red red")
    _settled(page, 16)
    splendor(page, None, "reserve deck 1")
    _settled(page, 18)
    page.goto("/companion/citadels")
    page.get_by_label("Your place").select_option("2")
    _press(page, "Start the game")
    _settled(page, 0)
    deals = ["palace", "manor", "palace", "town-hall", "up bishop", "up assassin"]
    for count, card in enumerate(deals, 1):
        wanted = page.locator(f'[data-pick="deal {card}"]')
        for colour in page.locator("[data-colour]").all():
            if not wanted.count():
                tap(colour)
        tap(wanted)
        _settled(page, count)


def _visit(context, server):
    page = context.new_page()
    page.goto(f"/#club={CLUB_CODE}")
    _settings(page)
    made = {"tables": _tables(page, server)}
    page.close()
    page = context.new_page()
    made["tournaments"] = _tournaments(page, server)
    dana = Device(server, **page.evaluate("JSON.parse(localStorage['regalia.guest'])"))
    _editors(page)
    made |= {"boards": _boards(page, server, dana), "puzzles": _exercises(page)}
    _companions(page)
    page.goto("/")
    _press(page.locator("p.panel", has=page.locator("a[href=account]")), "Close")
    _press(page, "Settings")
    page.get_by_label("Language").select_option("he")
    expect(page.locator("html")).to_have_attribute("lang", "he")
    return made | {"player": dana.id, "token": dana.token}


def live(database):
    """Fills the database. Returns what the browser then holds, and the ids of what was made."""
    with Server(database, f"--club-code={CLUB_CODE}") as server, sync_playwright() as playwright:
        server.post("/club", code=CLUB_CODE)
        moment = server.get("/health")["now"]
        browser = playwright.chromium.launch(
            executable_path=programs.chromium(), args=["--no-proxy-server"]
        )
        context = browser.new_context(base_url=server.url, viewport=DESKTOP, locale="en")
        context.add_init_script(date_script(moment))
        made = _visit(context, server)
        held = context.storage_state()
        (origin,) = held["origins"]
        return {
            "local_storage": {item["name"]: item["value"] for item in origin["localStorage"]},
            "cookies": held["cookies"],
            "made": made,
            "moment": server.get("/health")["now"],
        }
