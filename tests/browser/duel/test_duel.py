"""Duel's gestures, on the board of `tests/duel/tables.py`."""

import pytest
from playwright.sync_api import expect

from tests.browser.devices import (
    DESKTOP,
    SMALL_PHONE,
    check_accessible,
    check_fits,
    shown_version,
)
from tests.browser.gestures import button, duel, piece, said, words
from tests.browser.hands import aim, press, tap
from tests.browser.way_in import set_up
from tests.duel import tables
from tests.support.club import player
from tests.support.games import play
from tests.support.stored import plant
from tests.support.thorough import thorough, variation

LONG_PRESS_MS = 450


def sit(server, devices, game, size=SMALL_PHONE, **look):
    table = plant(server, game)
    page = devices.sit(table, 0, size=size, **look)
    page.locator(".dock.isActive").wait_for()
    return table, page


def cell(page, name):
    return piece(page, f"cell:{name}")


def chosen(page):
    pressed = page.locator(".cell[aria-pressed=true]")
    return sorted(pressed.evaluate_all("(all) => all.map((one) => one.dataset.piece.slice(5))"))


def drag(page, *cells):
    """Draws a finger straight from cell to cell, for longer than a long press."""
    spots = [aim(cell(page, name)) for name in cells]
    screen = page.context.new_cdp_session(page)
    for kind, (x, y) in zip(["touchStart"] + ["touchMove"] * len(spots), spots, strict=False):
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
    page.wait_for_timeout(LONG_PRESS_MS + 100)
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def confirm(table, page, move, use=tap):
    """The view once the page has shown what the button did."""
    version = table.state()["version"]
    use(button(page, move))
    page.locator(f'.screen[aria-busy=false]:not([data-version="{version}"])').wait_for()
    return table.state(0)["view"]


def test_a_line_is_chosen_by_dragging_or_by_its_ends_and_warns_of_a_privilege(server, devices):
    table, page = sit(server, devices, tables.table())
    drag(page, "a1", "b1", "b2", "c3", "d5")
    expect(button(page, "take a1 b2 c3")).to_be_visible()
    expect(page.locator(".loupe, .gives, .dock .warning")).to_have_count(0)

    for name in ("e5", "c3", "a3"):
        tap(cell(page, name))
    expect(words(page)).to_contain_text("Gold breaks a line")
    assert chosen(page) == ["a3"]

    for name in ("e5", "c1", "a1"):
        tap(cell(page, name))
    expect(words(page)).to_contain_text("Your rival gains a privilege")
    expect(page.locator(".gives")).to_be_visible()
    check_fits(page)
    view = confirm(table, page, "take a1 b1 c1")
    assert (view["board"][0], view["players"][1]["privileges"]) == ("...bg", 1)


def test_a_line_is_chosen_by_the_mouse_and_by_the_keyboard(server, devices):
    table, page = sit(server, devices, tables.table(), DESKTOP)
    page.mouse.move(*aim(cell(page, "d2")))
    page.mouse.down()
    page.mouse.move(*aim(cell(page, "b4")), steps=6)
    page.mouse.up()
    expect(button(page, "take b4 c3 d2")).to_be_visible()
    page.keyboard.press("Escape")
    assert chosen(page) == []

    cell(page, "a1").focus()
    for key in ("Enter", "ArrowDown", "Enter"):
        page.keyboard.press(key)
    expect(cell(page, "a2")).to_be_focused()
    for key in ("ArrowDown", "Enter"):
        page.keyboard.press(key)
    expect(button(page, "take a1 a2 a3")).to_be_focused()
    view = confirm(table, page, "take a1 a2 a3", press)
    assert [row[0] for row in view["board"]] == [*"...g."]


def test_replenishing_shows_its_cells_and_comes_after_privileges(server, devices):
    game = tables.table({"privileges": 2}, {"tokens": {"white": 1, "blue": 1}})
    table, page = sit(server, devices, game)
    tap(button(page, "aim privilege"))
    tap(cell(page, "c3"))
    assert confirm(table, page, "privilege c3")["players"][0]["tokens"]["green"] == 1

    tap(button(page, "aim bag"))
    expect(words(page)).to_contain_text("Your rival gains a privilege. Spend any of yours first.")
    shown = page.locator(".isReplenishing .place").evaluate_all(
        "(all) => Object.fromEntries(all.map((one) => [one.innerText, one.dataset.piece.slice(5)]))"
    )
    assert shown == {"1": "c3", "2": "c4", "3": "d3", "4": "d4"}
    expect(page.get_by_role("img", name=said("d3: empty, number 3 to be filled"))).to_be_visible()
    check_fits(page)
    view = confirm(table, page, "replenish")
    assert "." not in view["board"][2][2:4] + view["board"][3][2:4]
    expect(page.locator('[data-move^="aim"]')).to_have_count(0)


def test_replenishing_past_ten_tokens_asks_for_none_back(server, devices):
    mover = {"privileges": 1, "tokens": {"blue": 4, "green": 4, "red": 2}}
    game = play(tables.table(mover, board=tables.board("wp...")), "privilege b1")
    _, page = sit(server, devices, game)
    tap(button(page, "aim bag"))
    expect(words(page).locator(".warning")).to_have_text("Your rival gains a privilege.")


def test_a_deck_takes_taps_across_forty_pixels(server, devices):
    _, page = sit(server, devices, tables.table())
    x, y = aim(piece(page, "deck:2"))
    found = "([x, y]) => document.elementFromPoint(x, y).closest('[data-piece]')?.dataset.piece"
    assert {page.evaluate(found, [x + side, y]) for side in (-19, 19)} == {"deck:2"}


def test_the_dock_recalls_a_rivals_turn_with_its_extra_turn(server, devices):
    card = next(
        card for card, printed in tables.CARDS.items() if printed["ability"] == "extra_turn"
    )
    table = plant(server, tables.buying(card, board=tables.board("p....")))
    for move in (f"buy {card}", "take a1"):
        table.play(move)
    page = devices.sit(table, 1, size=SMALL_PHONE)
    expect(page.locator(".recap .unseen")).to_contain_text(["bought", said("took 1 pearl")])
    check_fits(page)


def test_a_card_and_its_gold_are_one_gesture(server, devices):
    table, page = sit(server, devices, tables.table(offer=[5]))
    tap(piece(page, "card:5"))
    tap(button(page, "reserve 5"))
    expect(page.locator(".cell.target")).to_have_count(2)
    tap(cell(page, "e4"))
    view = confirm(table, page, "reserve 5")
    assert (view["board"][3], view["players"][0]["reserved"][0]["card"]) == ("gk...", 5)

    devices.move_to(page, plant(server, tables.table(offer=[5], board=tables.board("wb..."))), 0)
    expect(page.locator(".cell")).to_have_count(2)
    tap(piece(page, "deck:2"))
    expect(words(page)).to_contain_text("Reserving needs a gold on the board")


@pytest.mark.parametrize("locale", ["he", variation("fa"), variation("en")])
def test_a_joker_a_royal_and_a_theft_fit_a_small_phone(server, devices, locale):
    rival = {"tokens": {"white": 1, "blue": 1, "green": 1, "red": 1, "pearl": 1}}
    game = tables.buying(26, {"cards": [4, 7, 19]}, rival)
    table, page = sit(server, devices, game, locale=locale)
    for move in ("buy 26", "copy red", "royal 1", "steal pearl"):
        state = table.state(0)
        duel(page, state, move, lambda target: (target.wait_for(), check_fits(page), tap(target)))
        shown_version(page, table.state(since=state["version"], wait=20)["version"])
    own = table.state(0)["view"]["players"][0]
    assert (own["jokers"], own["royals"], own["tokens"]["pearl"]) == ({"26": "red"}, [1], 1)


def test_both_players_progress_is_shown_and_a_winning_card_says_so(server, devices):
    game = tables.buying(20, {"cards": [45, 61, 62]}, {"cards": [4, 30]})
    table, page = sit(server, devices, game)
    for seat, shown in enumerate([["9/20", "2/10", "9/10"], ["3/20", "1/10", "0/10"]]):
        expect(page.locator(f'[data-mat="{seat}"] .meter')).to_have_text(shown)
    tap(piece(page, "card:20"))
    expect(words(page)).to_contain_text("It wins the game!")
    confirm(table, page, "buy 20")
    expect(page.locator("dialog")).to_contain_text(said("You reached 10 points on ruby cards."))
    expect(page.locator("dialog .winner td").nth(1)).to_contain_text("10/10")


def test_the_set_up_and_the_home_page_work_for_a_game_with_no_ladder(server, devices):
    def without_ladders(route):
        answer = route.fetch().json()
        for game in answer["games"]:
            game.update(levels=[], bot_ratings={}, bot_styles={})
        route.fulfill(json=answer)

    page = set_up(
        devices, "splendor-duel", prepare=lambda new: new.route("**/api/games", without_ladders)
    )
    page.locator("select:has(option[value=greedy])").first.select_option("greedy")
    tap(page.locator("main form button.primary"))
    expect(page.locator(".rival .head")).to_contain_text("Scribe")
    resign(page)
    page.goto(server.url)
    expect(page.locator(".hero .caption")).to_have_text(said("Your next rival in Splendor Duel"))


def resign(page):
    tap(page.get_by_role("button", name="Table menu"))
    for _ in range(2):
        tap(page.locator("dialog button.danger"))
    page.get_by_role("button", name="Play again").wait_for()


@thorough
def test_a_tournament_of_duel_is_made_and_its_leaderboard_is_shown(server, devices):
    page = devices.open_as(player(server, "Dana"), "/tournaments/new")
    page.locator("main form input").first.fill("Cup")
    page.get_by_role("combobox", name="Game").select_option(label="Splendor Duel")
    page.get_by_text("Hoarding loses").wait_for(state="attached")
    expect(page.get_by_label("Players at a table")).to_have_count(0)
    tap(page.locator("main form button.primary"))
    page.wait_for_url("**/tournament/*")
    expect(page.locator("main")).to_contain_text("Splendor Duel")
    page.goto(f"{server.url}/leaderboard")
    expect(page.get_by_role("heading", name="Splendor Duel")).to_be_visible()


@thorough
@pytest.mark.parametrize(
    "path", ["/learn/splendor-duel", "/daily/splendor-duel", "/find/splendor-duel"]
)
def test_its_other_pages_are_accessible_and_no_wider_than_a_phone(devices, path):
    page = devices.open(path, size=SMALL_PHONE, locale="fa")
    expect(page.locator("h1")).to_be_visible()
    page.locator(".panel").first.wait_for()
    expect(page.locator("main [role=alert]")).to_have_count(0)
    check_accessible(page)
    assert page.evaluate("document.documentElement.scrollWidth") <= SMALL_PHONE["width"]
