"""The home page, the first game, the ladder and the set-up."""

import pytest
from playwright.sync_api import expect

import regalia
from regalia.bots import levels
from tests.browser.devices import SMALL_PHONE, check_accessible, check_fits
from tests.browser.gestures import GESTURES, greedy, splendor
from tests.browser.hands import tap
from tests.browser.way_in import first_game, open_tab, play_now, unfold
from tests.support.club import player


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def state_at(server, page):
    """The table that the page has just opened, as its seat sees it."""
    page.locator(".screen[data-seat]").wait_for()
    table = page.url.rpartition("/")[2]
    (token,) = page.evaluate(f"JSON.parse(localStorage['regalia.table.{table}']).tokens")
    return server.get(f"/tables/{table}", token)


def bots_at(state):
    return [seat["bot"] for seat in state["seats"] if seat["bot"]]


def read_tips(page):
    read = []
    while (tip := page.locator("[data-tip]")).count():
        read.append(tip.get_attribute("data-tip"))
        check_fits(page)
        tip.get_by_role("button").evaluate("(button) => button.click()")
    return read


def test_a_first_game_teaches_each_rule_once_and_keeps_its_hints(server, devices):
    page = devices.open(size=SMALL_PHONE)
    expect(page.locator("main .primary")).to_have_count(1)
    tap(first_game(page, "splendor"))
    state = state_at(server, page)
    assert (bots_at(state), state["rated"], state["to_move"]) == (["level-1"], True, state["seat"])
    page.locator("[data-tip]").wait_for()
    assert read_tips(page) == ["goal", "cost", "take"]
    splendor(page, None, "reserve deck 1")
    page.locator("[data-tip=gold]").wait_for()
    page.reload()
    page.locator("[data-tip=gold]").wait_for()
    tap(button(page, "Hint"))
    expect(page.get_by_role("dialog")).to_contain_text("it will not be rated")
    tap(button(page.get_by_role("dialog"), "Hint"))
    page.locator("[data-advice]").wait_for()
    assert state_at(server, page)["result"] is None
    tap(page.get_by_role("link", name="Regalia"))
    tap(page.get_by_role("link", name="Go on with the game"))
    tap(button(page, "Table menu"))
    page.get_by_label("Explain each rule").uncheck()
    expect(page.locator("[data-tip]")).to_have_count(0)


def win_against(server, winner, bot):
    """Plays rated games of Splendor until one is won."""
    strong = regalia.bot("hard", seed=1)
    for _ in range(8):
        table = server.table(["human", bot], guests=[winner.token])
        while not (state := table.await_turn(0))["is_over"]:
            table.play(strong.choose(regalia.from_view(state["view"], seed=1)))
        if state["result"]["winners"] == [0]:
            return table
    raise AssertionError(f"{bot} was never beaten")


def test_a_win_is_recorded_rated_and_leads_to_the_next_rival(server, devices):
    dana = player(server)
    table = win_against(server, dana, "level-1")
    seat = {f"table.{table.id}": {"tokens": [table.tokens[0]]}}
    page = devices.open_as(dana, f"/t/{table.id}", stored=seat, size=SMALL_PHONE)
    expect(page.locator("[data-next-rival=level-2] button")).to_be_in_viewport()
    expect(page.get_by_role("dialog")).to_contain_text("You have beaten the")

    # Another browser knows only who the player is.
    page = devices.open_as(dana, "/", size=SMALL_PHONE)
    expect(page.locator("h1")).to_have_text("Weaver")
    open_tab(page, "me")
    tap(page.get_by_role("link", name="My progress"))
    page.get_by_role("heading", name="My progress").wait_for()
    (rating,) = dana.get("/me")["ratings"]
    expect(page.locator("[data-rating] b")).to_have_text(str(rating["rating"]))
    tap(page.locator("a[href='rivals/splendor']"))
    expect(page.locator("li.isBeaten strong")).to_have_text(["Apprentice"])
    check_accessible(page)
    open_tab(page, "./")
    tap(play_now(page))
    state = state_at(server, page)
    assert (bots_at(state), state["rated"]) == (["level-2"], True)


def test_whoever_comes_back_on_another_day_is_offered_its_deal(server, devices):
    dana = player(server)
    table = server.table(["human", "level-1"], guests=[dana.token])
    table.do("resign", 0)
    tomorrow = "const now = Date.now() + 9e7; Date = class extends Date { constructor(at = now) { super(at) } }"
    page = devices.open_as(dana, "/", prepare=lambda page: page.add_init_script(tomorrow))
    tap(page.get_by_role("link", name="Play today’s deal"))
    expect(page.locator("h1")).to_contain_text("daily deal")


def test_the_set_up_shows_few_choices_and_remembers_the_last_table(server, devices):
    page = devices.open("/new/splendor", size=SMALL_PHONE)
    expect(button(page, "Start the game")).to_be_in_viewport()
    expect(page.get_by_label("Points to win")).to_be_hidden()
    tap(button(page, "3"))
    page.get_by_role("slider").fill("4")
    unfold(page)
    page.get_by_label("Points to win").fill("12")
    page.get_by_label("Clock").select_option(index=1)
    tables = []
    for _ in range(2):
        tap(button(page, "Start the game"))
        state = state_at(server, page)
        tables.append(state["id"])
        chosen = bots_at(state), state["options"]["target"], state["clock"]["seconds"]
        assert chosen == (["level-5"] * 2, 12, 300)
        page.goto(f"{server.url}/new/splendor")
    assert len(set(tables)) == 2
    tap(button(page, "Match me"))
    expect(page.get_by_role("slider")).to_have_value("0")


MUST_TEACH = {
    "splendor": {"goal", "cost", "take", "buy", "bonus", "help"},
    "splendor-duel": {"goal", "cost", "take", "buy", "bonus", "replenish", "help"},
    "citadels": {"goal", "pick", "calling", "gather", "build", "crown"},
}


@pytest.mark.thorough
@pytest.mark.parametrize("locale", ["en", "fa", "he"])
@pytest.mark.parametrize("game", GESTURES)
def test_a_whole_first_game_fits_a_small_phone(server, devices, game, locale):
    page, taught = devices.open(size=SMALL_PHONE, locale=locale), []
    tap(first_game(page, game))
    page.locator("[data-tip]").wait_for()
    while not (state := state_at(server, page))["is_over"]:
        if not state["legal_moves"]:
            page.wait_for_timeout(100)
            continue
        shown = f'[data-version="{state["version"]}"]'
        page.locator(f".screen{shown} .dock.isActive").wait_for()
        taught += read_tips(page)
        GESTURES[game](page, state, greedy(state))
        page.locator(f".screen[aria-busy=false]:not({shown})").wait_for()
    has_ladder = levels.ladder(game)
    page.locator("[data-next-rival]" if has_ladder else "dialog table").wait_for()
    assert len(taught) == len(set(taught))
    assert set(taught) >= MUST_TEACH[game]
