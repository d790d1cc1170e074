import json
import re

import pytest
from playwright.sync_api import expect

import regalia
from regalia.analysis import lessons, puzzles, shipped
from tests.analysis.test_analysis import blunder, played
from tests.browser.devices import (
    DESKTOP,
    PHONE,
    SIDEWAYS,
    check_accessible,
    check_fits,
    shown_version,
)
from tests.browser.gestures import GESTURES, piece, splendor
from tests.browser.hands import double_tap, press, tap
from tests.support.games import EXPANSIONS
from tests.support.thorough import variation


def is_no_wider_than_the_screen(page):
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")


@pytest.mark.parametrize(
    ("locale", "size"), [variation("en", SIDEWAYS), ("fa", PHONE), variation("he", PHONE)]
)
@pytest.mark.parametrize("game", ["splendor", "splendor-duel", variation("citadels")])
def test_the_rules_lead_to_a_lesson_whose_tips_cover_nothing(devices, game, locale, size):
    page = devices.open(f"/learn/{game}", locale=locale, size=size)
    page.locator("h2").first.wait_for()
    assert is_no_wider_than_the_screen(page)
    tap(page.locator(".primary"))
    follow_the_lesson(page, game, game)


@pytest.mark.parametrize(
    ("topic", "locale"), list(zip(EXPANSIONS, ["he", "en", "fa", "en"], strict=True))
)
@pytest.mark.thorough
def test_each_expansion_has_a_lesson(devices, topic, locale):
    page = devices.open("/learn/splendor", locale=locale)
    tap(page.locator(f'[href="lesson/splendor/{topic}"]'))
    follow_the_lesson(page, "splendor", f"splendor-{topic}")
    tap(page.locator("dialog .primary"))
    page.wait_for_url("**/t/*")
    table = page.request.get(page.url.replace("/t/", "/api/tables/")).json()
    assert table["options"]["expansions"] == [topic]


def follow_the_lesson(page, game, lesson):
    for at, frame in enumerate(lessons.frames(lesson)):
        for tip in frame["tips"]:
            page.locator(f'.screen[data-version="{at}"] [data-tip="{tip}"]').wait_for()
            check_fits(page)
            if frame["move"] and tip == frame["tips"][-1]:
                expect(page.locator(".pointed").first).to_be_visible()
                GESTURES[game](page, frame | {"seat": 0}, frame["move"])
            else:
                tap(page.locator("[data-next]"))
    expect(page.locator("dialog tbody tr").first).to_have_class(re.compile("winner"))
    check_accessible(page)


def test_a_lesson_takes_the_first_tap_and_puts_a_stray_move_right(devices):
    page = devices.open("/lesson/splendor")
    for _ in range(2):
        tap(page.locator("[data-next]"))
    splendor(page, None, "take blue blue")
    expect(page.locator("[data-tip]")).to_contain_text("needs another move")
    tap(page.get_by_role("button", name="Cancel"))
    splendor(page, None, "take white green red")
    shown_version(page, 2)
    page.reload()
    shown_version(page, 2)


def test_a_file_is_opened_reviewed_and_tried_again_with_a_hint(server, devices):
    page = devices.open("/learn")
    saved = {
        "name": "game.txt",
        "mimeType": "text/plain",
        "buffer": blunder().record().encode("utf-16"),
    }
    page.locator("input[type=file]").set_input_files(saved)
    for name in ("Review", "Review this game"):
        tap(page.get_by_role("button", name=name, exact=True))
    tap(page.locator("[data-costly]"))
    expect(piece(page, "card:8")).to_have_class(re.compile("pointed"))
    expect(page.get_by_text("The better move wins by force.").last).to_be_in_viewport()
    check_fits(page)
    check_accessible(page)
    made = []
    page.on("request", lambda sent: sent.url.endswith("/api/tables") and made.append(sent))
    double_tap(page.get_by_role("button", name="Try again"))
    press(page.get_by_role("button", name="Hint"))
    expect(page.locator("[data-advice]")).to_have_attribute("data-advice", "buy 8")
    check_fits(page)
    assert len(made) == 1


def test_a_link_opens_its_move_and_seat_and_the_arrows_follow_the_text(server, devices):
    study = server.post("/studies", record=played("citadels", 12).record())["id"]
    page = devices.open(f"/replay/{study}#move=5&seat=2", locale="he", size=DESKTOP)
    expect(page.locator("[data-frame]")).to_have_attribute("data-frame", "5")
    expect(page.locator(".roles:has(.suspect)")).to_have_count(3)
    expect(page.locator("aside .log li").first).to_be_visible()
    page.keyboard.press("ArrowLeft")
    back, forward = (page.locator(f".controls .{icon}") for icon in ("back", "next"))
    assert forward.bounding_box()["x"] < back.bounding_box()["x"]
    tap(forward)
    tap(page.locator("header button:has(.menu)"))
    page.locator("select").select_option("all")
    expect(page.locator(".suspect")).to_have_count(0)
    assert page.url.endswith("#move=7&seat=all")
    assert is_no_wider_than_the_screen(page)
    check_accessible(page)


def test_a_puzzle_is_failed_then_solved_and_remembered(devices):
    puzzle = next(
        own for own in shipped.puzzles("splendor").values() if own["solution"].startswith("take")
    )
    page, moves = devices.open(f"/puzzles/splendor/{puzzle['id']}"), []
    wrong = next(m for m in puzzles.attempt(puzzle, [])["legal_moves"] if m != puzzle["solution"])
    splendor(page, None, wrong)
    tap(page.get_by_role("button", name="Try again"))
    page.locator("[data-status=playing]").wait_for()
    while (state := puzzles.attempt(puzzle, moves))["status"] == "playing":
        game = regalia.from_view(state["view"])
        move = regalia.bot("master", nodes=1).choose(game)
        with page.expect_response("**/api/puzzles/splendor/*") as answer:
            splendor(page, state | {"seat": game.to_move}, move)
        moves = answer.value.request.post_data_json["moves"]
        page.locator(".screen[aria-busy=false] :is(.isActive, [data-status=solved])").wait_for()
    expect(page.get_by_text("Solved!")).to_be_visible()
    page.goto(page.url.rpartition("/")[0])
    expect(page.locator("[data-solved=true]")).to_have_count(1)
    check_accessible(page)


def test_the_companion_follows_a_real_table_through_a_hidden_card(devices):
    page = devices.open("/companion/splendor")
    page.get_by_label("Your place").select_option("2")
    tap(page.get_by_role("button", name="Start the game"))
    entered = iter(range(1, 99))

    def settled(count=1):
        last = [next(entered) for _ in range(count)][-1]
        page.locator(f'[data-version="{last}"][aria-busy=false]').wait_for()

    def pick(move, bonus=None):
        if bonus:
            tap(page.locator(f"[data-bonus={bonus}]"))
        double_tap(page.locator(f'[data-pick="{move}"]'))
        settled()

    for card in (1, 2, 3, 4, 41, 42, 43, 44, 71, 72, 73, 74):
        pick(f"deal {card}")
    for noble in (1, 2, 3):
        pick(f"deal noble {noble}")
    splendor(page, None, "reserve deck 1")
    settled(2)
    tap(page.get_by_role("button", name="Hint"))
    expect(page.locator(".pointed").first).to_be_visible()
    check_accessible(page)
    for move in ("take white blue green", "take red red", "take white blue green"):
        splendor(page, None, move)
        settled()
    page.reload()
    tap(page.get_by_role("button", name="Buys a hidden card"))
    pick("buy 17")
    for name in ("Table menu", "Review"):
        tap(page.get_by_role("button", name=name))
    expect(page.locator("[data-frame]")).to_have_text("0/5")


def test_the_companion_loses_nothing_to_an_absent_server_or_a_stale_tab(devices):
    entered = {"players": 2, "seat": 0, "moves": ["deal 1"]}
    page = devices.open(
        "/companion/splendor",
        stored={"companion": entered},
        prepare=lambda page: page.route("**/api/companion", lambda route: route.abort()),
    )
    expect(page.get_by_text("Your game is safe")).to_be_visible()
    expect(page.get_by_role("button", name="Start the game")).to_have_count(0)
    page.unroute("**/api/companion")
    tap(page.get_by_role("button", name="Try again"))
    shown_version(page, 1)
    newer = json.dumps(entered | {"moves": ["deal 1", "deal 2", "deal 3"]})
    page.evaluate("(text) => localStorage['regalia.companion'] = text", newer)
    tap(page.locator('[data-pick="deal 4"]'))
    shown_version(page, 3)
    assert page.evaluate("localStorage['regalia.companion']") == newer
