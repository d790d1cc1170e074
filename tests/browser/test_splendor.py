import re

import pytest
from playwright.sync_api import expect

import regalia
from tests.browser.devices import (
    DESKTOP,
    PHONE,
    check_accessible,
    check_fits,
    play_to_the_end,
    press,
    tap,
)
from tests.splendor.tables import bonuses, holding, position, two_nobles_in_reach
from tests.support.stored import plant


def gestures(page, state, move, use=tap):
    def click(selector):
        use(page.locator(selector).first)

    match move.split():
        case ["take", *gems]:
            for gem in gems:
                click(f"[data-bank={gem}]")
        case ["reserve", "deck", level]:
            click(f'[data-deck="{level}"]')
        case ["reserve" | "buy", card]:
            click(f'[data-card="{card}"]')
        case ["noble", noble]:
            click(f'[data-noble="{noble}"]')
        case ["keep", gem]:
            return click(f"[data-keep={gem}]")
        case ["return", _]:
            game = regalia.from_view(state["view"])
            while game.to_move == state["seat"] and game.legal_moves()[0].startswith("return"):
                game.play(returned := regalia.bot("greedy").choose(game))
                click(f"[data-own={returned.split()[1]}]")
            return click("[data-move^=return]")
    return click(f'[data-move="{move}"]:enabled')


def greedy(state):
    return regalia.bot("greedy").choose(regalia.from_view(state["view"]))


def prompt(page):
    return page.get_by_role("region", name="Your move").locator("p")


def said(text):
    """Text as a reader sees it, without the marks that isolate its variables."""
    return re.compile("[\u2068\u2069]*".join(map(re.escape, text)))


@pytest.mark.parametrize(
    ("seats", "look", "use"),
    [
        (
            ["human", "easy", "greedy", "medium"],
            {"size": PHONE, "locale": "fa", "theme": "dark"},
            tap,
        ),
        (["easy", "human"], {"size": DESKTOP, "locale": "en"}, press),
    ],
    ids=["by touch on a phone", "by keyboard on a desktop"],
)
def test_a_whole_game(server, devices, seats, look, use):
    table = server.table(seats)
    page = devices.sit(table, *table.tokens, **look)
    state = play_to_the_end(table, page, gestures, greedy, use)
    expect(page.locator("dialog tbody tr")).to_have_count(len(seats))
    expect(page.locator("dialog .winner")).to_have_count(len(state["result"]["winners"]))
    check_accessible(page)
    check_fits(page)


def test_two_people_share_a_screen_and_a_blind_reserve_stays_covered(server, devices):
    table = server.table(options={"target": 2})
    page = devices.sit(table, 0, 1, locale="he")
    gestures(page, None, "reserve deck 3")
    secret = table.await_turn(1) and table.state(0)["view"]["players"][0]["reserved"][0]["card"]
    expect(page.locator(f'[data-card="{secret}"]')).to_be_visible()
    tap(page.locator(".banner button"))
    expect(page.locator('.screen[data-seat="1"]')).to_be_visible()
    assert f'card-{secret}"' not in page.content()
    assert play_to_the_end(table, page, gestures, greedy)["result"]["reason"] == "finished"


@pytest.mark.parametrize(
    ("locale", "theme", "size"),
    [("en", "light", PHONE), ("fa", "light", DESKTOP), ("he", "dark", PHONE)],
)
def test_a_full_table_fits_the_screen_and_is_accessible(server, devices, locale, theme, size):
    rich = holding(white=2, blue=2, red=3, gold=2) | {
        "reserved": [5, 50, 80],
        "cards": bonuses(red=2),
    }
    table = plant(
        server,
        position(rich, {"reserved": [51], "blind": [51]}, {}, {}, nobles=[1, 2, 3, 4, 5]),
        clock={"seconds": 600},
    )
    page = devices.sit(table, 0, locale=locale, theme=theme, size=size)
    expect(page.locator("html")).to_have_attribute("dir", "ltr" if locale == "en" else "rtl")
    gestures(page, None, "buy 17")
    expect(page.locator("[data-keep=red]")).to_be_visible()
    check_fits(page)
    check_accessible(page)


def test_holding_nine_the_page_warns_and_then_asks_for_exactly_two(server, devices):
    table = plant(server, position(holding(red=4, black=4, gold=1)))
    page = devices.sit(table, 0)
    expect(page.get_by_text("9/10")).to_be_visible()
    for gem in ("white", "blue", "green"):
        tap(page.locator(f"[data-bank={gem}]"))
    expect(prompt(page)).to_contain_text(said("You will have to return 2"))
    tap(page.get_by_role("button", name="Take", exact=True))
    tap(page.locator("[data-own=red]"))
    expect(page.locator("[data-move^=return]")).to_be_disabled()
    tap(page.locator("[data-own=red]"))
    tap(page.locator("[data-move^=return]"))
    assert table.await_turn(1)["view"]["players"][0]["tokens"]["red"] == 2


def test_under_a_strict_limit_the_page_asks_for_what_fits(server, devices):
    table = plant(server, position(holding(red=4, black=4), options={"strict_limit": True}))
    page = devices.sit(table, 0)
    tap(page.locator("[data-bank=white]"))
    expect(prompt(page)).to_contain_text("as many different gems as you have room for")
    tap(page.locator("[data-bank=blue]"))
    tap(page.get_by_role("button", name="Take", exact=True))
    expect(page.get_by_text("10/10")).to_be_visible()


def test_choosing_a_card_clears_the_gems_and_shows_what_is_really_due(server, devices):
    table = plant(server, position({"cards": bonuses(red=2), "tokens": {"red": 1}}))
    page = devices.sit(table, 0)
    tap(page.locator("[data-bank=blue]"))
    tap(page.locator('[data-card="17"].affordable'))
    expect(page.locator("[data-bank][aria-pressed=true]")).to_have_count(0)
    expect(prompt(page)).to_have_text(said("You pay 1 ruby."))
    expect(page.locator('[data-card="41"]')).to_have_accessible_name(
        said("You lack 3 emeralds and 2 onyx")
    )


def test_a_noble_is_chosen_and_an_undo_puts_it_back_once(server, devices):
    page = devices.sit(plant(server, two_nobles_in_reach()), 0)
    gestures(page, None, "buy 17")
    expect(page.locator(".offered")).to_have_count(2)
    gestures(page, None, "noble 5")
    expect(page.locator("[data-noble]")).to_have_count(2)
    tap(page.get_by_role("button", name="Take back"))
    expect(page.locator("[data-noble]")).to_have_count(3)


@pytest.mark.parametrize("locale", ["en", "he"])
def test_a_rivals_purchase_is_pointed_out_and_flies_to_its_place(server, devices, locale):
    table = plant(server, position({}, holding(red=3), to_move=1))
    page = devices.sit(table, 0, pace="slow", locale=locale)
    page.evaluate("""() => {
        const centre = (e) => { const b = e.getBoundingClientRect(); return [b.x + b.width / 2, b.y + b.height / 2]; };
        window.miss = new Promise((report) => new MutationObserver(() => {
            const ghost = document.querySelector('.flying:has([data-spot="card-17"])');
            if (!ghost) return;
            ghost.getAnimations()[0].finish();
            const [[x, y], [u, v]] = [ghost, document.querySelector('[data-spot="bonus-1-green"]')].map(centre);
            report(Math.hypot(x - u, y - v));
        }).observe(document.body, {childList: true}));
    }""")
    replacement = table.play("buy 17")["view"]["market"][0][3]
    assert page.evaluate("window.miss") < 2
    expect(page.locator(f'[data-card="{replacement}"] .new')).to_be_visible()
    expect(page.get_by_role("log")).to_contain_text("P1")
