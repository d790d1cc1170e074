"""What the table of Citadels says is so, and all that a player must know is said."""

import pytest
from playwright.sync_api import expect

from tests.browser.devices import (
    DESKTOP,
    SIDEWAYS,
    SMALL_IPHONE,
    SMALL_PHONE,
    TABLET,
    Devices,
    check_fits,
    layout_faults,
)
from tests.browser.gestures import button, choose, said, words
from tests.browser.hands import tap
from tests.browser.table.test_sweep import NAMES
from tests.citadels.tables import EDITIONS, SEVEN, Table, revised, seat
from tests.support.stored import plant
from tests.support.thorough import variation


@pytest.fixture(scope="module")
def page(browser, server):
    with Devices(browser, server) as devices:
        page = devices.open(size=SMALL_PHONE)
        page.sit = lambda table, at=None: sit(server, devices, page, table.game, at)
        yield page


def sit(server, devices, page, game, at=None, **terms):
    # At days a turn, a slow test never meets the offer of a stand-in for an absent rival.
    table = plant(server, game, **{"clock": {"days": 3}} | terms)
    devices.move_to(page, table, game.to_move if at is None else at)
    page.locator(".mat .cards > *").first.wait_for()
    return table


def says(page, *sentences):
    for sentence in sentences:
        expect(words(page)).to_contain_text(said(sentence))
    check_fits(page)


def test_ending_a_turn_leaves_the_park_its_empty_hand(page):
    game = revised(seat("patrician", city="park manor")).call("patrician").play("gather coins")
    table = page.sit(game)
    tap(button(page, "end"))
    says(page, "the Park gives its two only to an empty hand", "You can still take your income")
    tap(button(page, "end anyway"))
    tap(button(page, "use park"))
    expect(page.locator(".hand button")).to_have_count(2)
    assert table.state(0)["view"]["players"][0]["hand_size"] == 2


def test_the_necropolis_and_the_theater_each_have_a_button_that_leads_on(page):
    page.sit(revised(seat("king", 0, "necropolis", "temple")).call("king").play("gather coins"))
    choose(page, "hand:necropolis")
    tap(button(page, "aim use necropolis"))
    choose(page, "city:0:temple")
    says(page, "Your Temple is torn down")

    theater = revised(seat(city="theater"))
    while theater.view()["agenda"][0]["step"] != "theater":
        theater.play(theater.legal()[0])
    page.sit(theater)
    tap(button(page, "aim use theater"))
    says(page, "Tap a rival")


def test_only_the_real_marker_has_a_ring_and_two_markers_stay_on_their_card(page):
    game = revised(seat("magistrate"), seat("blackmailer"), seat("artist"), cast="king bishop")
    game.call("magistrate").play("warrant king, warrant bishop, warrant warlord, sign king")
    page.sit(game.call("blackmailer").play("threaten king, threaten bishop, sign bishop"), 0)
    king = page.locator('ol [data-place="role:king"]')
    expect(page.locator("ol .isReal")).to_have_count(1)
    expect(king.locator(".isReal")).to_have_attribute("data-mark", "warrant")
    expect(king).to_contain_text("Under the real warrant. Threatened.")
    card = king.bounding_box()
    marks = [mark.bounding_box() for mark in king.locator(".mark").all()]
    assert len(marks) == 2
    for mark in marks:
        assert card["x"] - 0.5 <= mark["x"] <= card["x"] + card["width"] - mark["width"] + 0.5


def test_five_colours_are_explained_with_five_cards(page):
    city = SEVEN.replace("watchtower", "keep")
    game = revised(seat("king", 0, "haunted-quarter", city), options={"city_size": 8})
    page.sit(game.call("king").play("gather coins, build haunted-quarter").end_round(), 0)
    tap(page.locator("dialog tbody tr", has_text="P0").get_by_role("button", name="Five colours"))
    expect(page.locator(".opened li")).to_have_count(5)
    expect(page.locator(".opened")).to_contain_text(said("Haunted Quarter counts as military"))


def test_no_price_is_named_where_there_is_none(page):
    page.sit(revised(seat("king", 0, "secret-vault", "factory")).call("king").play("gather coins"))
    choose(page, "hand:secret-vault")
    expect(button(page, "build secret-vault")).to_have_text("Build")

    threats = revised(seat("blackmailer"), seat("king"), cast="bishop").call("blackmailer")
    threats.play("threaten king, threaten bishop, sign bishop").call("king").play("gather cards")
    page.sit(threats.play(threats.legal()[0]))
    says(page, "you have no gold to lose")
    expect(button(page, "bribe")).to_have_text("Give in for free")


def test_every_blow_since_my_turn_is_told_with_both_halves_of_a_trade(page):
    victim = seat("assassin", 9, "tavern", "castle")
    rivals = seat("spy"), seat("seer", hand="manor"), seat("diplomat", 9, city="temple")
    game = revised(victim, *rivals).call("spy").play("spy 0 green").call("seer").play("foresee")
    while game.legal("give"):
        game.play("give manor" if "give manor" in game.legal() else game.legal()[0])
    page.sit(game.call("diplomat").play("exchange 0 castle, cede temple"), 0)
    says(
        page,
        "P1 spied on you",
        "P1 took 1 gold from you",
        "P2 took the Tavern from you",
        "P2 gave you the Manor",
        "P3 took your Castle",
        "In return, you got the Temple",
        "P3 paid you 3 gold",
    )


def test_the_spy_is_shown_the_hand_until_the_next_move(page):
    game = revised(seat("spy"), seat(coins=3, hand="temple church palace")).call("spy")
    page.sit(game.play("spy 1 blue"))
    says(page, "P1 holds: Palace, Temple, and Church. Of these, religious: 2.")
    expect(page.locator(".offers button")).to_have_count(3)
    tap(button(page, "gather coins"))
    expect(page.locator(".offers")).to_have_count(0)


@pytest.mark.parametrize(
    ("character", "moves", "told"),
    [
        ("witch", "gather coins, bewitch king", "Your spell missed: nobody held the King"),
        ("thief", "gather coins, rob king, end", "Nobody held the King, so you robbed no one"),
        ("assassin", "gather coins, kill king, end", "Nobody held the King, so you killed no one"),
    ],
)
def test_a_player_who_named_nobodys_character_is_told(page, character, moves, told):
    page.sit(Table(seat(character), cast="king").call(character).play(moves).end_round(), 0)
    says(page, told)


def test_a_pointless_target_is_warned_of_before_it_is_confirmed(page):
    page.sit(Table(seat("assassin"), cast="bishop", face_up=["bishop"]).call("assassin"))
    choose(page, "role:bishop")
    says(page, "It lies face up")

    page.sit(revised(seat("magistrate"), cast="bishop", face_up=["bishop"]).call("magistrate"))
    choose(page, "role:bishop")
    says(page, "Bishop: It lies face up")

    page.sit(Table(seat("warlord", city="temple")).call("warlord").play("gather coins"))
    choose(page, "city:0:temple")
    says(page, "That district is your own. After it you can only end your turn.")


@pytest.mark.parametrize("locale", ["he", variation("fa"), variation("en")])
@pytest.mark.parametrize("edition", ["classic", variation("2016")])
def test_every_district_is_named_at_eight_seats(server, devices, edition, locale):
    """In the hand and one's own city on the smallest phones, and in every city on larger screens."""
    cards = [card for card, facts in EDITIONS[edition]["districts"].items() if facts["cost"]]
    page = devices.open(locale=locale)
    for start in range(0, len(cards), 14):
        turned = (cards * 2)[start : start + len(cards)]
        cities = [" ".join(turned[at : at + 7]) for at in range(0, 42, 7)]
        viewer = seat("artist", hand=cities[1], city=cities[0])
        game = Table(viewer, *(seat(city=city) for city in cities[2:]), players=8, edition=edition)
        sit(server, devices, page, game.call("artist").game, names=NAMES)
        for size in (SMALL_PHONE, SMALL_IPHONE, SIDEWAYS, TABLET, DESKTOP):
            page.set_viewport_size(size)
            assert not layout_faults(page), size
            shown = '.hand, [data-mat="0"] .city' if size["width"] < 700 else ".hand, .city"
            faces = page.locator(shown).locator(".card-face")
            assert faces.count() >= 14
            assert faces.locator(".name").count() == faces.count(), (size, start)
