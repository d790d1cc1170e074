import pytest
from playwright.sync_api import expect

import regalia
from regalia.analysis import puzzles
from tests.browser import test_citadels, test_splendor
from tests.browser.devices import DESKTOP, check_accessible, press, shown_version, tap
from tests.support.server import Table
from tests.test_analysis import blunder, played

GESTURES = {"splendor": test_splendor.gestures, "citadels": test_citadels.gestures}


def table_of(server, page):
    page.locator(".screen").wait_for()
    table = Table(server, {"id": page.url.split("/")[-1], "invite": "", "host_token": ""})
    (token,) = page.evaluate(f"JSON.parse(localStorage['regalia.table.{table.id}']).tokens")
    table.tokens[server.get(table.path, token)["seat"]] = token
    return table


def is_no_wider_than_the_screen(page):
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")


@pytest.mark.parametrize(("game", "locale"), [("splendor", "fa"), ("citadels", "he")])
def test_the_rules_lead_to_a_short_guided_game(server, devices, game, locale):
    page = devices.open(f"/learn/{game}", locale=locale)
    page.locator("h2").first.wait_for()
    assert is_no_wider_than_the_screen(page)
    tap(page.locator(".primary"))
    table, tips, decisions = table_of(server, page), [], 0
    while not (state := table.await_turn(0))["is_over"]:
        shown_version(page, state["version"])
        page.locator("section.isActive" if tips else "[data-tip]").wait_for()
        while (tip := page.locator("[data-tip]")).count():
            tips.append(tip.get_attribute("data-tip"))
            tap(page.locator("dialog .primary"))
        GESTURES[game](page, state, test_splendor.greedy(state))
        table.state(since=state["version"], wait=20)
        page.locator(".screen:not([aria-busy=true])").wait_for()
        decisions += 1
    assert len(tips) == len(set(tips)) >= 4
    assert decisions < 40


def test_a_file_is_opened_reviewed_and_tried_again_with_a_hint(server, devices):
    page = devices.open(size=DESKTOP)
    saved = {
        "name": "game.txt",
        "mimeType": "text/plain",
        "buffer": blunder().record().encode("utf-16"),
    }
    page.get_by_label("Open a saved game").set_input_files(saved)
    press(page.get_by_role("button", name="Review this game"))
    press(page.locator("[data-costly]"))
    expect(page.locator('[data-card="8"][data-pointed]')).to_be_visible()
    expect(page.get_by_text("It wins by force.")).to_be_visible()
    check_accessible(page)
    press(page.get_by_role("button", name="Try again from here"))
    press(page.get_by_role("button", name="Hint"))
    expect(page.locator("[data-advice]")).to_have_attribute("data-advice", "buy 8")


def test_a_link_opens_its_move_and_seat_and_the_arrows_follow_the_text(server, devices):
    study = server.post("/studies", record=played("citadels", 12).record())["id"]
    page = devices.open(f"/replay/{study}#move=5&seat=2", locale="he")
    expect(page.locator("[data-frame]")).to_have_attribute("data-frame", "5")
    expect(page.locator(".suspects")).to_have_count(3)
    page.keyboard.press("ArrowLeft")
    back, forward = (page.locator(f".controls .{icon}") for icon in ("back", "next"))
    assert forward.bounding_box()["x"] < back.bounding_box()["x"]
    tap(forward)
    page.locator("select").select_option("all")
    expect(page.locator(".suspects")).to_have_count(0)
    assert page.url.endswith("#move=7&seat=all")
    assert is_no_wider_than_the_screen(page)
    check_accessible(page)


def test_a_puzzle_is_failed_then_solved_and_remembered(devices):
    puzzle = next(own for own in puzzles.shipped("splendor") if own["solution"].startswith("take"))
    page, moves = devices.open(f"/puzzles/splendor/{puzzle['id']}"), []
    wrong = next(m for m in puzzles.attempt(puzzle, [])["legal_moves"] if m != puzzle["solution"])
    test_splendor.gestures(page, None, wrong)
    tap(page.get_by_role("button", name="Try again"))
    page.locator("[data-status=playing]").wait_for()
    while (state := puzzles.attempt(puzzle, moves))["status"] == "playing":
        game = regalia.from_view(state["view"])
        move = regalia.bot("master", nodes=1).choose(game)
        with page.expect_response("**/api/puzzles/splendor/*") as answer:
            test_splendor.gestures(page, state | {"seat": game.to_move}, move)
        moves = answer.value.request.post_data_json["moves"]
        page.locator("section.isActive, [data-status=solved]").wait_for()
    expect(page.get_by_text("Solved!")).to_be_visible()
    page.goto(page.url.rpartition("/")[0])
    expect(page.locator("a.primary")).to_have_count(1)
    check_accessible(page)


def test_the_companion_follows_a_real_table_through_a_hidden_card(devices):
    page = devices.open("/companion/splendor")
    page.get_by_label("Your place").select_option("2")
    tap(page.get_by_role("button", name="Start the game"))
    entered = iter(range(1, 99))

    def settled(count=1):
        last = [next(entered) for _ in range(count)][-1]
        page.locator(f'[data-entered="{last}"][aria-busy=false]').wait_for()

    def pick(move, bonus=None):
        if bonus:
            tap(page.locator(f"[data-bonus={bonus}]"))
        tap(page.locator(f'[data-pick="{move}"]'))
        settled()

    for card in (1, 2, 3, 4, 41, 42, 43, 44, 71, 72, 73, 74):
        pick(f"deal {card}")
    for noble in (1, 2, 3):
        pick(f"deal noble {noble}")
    test_splendor.gestures(page, None, "reserve deck 1")
    settled(2)
    tap(page.get_by_role("button", name="Hint"))
    expect(page.locator("[data-pointed]").first).to_be_visible()
    check_accessible(page)
    for move in ("take white blue green", "take red red", "take white blue green"):
        test_splendor.gestures(page, None, move)
        settled()
    page.reload()
    tap(page.get_by_role("button", name="Buys a hidden card"))
    pick("buy 17")
    tap(page.get_by_role("button", name="Review"))
    expect(page.locator("[data-frame]")).to_have_text("0/5")


@pytest.mark.parametrize("game", GESTURES)
def test_the_strategy_page_shows_its_figures_with_intervals_and_its_command(devices, game):
    page = devices.open(f"/strategy/{game}", locale="fa")
    expect(page.locator("code")).to_contain_text(f"regalia survey {game}")
    assert page.locator("td .soft").count() >= 8
    assert is_no_wider_than_the_screen(page)
    check_accessible(page)
