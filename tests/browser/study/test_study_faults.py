"""On the pages for study, whichever request goes wrong, and with a reload then, nothing is lost."""

import pytest
from playwright.sync_api import expect

from regalia.analysis import puzzles, shipped
from regalia.analysis.study_file import tree_of
from tests.analysis.real_table import Person
from tests.analysis.test_analysis import played
from tests.browser.devices import DESKTOP, check_accessible
from tests.browser.faults import each_request_going_wrong
from tests.browser.gestures import splendor
from tests.browser.hands import tap
from tests.browser.study.test_board import button, settled, stored_moves
from tests.server.study.test_boards import lost_table
from tests.server.study.test_own_moves import learn
from tests.support.thorough import thorough

NO_ENGINE = {"board-engine": False}


def at_version(page, version):
    return page.locator(f'.screen[data-version="{version}"][aria-busy=false]')


def test_a_move_a_comment_and_keeping_the_board(server, devices):
    upload = server.post("/studies", record=played("splendor", 0).record())["id"]
    for trial in each_request_going_wrong(only="(POST|PUT) /api/boards"):
        guest, entered = server.post("/guests"), []
        page = devices.open(f"/board/{upload}", size=DESKTOP, stored={"guest": guest} | NO_ENGINE)
        settled(page, 15)
        with trial.watching(page):
            splendor(page, None, "take red red")
            trial.wait_for(at_version(page, 16))
            page.get_by_label("Comment on this move").fill("Rubies")
            entered.append("Rubies")
            tap(button(page, "Table menu"))
            tap(button(page, "Keep as mine"))
            trial.wait_for(page.locator("[data-kept=true]"))
            page.get_by_label("The study’s title").fill("Openings")
            entered.append("Openings")
            trial.wait_for(page.locator("[data-kept=true]"))
        settled(page, 16)
        if entered:
            tap(button(page, "Table menu"))
            page.locator("[data-kept=true]").wait_for()
            (kept,) = server.get("/boards", guest=guest["token"])["boards"]
            last = server.get(f"/boards/{kept['id']}")["tree"]["nodes"][-1]
            assert [last["move"], last["comment"], kept["title"]] == [
                "take red red",
                *[*entered, ""][:2],
            ]
            assert kept["id"] in page.url


def test_a_failed_save_says_so_and_is_made_later(server, devices):
    guest = server.post("/guests")
    study = server.post("/boards", guest=guest["token"], tree=tree_of(played("splendor", 0)))["id"]
    page = devices.open(f"/board/{study}", size=DESKTOP, stored={"guest": guest} | NO_ENGINE)
    settled(page, 15)
    page.route("**/api/boards/*", lambda route: route.abort())
    page.get_by_label("Comment on this move").fill("Mine")
    expect(page.locator("[data-unsaved]")).to_contain_text("will keep trying")
    # A move that gets no answer waits for the player's word, and a cancelled one is never played.
    splendor(page, None, "take red red")
    page.get_by_text("No answer came").wait_for()
    check_accessible(page)
    tap(page.locator("dialog").get_by_role("button", name="Cancel"))
    page.unroute("**/api/boards/*")
    expect(page.locator("[data-unsaved]")).to_have_count(0)
    assert server.get(f"/boards/{study}")["tree"]["comment"] == "Mine"
    page.reload()
    settled(page, 15)
    expect(page.locator("[data-node]")).to_have_count(0)


def test_an_entry_in_the_companion(devices):
    entered = {"players": 2, "seat": 0, "moves": ["deal 1"]}
    for trial in each_request_going_wrong(only="companion"):
        page = devices.open("/companion/splendor", stored={"companion": entered})
        settled(page, 1)
        with trial.watching(page):
            tap(page.locator('[data-pick="deal 2"]'))
            trial.wait_for(at_version(page, 2))
        settled(page, 2)
        assert stored_moves(page, "companion") == ["deal 1", "deal 2"]


@pytest.mark.thorough
def test_a_move_in_a_puzzle(devices):
    puzzle = next(
        each for each in shipped.puzzles("splendor").values() if each["solution"].startswith("take")
    )
    state = puzzles.attempt(puzzle, [])
    for trial in each_request_going_wrong(only="POST /api/puzzles"):
        page = devices.open(f"/puzzles/splendor/{puzzle['id']}")
        settled(page, 0)
        with trial.watching(page):
            splendor(page, state | {"seat": state["view"]["seat"]}, puzzle["solution"])
            trial.wait_for(at_version(page, 1))
        settled(page, 1)
        expect(page.locator("[data-status=playing]")).to_be_visible()


def test_an_answer_in_practice_counts_once(server, devices):
    for trial in each_request_going_wrong(only="POST /api/practice"):
        guest = server.post("/guests")
        learn(server, guest, lost_table(server, guest).id, 1)
        page = devices.open("/practice", stored={"guest": guest})
        settled(page, 0)
        with trial.watching(page):
            splendor(page, None, "buy 8")
            trial.wait_for(page.locator("[data-status=right]"))
        expect(page.locator("[data-status=right]")).to_be_visible()
        progress = server.get("/practice", guest=guest["token"])
        days = (progress["next_due_at"] - server.get("/health")["now"]) / 86_400_000
        assert (progress["due"], round(days)) == (0, 3)


@thorough
def test_a_reviewed_game_counts_once(server, devices):
    for trial in each_request_going_wrong(only="review|practice"):
        guest = server.post("/guests")
        address = f"/replay/{lost_table(server, guest).id}"
        page = devices.open(address, size=DESKTOP, stored={"guest": guest})
        settled(page, 0)

        def progress(guest=guest):
            return server.get("/practice", guest=guest["token"])

        with trial.watching(page):
            tap(button(page, "Review this game"))
            trial.wait_for(lambda: progress()["reviewed"])
        learning = page.get_by_role("button", name="Learn from my mistakes")
        learning.or_(button(page, "Review this game")).wait_for()
        if "review=" not in page.url:
            tap(button(page, "Review this game"))
        tap(learning)
        page.locator("[data-status=playing]").wait_for()
        assert (len(progress()["reviewed"]), progress()["due"]) == (1, 1)


@thorough
def test_the_review_of_a_real_table_of_citadels(devices):
    moves = Person(played("citadels", 9, players=4), 1).enter_all()[:9]
    stored, reviews = {"companion-citadels": {"players": 4, "seat": 1, "moves": moves}}, set()

    def review(page):
        settled(page, len(moves))
        tap(button(page, "Table menu"))
        tap(page.locator("dialog").get_by_role("button", name="Review"))
        return page.locator("dialog:not(:has(progress)) [data-reviewed]")

    for trial in each_request_going_wrong(only="companion/review"):
        page = devices.open("/companion/citadels", stored=stored)
        settled(page, len(moves))
        with trial.watching(page):
            trial.wait_for(review(page))
        (lines := review(page)).first.wait_for()
        reviews.add(tuple(lines.all_inner_texts()))
    assert len(reviews) == 1
