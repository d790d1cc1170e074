"""What a release's pages kept in the browser opens whole in today's.

`tests/released/browser_life.py` tells what Dana did. Each check here looks at a page as she would,
and not at how it stores things.
"""

import json
import re
import shutil
from contextlib import closing

from playwright.sync_api import expect

from tests.browser.devices import DESKTOP, take_the_device
from tests.browser.hands import tap
from tests.released import browser_life, set_clock
from tests.released.samples import releases_with
from tests.support.server import Server, eventually


def press(page, name):
    tap(page.get_by_role("button", name=name, exact=True))


def check_settings(page):
    page.goto("/")
    expect(page.locator("html")).to_have_attribute("lang", "he")
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    # The third level was chosen, and its rival is the Miner.
    expect(page.locator("[aria-labelledby=game-splendor] .rival")).to_contain_text("הכורה")
    tap(page.locator("header button:has(.settings)"))
    page.locator("dialog select:has([value=he])").select_option("en")
    expect(page.locator("dialog select:has([value=instant])")).to_have_value("instant")
    expect(page.get_by_label("Sound")).not_to_be_checked()
    expect(page.get_by_label("show my prices")).to_be_checked()
    expect(page.get_by_label("shortcuts")).not_to_be_checked()
    # By now the home page would have offered again to keep the player.
    expect(page.locator("main p.panel a[href=account]")).to_have_count(0)


def check_tables(page, server, tables):
    # Only this browser has the token of Grandpa's seat.
    page.goto(f"/t/{tables['shared']}")
    take_the_device(page, server.get(f"/tables/{tables['shared']}") | {"seat": 1})
    page.goto(f"/t/{tables['hosted']}")
    expect(page.get_by_label("Invite link")).to_have_value(re.compile(r"invite=\w+"))
    page.goto(f"/t/{tables['invited']}")
    press(page, "Join")
    expect(page.get_by_role("button", name="Give up my seat")).to_be_visible()
    for name in ("invited", "joining"):
        page.goto(f"/t/{tables[name]}")
        expect(page.get_by_role("button", name="Give up my seat")).to_be_visible()
        seats = server.get(f"/tables/{tables[name]}")["seats"]
        assert [seat["name"] for seat in seats] == ["Omid", "Dana", None]


def check_boards(page, server, boards):
    page.goto("/studies")
    expect(page.locator(f"a[href*='{boards['unsaved']}']")).to_be_visible()
    for name, board in boards.items():
        page.goto(f"/board/{board}")
        expect(page.get_by_text(f"On the {name} board: שלום").first).to_be_visible()
        expect(page.get_by_label("Engine")).not_to_be_checked()

    def saved_moves():
        page.wait_for_timeout(100)
        return server.get(f"/boards/{boards['changed']}")["tree"]["nodes"]

    assert [node["move"] for node in eventually(saved_moves)] == ["take blue blue"]


def check_editors(page, held):
    for game in ("splendor", "citadels"):
        page.goto(f"/editor/{game}")
        page.locator("[data-sound=true]").wait_for()
        with page.expect_download() as download:
            page.get_by_role("button", name="Save a file").click()
        assert json.loads(download.value.path().read_bytes()) == held[f"regalia.editor.{game}"]


def check_exercises(page, puzzles):
    # A puzzle whose solution was shown does not count when it is then solved.
    page.goto(f"/puzzles/splendor/{puzzles['shown']}")
    browser_life.solve(page, puzzles["shown"])
    page.goto("/puzzles/splendor")
    expect(page.locator("[data-solved=true]")).to_have_attribute(
        "href", re.compile(f"/{puzzles['solved']}$")
    )
    page.goto("/draft/citadels")
    page.wait_for_url(re.compile("players=6&edition=2016&preset=vicious-nobles"))


def check_companions(page):
    for game, moves in {"splendor": 18, "citadels": 6}.items():
        page.goto(f"/companion/{game}")
        page.locator(f'.screen[data-version="{moves}"][aria-busy=false]').wait_for()
    expect(page.locator('.hand [data-piece="district:town-hall"]').first).to_be_visible()


def check_tournaments(page, server, linked, joined):
    page.goto(f"/tournament/{linked['id']}")
    tap(page.get_by_role("button", name="Join as"))
    page.get_by_text("You are in.").wait_for()
    server.post(f"/tournaments/{joined['id']}/start", guest=joined["organiser"])
    expect(page.locator("dialog")).to_contain_text("The joined cup")


@releases_with("browser")
def test_what_the_pages_kept_opens_whole(release, browser, tmp_path):
    kept = json.loads((release / "browser/kept.json").read_bytes())
    database, made = shutil.copy(release / "browser/server.sqlite", tmp_path), kept["made"]
    private = f"--club-code={browser_life.CLUB_CODE}"
    with Server(database, private, command=set_clock.command(kept["moment"])) as server:
        server.post("/club", code=browser_life.CLUB_CODE)
        items = [{"name": name, "value": text} for name, text in kept["local_storage"].items()]
        held = {
            "cookies": [cookie | {"expires": -1} for cookie in kept["cookies"]],
            "origins": [{"origin": server.url, "localStorage": items}],
        }
        terms = {"base_url": server.url, "viewport": DESKTOP, "locale": "en", "storage_state": held}
        with closing(browser.new_context(**terms)) as context:
            context.add_init_script(browser_life.date_script(kept["moment"]))
            page, errors = context.new_page(), []
            page.on("pageerror", errors.append)
            check_settings(page)
            check_tables(page, server, made["tables"])
            check_boards(page, server, made["boards"])
            check_editors(page, {item["name"]: json.loads(item["value"]) for item in items})
            check_exercises(page, made["puzzles"])
            check_companions(page)
            check_tournaments(page, server, **made["tournaments"])
            assert not errors
