import pytest
from playwright.sync_api import expect

from tests.browser.devices import DESKTOP, PHONE, check_accessible, check_fits, shown_version
from tests.browser.gestures import button, choose, citadels, said, words
from tests.browser.hands import double_tap, tap
from tests.browser.way_in import set_up, unfold
from tests.citadels.tables import EDITIONS, SEVEN, Table, revised, seat
from tests.support.stored import plant
from tests.support.thorough import variation


def sit_at(server, devices, table, **look):
    planted = plant(server, table.game)
    return planted, devices.sit(planted, table.game.to_move, **look)


def place(page, name):
    return page.locator(f'button[data-place="{name}"]')


@pytest.mark.parametrize(("locale", "size"), [("fa", PHONE), variation("he", DESKTOP)])
def test_in_eight_cities_a_target_shows_its_price_or_why_it_is_safe(server, devices, locale, size):
    cities = ["manor temple tavern", "castle church market great-wall", "palace docks keep"]
    rivals = [seat(city=city) for city in cities] + [seat(city="manor prison")] * 3
    game = Table(seat("warlord", 4), *rivals, seat("artist"), players=8).call("warlord")
    _, page = sit_at(server, devices, game.play("gather coins"), locale=locale, size=size)
    choose(page, "city:3:keep")
    expect(page.locator(".loupe .refusal")).to_be_visible()
    for _ in range(2):
        page.keyboard.press("Escape")
    tap(button(page, "aim destroy"))
    check_fits(page)
    expect(page.locator('[data-mat="1"] .price')).to_have_count(3)
    if size == PHONE:
        tap(place(page, "seat:2"))
    expect(place(page, "city:2:church").locator(".price")).to_have_text(
        "۲" if locale == "fa" else "2"
    )
    check_fits(page)
    check_accessible(page)


@pytest.mark.parametrize("last_act", ["end", "destroy 1 temple"])
def test_forgotten_income_is_taken_only_if_the_player_says_so(server, devices, last_act):
    game = Table(seat("warlord", 0, city="prison fortress"), seat(city="temple")).call("warlord")
    table, page = sit_at(server, devices, game.play("gather coins"))
    if last_act != "end":
        choose(page, "city:1:temple")
    tap(button(page, last_act))
    expect(words(page)).to_contain_text(said("take your income"))
    assert table.state()["version"] == 2
    tap(button(page, f"{last_act} with the gold"))
    shown_version(page, 4)
    assert table.state()["view"]["players"][0]["coins"] == 4


def test_keeping_with_a_double_tap_does_not_lose_the_build(server, devices):
    table, page = sit_at(server, devices, Table(seat("king", 5)).call("king").play("gather cards"))
    state = table.state(0)
    citadels(page, state, state["legal_moves"][0], double_tap)
    tap(button(page, "end"))
    expect(words(page)).to_contain_text(said("You can still build"))
    tap(button(page, "go back"))
    expect(page.locator(".hand .target")).to_have_count(1)
    assert table.state()["version"] == state["version"] + 1


def test_an_act_that_gives_something_up_says_so_first(server, devices):
    _, page = sit_at(
        server, devices, revised(seat("architect")).call("architect").play("gather coins")
    )
    tap(button(page, "end"))
    expect(words(page)).to_contain_text("draw your extra cards")

    warlord = Table(seat("warlord", 3, "manor"), seat(city="temple")).call("warlord")
    _, page = sit_at(server, devices, warlord.play("gather coins"))
    choose(page, "city:1:temple")
    expect(words(page)).to_contain_text(said("ends your turn, and you lose your chance to build"))

    _, page = sit_at(server, devices, Table(seat("wizard"), seat(hand="church")).call("wizard"))
    tap(button(page, "aim look"))
    tap(place(page, "seat:1"))
    expect(words(page)).to_contain_text("cannot be built at once")


def test_the_wizard_sees_twins_and_a_card_of_the_hand_cannot_stand_for_the_new_one(server, devices):
    hand = "church church temple manor tavern market"
    game = Table(seat("wizard", 3, "watchtower"), seat(hand=hand)).call("wizard")
    table, page = sit_at(server, devices, game.play("gather coins, look 1"))
    expect(page.locator(".offers button")).to_have_count(6)
    citadels(page, table.state(0), "take church")
    button(page, "build church").wait_for()
    tap(place(page, "hand:watchtower"))
    expect(page.locator(".loupe")).to_contain_text("Watchtower")
    expect(words(page)).to_contain_text(said("Church: keep it"))


def test_the_seer_sees_every_card_and_to_whom_each_goes(server, devices):
    rivals = [seat(hand="manor")] * 5 + [seat(hand="tavern"), seat("artist", hand="tavern")]
    game = revised(seat("seer", hand="temple church docks"), *rivals, players=8).call("seer")
    _, page = sit_at(server, devices, game.play("foresee"))
    expect(page.locator(".hand button")).to_have_count(10)
    expect(button(page, "several give")).to_have_text(said("Give to P1"))
    check_fits(page)


def test_a_district_says_why_it_cannot_be_built_and_what_it_is_worth(server, devices):
    game = Table(seat("king", 1, "fortress manor", "manor", beautified="manor")).call("king")
    _, page = sit_at(server, devices, game.play("gather coins"))
    tap(place(page, "hand:fortress"))
    expect(words(page)).to_contain_text(said("takes 5 gold: you need 2 more"))
    tap(place(page, "hand:manor"))
    expect(words(page)).to_contain_text("You already have one")
    tap(place(page, "city:0:manor"))
    expect(page.locator(".loupe")).to_contain_text(said("cost 3, beautified to 4"))


@pytest.mark.thorough
def test_each_prompt_says_what_follows(server, devices):
    def prompt_of(table):
        return words(sit_at(server, devices, table)[1])

    threats = revised(seat("blackmailer"), seat("king", 5), cast="bishop").call("blackmailer")
    threats.play("threaten king, threaten bishop, sign bishop, gather coins, end").call("king")
    expect(prompt_of(threats.play("gather coins, refuse"))).to_contain_text("is a bluff")

    warrants = revised(seat("magistrate"), seat("king", 5, "manor"), cast="bishop thief").call(
        "magistrate"
    )
    warrants.play("warrant king, warrant bishop, warrant thief, sign king, gather coins, end")
    expect(prompt_of(warrants.call("king").play("gather coins, build manor"))).to_contain_text(
        "is the real one"
    )

    witch = Table(seat("witch"), seat("king")).call("witch").play("gather coins, bewitch king")
    expect(prompt_of(witch.call("king").play("gather coins"))).to_contain_text(
        said("you now play the King")
    )

    emperor = revised(seat("emperor")).call("emperor").play("gather coins")
    expect(prompt_of(emperor)).to_contain_text("Give the crown to a rival")

    cardinal = revised(seat("cardinal", 1, "palace temple church"), seat("warlord", 4)).call(
        "cardinal"
    )
    _, page = sit_at(server, devices, cardinal.play("gather coins"))
    for step in (place(page, "hand:palace"), button(page, "aim borrow"), place(page, "seat:1")):
        tap(step)
    expect(words(page)).to_contain_text(
        said("builds the Palace. You take 2 gold from P1, and give them 2 cards")
    )


def test_a_character_is_robbed_from_the_procession_and_the_victim_is_told(server, devices):
    game = Table(seat("thief"), seat("merchant", 5), seat(city="smithy")).call("thief")
    table, thief = sit_at(server, devices, game)
    victim = devices.sit(table, 1, size=DESKTOP)
    tap(place(thief, "role:assassin"))
    expect(thief.locator(".loupe")).to_contain_text("Only a later rank")
    thief.keyboard.press("Escape")
    tap(place(thief, "role:merchant"))
    tap(button(thief, "rob merchant"))
    shown_version(thief, 3)
    while table.state()["to_move"] != 1:
        table.play("gather coins")
        table.play("end")
    expect(words(victim)).to_contain_text(said("P0 stole 5 gold from you"))
    expect(victim.locator("aside .isHit")).to_contain_text("stole")
    check_accessible(victim)


def test_warrants_are_one_gesture_that_can_be_cancelled(server, devices):
    table, page = sit_at(server, devices, revised(seat("magistrate")).call("magistrate"))
    for name in ("king", "bishop", "warlord"):
        tap(place(page, f"role:{name}"))
    tap(button(page, "several warrant"))
    expect(words(page)).to_contain_text("Which marker is the real one")
    tap(page.get_by_role("button", name="Cancel"))
    expect(words(page)).to_contain_text("Gather")
    assert table.state()["view"]["warrants"] is None


def test_the_draft_shows_the_pack_the_order_and_the_suspects_faces(server, devices):
    table = server.table(["human"] * 4, "citadels")
    passed = table.state(0)["view"]["pack"]
    table.play(f"pick {passed[0]}")
    page = devices.sit(table, 1)
    expect(page.locator(".offers button")).to_have_count(len(passed) - 1)
    expect(page.locator(".faceUp")).to_have_count(2)
    expect(page.locator(".facts")).to_contain_text("P2, P3")
    # The first player holds one of the two characters that never arrived.
    expect(page.locator('[data-mat="0"] .suspect .face')).to_have_count(2)


def test_the_score_explains_a_tie_and_opens_to_its_cards(server, devices):
    rival = seat("warlord", city="palace cathedral town-hall dragon-gate manor")
    game = Table(seat("king", 3, "fortress", SEVEN.replace("watchtower", "harbor")), rival)
    game.call("king").play("gather coins, build fortress").end_round()
    page = devices.sit(plant(server, game.game), 0)
    expect(page.locator("dialog")).to_contain_text(said("own value decides. P0: 22 and P1: 24."))
    tap(page.locator("dialog tbody tr").filter(has_text="P1").get_by_role("button", name="Special"))
    expect(page.locator(".opened")).to_contain_text("+2")


def test_a_fault_in_the_cast_lies_beside_its_cause_and_holds_the_start(server, devices):
    page = set_up(devices, "citadels")
    page.get_by_text("Choose the characters").click()
    page.get_by_role("radio", name="Diplomat").check()
    expect(page.get_by_role("radio", name="Diplomat")).to_be_checked()
    page.get_by_text("Choose the special districts").click()
    graveyard = page.get_by_role("checkbox", name="Graveyard")
    graveyard.check()
    fault = page.get_by_role("alert")
    expect(fault).to_have_text("With the Diplomat, leave out the Graveyard.")
    assert 0 < fault.bounding_box()["y"] - graveyard.bounding_box()["y"] < 100
    expect(page.get_by_role("button", name="Start the game")).to_be_disabled()
    check_accessible(page)
    page.get_by_label("Edition").select_option("2016")
    page.get_by_label("Line-up").select_option("cunning-agents")
    expect(page.locator('.cast [data-piece="character:blackmailer"]')).to_be_visible()
    page.get_by_role("button", name="Start the game").click()
    expect(page.locator('ol [data-place="role:blackmailer"]')).to_be_visible()


def test_a_new_cast_keeps_the_house_rules_and_back_keeps_the_cast(devices):
    page = set_up(devices, "citadels")
    house_rule = page.get_by_label("House rule: no attack on your own city")
    house_rule.check()
    page.get_by_label("Line-up").select_option("random")
    with page.expect_response("**/options"):
        page.get_by_role("button", name="Draw another cast").click()
    expect(house_rule).to_be_checked()
    page.get_by_label("Line-up").select_option("first-game")
    page.get_by_text("Choose the characters").click()
    page.get_by_role("radio", name="Witch").check()
    witch = page.locator('.cast [data-piece="character:witch"]')
    for edition in ("2016", "classic"):
        page.get_by_label("Edition").select_option(edition)
    page.locator("header a").first.click()
    expect(witch).to_have_count(0)
    page.go_back()
    unfold(page)
    expect(witch).to_be_visible()
    page.reload()
    unfold(page)
    expect(witch).to_be_visible()
    expect(house_rule).to_be_checked()
    page.get_by_role("button", name="Restore the line-up").click()
    expect(page.locator('.cast [data-piece="character:assassin"]')).to_be_visible()


def test_adding_a_seat_keeps_a_random_cast(devices):
    page = set_up(devices, "citadels")
    page.get_by_label("Edition").select_option("2016")
    page.locator(".cast li").first.wait_for()
    with page.expect_response("**/options") as drawn:
        page.get_by_label("Line-up").select_option("random")
    page.wait_for_timeout(100)
    with page.expect_response("**/options") as again:
        page.get_by_role("button", name="Add a seat").click()
    assert again.value.json() == drawn.value.json()


@pytest.mark.parametrize("edition", EDITIONS)
def test_every_card_has_its_picture_and_words(devices, edition):
    known = EDITIONS[edition]
    page = devices.open("/learn/citadels", locale="he")
    page.locator("select").select_option(edition)
    reference = page.locator("section").last
    expect(reference.locator(".art")).to_have_count(
        len(known["characters"]) + len(known["districts"])
    )
    purple = [own for own in known["districts"].values() if own["colour"] == "purple"]
    rules = list(filter(None, reference.locator(".grow > .soft").all_inner_texts()))
    assert len(rules) == len(known["characters"]) + len(purple)
