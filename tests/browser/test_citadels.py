import random

import pytest
from playwright.sync_api import expect

import regalia
from regalia.server.store.queries import log_after
from tests.browser.devices import (
    DESKTOP,
    PHONE,
    check_accessible,
    check_fits,
    play_to_the_end,
    press,
    shown_version,
    take_the_device,
    tap,
)
from tests.browser.test_splendor import greedy, prompt, said
from tests.citadels.tables import EDITIONS, Table, seat
from tests.support.stored import plant, writing

AREAS = {
    "hand": "build,borrow,use framework,use laboratory,use museum,redraw,give,spend",
    "city": "destroy,seize,exchange,use armory,beautify,cede,use necropolis",
    "role": "pick,discard,kill,rob,bewitch,warrant,threaten,sign,offer",
    "offer": "keep,take",
    "seat": "swap,look,spy,crown,tithe,use theater",
    "bar": "income cards",
}


def locate(move, viewer):
    """The move's verb, and the piece that stands for it."""
    for area, verbs in AREAS.items():
        for verb in verbs.split(","):
            if move.startswith(f"{verb} ") and move.split()[1] not in ("coin", "card"):
                words = move.removeprefix(verb).split()
                owner = words.pop(0) if words[0].isdigit() else viewer
                name = " ".join(words)
                where = {"city": f"{owner}:{name}", "seat": owner}.get(area, name)
                return verb, None if area == "bar" else f"{area}:{where}"
    return move, "hand:thieves-den" if move == "use thieves-den" else None


def gestures(page, state, move, use=tap):
    verb, place = locate(move, state["seat"])
    button = page.locator(f'[data-move="{move}"]')
    page.locator("section.isActive").wait_for()
    if (power := page.locator(f'[data-power="{verb}"]')).count():
        use(power)
    if not button.count():
        use(page.locator(f'[data-place="{place}"].target').first)
    use(button)


@pytest.mark.parametrize(
    ("players", "options", "look", "use"),
    [
        (5, {"preset": "dark-city", "city_size": 7}, {"locale": "he", "theme": "dark"}, tap),
        (4, {"edition": "2016", "preset": "devious-dignitaries"}, {"size": DESKTOP}, press),
    ],
    ids=["by touch on a phone", "by keyboard on a desktop"],
)
def test_a_whole_game(server, devices, players, options, look, use):
    table = server.table(["human"] + ["greedy"] * (players - 1), "citadels", options=options)
    page = devices.sit(table, 0, **look)
    state = play_to_the_end(table, page, gestures, greedy, use)
    totals = page.locator("dialog tbody strong").all_inner_texts()
    assert sorted(map(int, totals)) == sorted(state["result"]["scores"])
    check_accessible(page)
    check_fits(page)


def kinds_of_decision(edition):
    """A game for each verb at each step, and for each character's use of it, with that move."""
    found, choose = {}, random.Random(1).choice
    for seed in range(140):
        game = regalia.new("citadels", 2 + seed % 7, seed, edition=edition, preset="random")
        last = None
        while not game.is_over:
            legal = game.legal_moves()
            verbs = {locate(move, 0)[0]: move for move in legal}
            # Views are slow to make, so they are made only for a new mix of verbs.
            if (mix := (*verbs, last)) not in found:
                found[mix] = None
                view = game.view(None)
                step, cast = view["agenda"][0]["step"], ["", *view["options"]["characters"]]
                for verb, move in verbs.items():
                    who = cast[view["called"]] if verb.startswith("bonus") else ""
                    found.setdefault(f"{step}: {verb} {who}".strip(), (game.position(), move))
            game.play(move := choose(legal))
            last = locate(move, 0)[0]
    return {kind: case for kind, case in found.items() if case}


SHARED_VERBS = """pick,discard,keep,build,income,kill,rob,bewitch,swap,redraw,done,look,take,crown
    ,tithe,bonus coins,bonus cards,destroy,exchange,cede,beautify,use smithy,use laboratory
    ,use museum,use armory,use park,give,"""
VERBS = {
    "classic": SHARED_VERBS + "give coin,use graveyard,use lighthouse,use bell-tower",
    "2016": SHARED_VERBS
    + """warrant,threaten,sign,confiscate,bribe,refuse,expose,spy,foresee,take coin,take card
    ,income cards,borrow,study,seize,collect,use framework,use necropolis,use thieves-den,spend
    ,use theater,offer""",
}


@pytest.mark.parametrize(("edition", "locale"), [("classic", "fa"), ("2016", "en")])
def test_every_power_and_every_choice_has_a_control(server, devices, edition, locale):
    # Random play never empties a hand beside the Park.
    strolling = Table(seat("king", city="park"), edition=edition).call("king")
    park = strolling.play("gather coins, end").game.position(), "use park"
    cases = kinds_of_decision(edition) | {"park": park}
    verbs = {locate(move, 0)[0] for _, move in cases.values()}
    assert verbs >= {verb.strip() for verb in VERBS[edition].split(",")}
    page = devices.open(locale=locale)
    for kind, (position, move) in cases.items():
        game = regalia.from_position(position, chance="manual")
        table, mover = plant(server, game), game.to_move
        devices.move_to(page, table, mover)
        state = table.state(mover)
        gestures(page, state, move)
        page.locator(
            f'.screen:not([aria-busy=true],[data-version="{state["version"]}"])'
        ).wait_for()
        assert move in played_moves(server, table), kind


def played_moves(server, table):
    with writing(server) as connection:
        entries = log_after(connection, table.id, 0)
    return [move for entry in entries for move in entry.data.get("moves", [])]


@pytest.mark.parametrize(
    ("locale", "theme", "size"),
    [("en", "dark", PHONE), ("fa", "light", PHONE), ("he", "light", DESKTOP)],
)
def test_eight_cities_fit_and_targets_show_their_price(server, devices, locale, theme, size):
    cities = ["manor temple tavern", "castle church market great-wall", "palace docks keep"]
    rivals = [seat(city=city) for city in cities] + [seat(city="manor prison")] * 3
    game = Table(seat("warlord", 4), *rivals, seat("artist"), players=8).call("warlord").game
    game.play("gather coins")
    table = plant(server, game, clock={"seconds": 600})
    page = devices.sit(table, 0, locale=locale, theme=theme, size=size)
    tap(page.locator("[data-power=destroy]"))
    digit = "۲" if locale == "fa" else "2"
    expect(page.locator('[data-place="city:2:church"] .price')).to_have_text(digit)
    expect(page.locator('[data-place="city:3:keep"] .price')).to_have_count(0)
    assert page.locator(".rivals").evaluate("e => e.scrollHeight - e.clientHeight") <= 0
    check_fits(page)
    check_accessible(page)


@pytest.mark.parametrize("last_act", ["end", "destroy 1 temple"])
def test_the_page_collects_forgotten_income(server, devices, last_act):
    game = Table(seat("warlord", 0, city="prison fortress"), seat(city="temple")).call("warlord")
    table = plant(server, game.play("gather coins").game)
    page = devices.sit(table, 0)
    gestures(page, table.state(0), last_act)
    shown_version(page, 4)
    assert table.state()["view"]["players"][0]["coins"] == 4


def test_a_power_that_hits_you_is_announced_and_any_card_tells_its_effect(server, devices):
    game = Table(seat("thief"), seat("merchant", 5), seat(city="smithy")).call("thief").game
    table = plant(server, game)
    page = devices.sit(table, 1)
    tap(page.locator('[data-place="city:2:smithy"]'))
    expect(prompt(page)).to_contain_text("pay 2 gold for 3 cards")
    for move in ["rob merchant", "gather coins", "end"]:
        table.play(move)
    while table.state()["to_move"] != 1:
        table.play("gather coins")
        table.play("end")
    expect(page.locator(".notice")).to_contain_text(said("P0 stole 5 gold from P1"))
    check_accessible(page)


def test_the_draft_shows_the_pack_and_what_follows_from_it(server, devices):
    table = server.table(["human"] * 4, "citadels")
    passed = table.state(0)["view"]["pack"]
    table.play(f"pick {passed[0]}")
    page = devices.sit(table, 1)
    expect(page.locator("[data-place^=role]")).to_have_count(len(passed) - 1)
    assert not page.locator(f'[data-place="role:{passed[0]}"]').count()
    # The first player holds one of the two characters that never arrived.
    expect(page.locator('[data-spot="role-0"] .suspects span')).to_have_count(2)


def test_a_shared_device_is_covered_between_players(server, devices):
    table = server.table(game="citadels")
    page = devices.sit(table, 0, 1)
    take_the_device(page, state := table.state(0))
    gestures(page, state, state["legal_moves"][0])
    tap(page.locator(".banner button"))
    expect(page.locator(".cover")).to_be_visible()
    assert "data-place" not in page.content()
    tap(page.locator(".cover button"))
    hand = page.locator("[data-place^=hand]").evaluate_all("all => all.map(e => e.dataset.place)")
    assert hand == [f"hand:{card}" for card in table.state(1)["view"]["players"][1]["hand"]]


def test_a_cast_is_picked_and_an_illegal_mix_says_why(server, devices):
    page = devices.open("/new/citadels")
    page.get_by_text("Choose the characters").click()
    page.get_by_label(said("Rank 8")).first.select_option("diplomat")
    page.get_by_text("Choose the special districts").click()
    page.get_by_role("checkbox", name="Graveyard").check()
    expect(page.get_by_role("alert")).to_have_text("With the Diplomat, leave out the Graveyard.")
    check_accessible(page)
    page.get_by_label("Edition").select_option("2016")
    page.get_by_label("Line-up").select_option("cunning-agents")
    expect(page.get_by_text("Witch, Blackmailer, Magician")).to_be_visible()
    page.get_by_role("button", name="Start the game").click()
    expect(page.locator('ol [data-place="rank:blackmailer"]')).to_be_visible()


@pytest.mark.parametrize("edition", EDITIONS)
def test_every_card_has_its_picture_and_words(server, devices, edition):
    known = EDITIONS[edition]
    page = devices.open("/new/citadels", locale="he")
    page.locator("select:has([value=classic])").select_option(edition)
    for summary in (0, 1):
        page.locator("summary").nth(summary).click()
    for name in known["characters"]:
        page.locator(f'select:has([value="{name}"])').select_option(name)
    purple = [own for own in known["districts"].values() if own["colour"] == "purple"]
    expect(page.locator("details").last.locator(".art")).to_have_count(len(purple))
    assert all(page.locator("details .soft").all_inner_texts())
