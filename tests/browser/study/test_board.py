"""The analysis board, the editor, practice, the draft trainer, and mending a companion."""

import re

import pytest
from playwright.sync_api import expect

from regalia.analysis import puzzles, shipped
from regalia.analysis.study_file import tree_of
from tests.analysis.real_table import Person
from tests.analysis.test_analysis import blunder, played
from tests.browser.devices import DESKTOP, PHONE, check_accessible, check_fits, shown_version
from tests.browser.gestures import GESTURES, piece, splendor
from tests.browser.hands import tap
from tests.support.stored import plant
from tests.support.thorough import thorough, variation


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def settled(page, version):
    page.locator(f'.screen[data-version="{version}"][aria-busy=false]').wait_for()


def stored_moves(page, key):
    return page.evaluate(f"JSON.parse(localStorage['regalia.{key}']).moves")


def test_a_variation_is_played_commented_kept_and_opened_from_its_link_and_file(server, devices):
    study = server.post("/studies", record=played("splendor", 2).record())["id"]
    page = devices.open(f"/replay/{study}")
    tap(button(page, "Analyse on the board"))
    page.locator(".pointed[data-chance]").first.wait_for()
    check_fits(page)
    check_accessible(page)
    splendor(page, None, "reserve deck 3")
    settled(page, 17)
    tap(button(page, "Analysis"))
    page.get_by_label("Comment on this move").fill("<b>Bold</b>")
    check_accessible(page)
    page.reload()
    tap(button(page, "Table menu"))
    tap(button(page, "Keep as mine"))
    page.locator("[data-kept=true]").wait_for()
    with page.expect_download() as download:
        tap(button(page, "Save the study as a file"))
    friend = devices.open(page.url, size=DESKTOP)
    expect(friend.locator(".variation [aria-current=true]")).to_have_attribute(
        "data-node", "reserve deck 3"
    )
    friend.goto(server.url + "/board/splendor")
    friend.locator("input[type=file]").set_input_files(download.value.path())
    expect(friend.locator(".variation .comment")).to_have_text("<b>Bold</b>")


@thorough
def test_deals_are_chosen_or_drawn_and_the_analysis_deepens(devices):
    page = devices.open("/board/citadels", locale="he")
    tap(page.locator("section .button").nth(-2))
    tap(page.locator('[data-pick="deal palace"]'))
    settled(page, 1)
    tap(page.locator(".dealing .button").nth(1))
    page.locator('[data-nodes="2000"], [data-nodes="10000"]').wait_for()
    expect(page.locator('.hand [data-piece="district:palace"]').first).to_be_visible()
    check_fits(page)
    tap(page.locator("[data-best]").first)
    settled(page, 10)


def test_a_link_holds_and_a_reader_who_tried_a_move_sees_what_the_author_adds(server, devices):
    author, tree = server.post("/guests")["token"], tree_of(played("splendor", 0))
    tree["comment"], last = "How to begin", len(tree["nodes"]) - 1

    def add(parent, move, seat, comment=""):
        tree["nodes"].append({"parent": parent, "move": move, "seat": seat, "comment": comment})

    add(last, "reserve deck 1", 0, "A gamble")
    (game := played("splendor", 0)).play("reserve deck 1")
    add(last + 1, game.history[-1], -1)
    add(last + 2, "take red red", 1)
    study = server.post("/boards", guest=author, tree=tree)["id"]
    page = devices.open(f"/board/{study}", size=DESKTOP, stored={"board-engine": False})
    expect(page.locator("[data-comments]")).to_have_text("How to begin")
    tap(button(page, "Next move"))
    expect(page.locator("[data-comments]")).to_have_text("A gamble")
    splendor(page, None, "take blue blue")
    settled(page, last + 4)
    tap(page.locator('[data-node="take red red"]'))
    expect(page.locator(".moves [aria-current=true]")).to_have_attribute(
        "data-node", "take red red"
    )
    assert page.locator(".moves").bounding_box()["height"] > 400
    check_fits(page)
    add(last, "take green green", 0, "Or this")
    server.call("PUT", f"/boards/{study}", guest=author, tree=tree, version=1).raise_for_status()
    page.reload()
    expect(page.locator(".moves [aria-current=true]")).to_have_attribute(
        "data-node", "take red red"
    )
    expect(page.locator(".variation .comment")).to_have_text("Or this")
    expect(page.locator('[data-node="take blue blue"]')).to_be_visible()


@thorough
def test_two_devices_that_change_one_study_lose_nothing(server, devices):
    guest, start = (
        server.post("/guests"),
        server.post("/boards/start", position=played("splendor", 0).position()),
    )
    study = server.post("/boards", guest=guest["token"], tree=start)["id"]
    one, other = (
        devices.open(f"/board/{study}", size=DESKTOP, stored={"guest": guest}) for _ in "ab"
    )
    settled(other, 0)
    with one.expect_response(lambda answer: answer.request.method == "PUT"):
        splendor(one, None, "take red red")
    splendor(other, None, "take blue blue")
    expect(other.locator("[data-node]")).to_have_count(2)
    tap(button(other, "Table menu"))
    other.locator("[data-kept=true]").wait_for()
    moves = [node["move"] for node in server.get(f"/boards/{study}")["tree"]["nodes"]]
    assert moves == ["take red red", "take blue blue"]


@thorough
def test_the_editor_names_what_is_impossible_and_leads_to_the_board(devices):
    page = devices.open("/editor/splendor")
    page.locator("[data-sound=true]").wait_for()
    less, more = page.get_by_role("group", name="ruby").first.locator("button").all()
    for _ in range(5):
        more.click()
    expect(page.locator("[data-sound]")).to_contain_text(
        re.compile("Player .*A.*ruby.*the game has .4")
    )
    less.click()
    page.locator("[data-editing='1'] .add").first.click()
    card = (pick := page.locator("[data-pick]").first).get_attribute("data-pick").split()[-1]
    tap(pick)
    check_accessible(page)
    with page.expect_response("**/api/boards/scene") as scene:
        button(page, "Analyse").click()
    players = scene.value.json()["position"]["players"]
    assert (players[0]["tokens"]["red"], players[1]["cards"]) == (4, [int(card)])
    page.locator("[data-best]").first.wait_for()


@thorough
def test_the_editor_of_citadels_sets_up_a_turn(devices):
    page = devices.open("/editor/citadels")
    page.get_by_label("Next comes").select_option("4")
    page.locator("[data-editing='1'] [data-edit=bishop]").click()
    tap(page.locator('[data-pick="king"]'))
    expect(page.locator("[data-sound]")).to_contain_text("is in two places")
    page.locator("[data-editing='0'] [data-edit=king]").click()
    tap(page.locator('[data-pick="thief"]'))
    button(page, "Analyse").click()
    page.locator('.screen[data-seat="1"] [data-best]').first.wait_for()


def test_my_mistakes_come_first_and_are_practised(server, devices):
    guest = server.post("/guests", name="Dana")
    table = plant(server, blunder(), guests=[None, guest["id"]])
    table.do("resign", 1)
    page = devices.open(f"/replay/{table.id}#move=1", stored={"guest": guest})
    expect(page.locator("[data-result]")).to_contain_text("resigned")
    for name in ("Review", "Review this game"):
        tap(button(page, name))
    expect(page.get_by_label("Mistakes of")).to_have_value("1")
    tap(page.get_by_role("button", name="Learn from my mistakes"))
    splendor(page, None, "reserve deck 1")
    page.locator("[data-status=wrong]").wait_for()
    tap(button(page, "Try again"))
    page.locator("[data-status=playing]").wait_for()
    splendor(page, None, "buy 8")
    page.locator("[data-status=right]").wait_for()
    check_fits(page)
    tap(page.locator("[data-next]"))
    expect(page.locator("[data-practised]")).to_contain_text(re.compile("first try: .0"))
    tap(page.get_by_role("link", name="My progress"))
    expect(page.locator("[data-kind=finishing]")).to_be_visible()
    check_accessible(page)


@thorough
def test_trying_again_keeps_the_seat_and_the_opponent(server, devices):
    study = server.post("/studies", record=blunder().record(["level-3", "Dana"]))["id"]
    page = devices.open(f"/replay/{study}#move=0&review=")
    tap(button(page, "Try again"))
    page.wait_for_url("**/t/*")
    seats = server.get("/tables/" + page.url.rpartition("/")[2])["seats"]
    assert [own["bot"] for own in seats] == ["level-3", None]


@pytest.mark.parametrize(("name", "locale"), [("citadels", "en"), variation("splendor", "fa")])
def test_a_wrong_move_is_refuted_and_a_shown_solution_is_not_solved(devices, name, locale):
    puzzle = next(iter(shipped.puzzles(name).values()))
    page, state = (
        devices.open(f"/puzzles/{name}/{puzzle['id']}", locale=locale),
        puzzles.attempt(puzzle, []),
    )
    seat = {"seat": state["view"]["seat"]}
    wrong = next(move for move in state["legal_moves"][::-1] if move != puzzle["solution"])
    GESTURES[name](page, state | seat, wrong)
    page.locator("[data-refutation]").wait_for()
    check_fits(page)
    with page.expect_response("**/api/puzzles/*/*"):
        tap(page.locator("header button:has(.hint)"))
    while state["status"] == "playing":
        page.locator("[aria-busy=false] .isActive").wait_for()
        with page.expect_response("**/api/puzzles/*/*") as answer:
            GESTURES[name](page, state | seat, state["next_move"])
        state = answer.value.json()
    page.locator("[data-status=solved]").wait_for()
    assert page.evaluate(f"localStorage['regalia.solved.{name}']") is None


@pytest.mark.parametrize(("locale", "size"), [variation("fa", PHONE), ("en", DESKTOP)])
@pytest.mark.thorough
def test_the_draft_trainer_shows_the_mix_and_the_guess_after_a_pick(devices, locale, size):
    page = devices.open("/draft/citadels", locale=locale, size=size)
    tap(page.locator(".offers .piece").first)
    expect(page.locator("[data-guess]")).to_have_count(0)
    tap(page.locator(".dock .confirm"))
    expect(page.locator("[data-guess]")).to_have_count(3)
    check_accessible(page)
    link = page.url
    page.route("**/api/draft", lambda route: route.abort(), times=1)
    tap(page.locator("[data-next]").last)
    tap(page.locator("dialog:has([role=alert]) .primary"))
    page.wait_for_url(lambda url: url != link)
    check_fits(page)


def test_a_slip_in_the_set_up_is_mended_in_place_and_a_short_take_is_accepted(devices):
    deals = [f"deal {card}" for card in (1, 2, 3, 4, 41, 42, 43, 44, 71, 72, 73, 74)]
    moves = [*deals, *(f"deal noble {noble}" for noble in (1, 2, 3)), "reserve 2", "deal 9"]
    page = devices.open(
        "/companion/splendor", stored={"companion": {"players": 2, "seat": 0, "moves": moves}}
    )
    splendor(page, None, "take red")
    settled(page, 18)
    tap(button(page, "Type and mend entries"))
    tap(page.locator('[data-entry="1"]'))
    page.locator("[data-mending]").wait_for()
    tap(page.locator('[data-pick="deal 5"]'))
    expect(piece(page, "card:5").first).to_be_visible()
    expect(page.locator("[data-mending]")).to_have_count(0)
    mended = [{"deal 2": "deal 5", "reserve 2": "reserve 5"}.get(move, move) for move in moves]
    assert stored_moves(page, "companion") == [*mended, "take red"]
    # A take brings no new card, so the entry after it no longer fits.
    tap(button(page, "Type and mend entries"))
    tap(page.locator('[data-entry="15"]'))
    page.locator('[data-mending="15"]').wait_for()
    splendor(page, None, "take blue blue")
    expect(page.locator('[data-mending="16"]')).to_contain_text("no longer fits")
    check_fits(page)
    tap(button(page, "Remove"))
    settled(page, 17)
    assert stored_moves(page, "companion")[15:] == ["take blue blue", "take red"]


def enter(page, server, entries, entry):
    """As a player would, by whatever the page asks for now."""
    record = "\n".join(["regalia record 1", "game: citadels", "players: 4", *entries])
    state = server.post("/companion", record=record, seat=1, observed=True)
    kind, *names = entry.split()
    if not state["question"]:
        return GESTURES["citadels"](page, state | {"seat": 1}, entry)
    if kind in ("pack", "hand"):
        for name in names:
            pick(page, name)
        return tap(page.locator("[data-done]"))
    if (verb := page.locator(f'[data-verb="{kind}"]')).count():
        tap(verb)
    return pick(page, entry)


def pick(page, entry):
    wanted = page.locator(f'[data-pick="{entry}"]')
    for colour in page.locator("[data-colour]").all():
        if not wanted.count():
            tap(colour)
    tap(wanted)


@pytest.mark.parametrize("count", [9, variation(90)])
@pytest.mark.thorough
def test_the_companion_follows_citadels_from_what_one_seat_sees(server, devices, count):
    game = played("citadels", count, players=4)
    entries = Person(game, 1).enter_all()[:count]
    page = devices.open("/companion/citadels")
    page.get_by_label("Your place").select_option("2")
    tap(button(page, "Start the game"))
    shown_version(page, 0)
    while (done := len(made := stored_moves(page, "companion-citadels"))) < len(entries):
        settled(page, done)
        enter(page, server, made, entries[done])
        page.locator(f'.screen:not([data-version="{done}"])').wait_for()
    check_fits(page)
    check_accessible(page)
    tap(button(page, "Table menu"))
    tap(page.locator("dialog").get_by_role("button", name="Review"))
    page.locator("[data-reviewed]").first.wait_for()
    page.locator("dialog progress").wait_for(state="detached")
    reviewed = page.locator("[data-reviewed]").all_inner_texts()
    check_kept_with_its_review(page, made, reviewed)


def check_kept_with_its_review(page, entries, reviewed):
    """A new game leaves this one among the earlier games, and its file opens too."""

    def start_anew():
        tap(button(page, "Start a new game"))
        tap(page.locator("dialog .primary"))
        button(page, "Start the game").wait_for()

    page.route("**/api/companion/review", lambda route: route.abort())
    page.reload()
    tap(button(page, "Table menu"))
    with page.expect_download() as download:
        tap(button(page, "Save the game as a file"))
    start_anew()
    check_accessible(page)
    tap(page.locator('a[href*="#game="]'))
    settled(page, len(entries))
    tap(button(page, "Table menu"))
    tap(page.locator("dialog").get_by_role("button", name="Review"))
    expect(page.locator("[data-reviewed]")).to_have_text(reviewed, use_inner_text=True)
    page.keyboard.press("Escape")
    tap(button(page, "Table menu"))
    start_anew()
    page.locator("input[type=file]").set_input_files(download.value.path())
    settled(page, len(entries))
    assert stored_moves(page, "companion-citadels") == entries
