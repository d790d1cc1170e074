"""The turn and ranks 1 to 7. A number in a test's name is a ruling of docs/citadels-rulings.md."""

import pytest

from tests.citadels.tables import EIGHT, Table, revised, seat, whole_deck


def test_gathering_comes_once_and_before_the_one_build():
    table = Table(seat("king", 4, "temple church"))
    assert table.refuses("build temple") == table.refuses("end") == "gather coins or cards first"
    table.play("gather coins, build temple")
    assert "already gathered" in table.refuses("gather cards")
    assert "limit on building is 1" in table.refuses("build church")
    assert (table.coins[0], table.legal()) == (5, ["end"])


def test_gathering_cards_keeps_one_and_buries_the_other_with_nothing_in_between():
    table = Table(seat("king", city="manor"), chance="manual").play(
        "gather cards, deal temple, deal palace"
    )
    assert table.legal() == ["keep palace", "keep temple"]
    assert (table.play("keep temple").hand(0), table.buried) == (["temple"], [["palace"]])


def test_a_build_needs_its_price_and_a_new_name():
    table = Table(seat("king", 1, "palace temple", "temple")).play("gather coins")
    assert table.refuses("build palace") == "the palace costs 5, and you have 3"
    assert table.refuses("build temple") == "your city already has a temple"


def test_an_empty_deck_leaves_only_coins_and_no_smithy():
    table = Table(seat("king", 5, city="smithy"), seat(hand=whole_deck()))
    assert table.legal() == ["gather coins"]


def test_buried_cards_come_round_in_order_and_a_short_deck_gives_what_it_has():
    rest = whole_deck(but="temple palace manor")
    table = Table(seat("king"), seat(hand=rest), buried=["temple", "palace", "manor"])
    assert table.play("gather cards").legal() == ["keep palace", "keep temple"]
    table = Table(seat("king"), seat(hand=whole_deck(but="temple")))
    assert table.play("gather cards").hand(0) == ["temple"]


def test_1_powers_may_be_declined():
    assert "end" in Table(seat("assassin")).play("gather coins").legal()


def test_2_income_and_powers_may_come_before_gathering_unless_the_house_says_otherwise():
    magician = seat("magician", hand="temple")
    assert Table(magician).legal("swap")
    strict = Table(magician, options={"gather_first": True})
    assert strict.legal() == ["gather coins", "gather cards"]
    assert strict.play("gather coins").legal("swap")


def test_3_income_is_one_lump_counted_when_taken():
    king = seat("king", 1, "manor", "castle")
    assert Table(king).play("income, gather coins, build manor").legal() == ["end"]
    assert Table(king).play("gather coins, build manor, income").coins[0] == 2


def test_4_with_two_characters_each_power_keeps_to_its_turn_and_districts_work_in_both():
    table = Table(
        seat("architect warlord", 20, "temple church manor tavern market", "smithy"), players=2
    )
    table.call("architect").play(
        "gather coins, use smithy, build temple, build church, build manor, end"
    )
    assert "limit" in table.play("gather coins, use smithy, build tavern").refuses("build market")


def test_6_one_may_name_a_face_up_card_or_ones_own_second_character():
    assert "kill warlord" in Table(seat("assassin"), cast="warlord", face_up=["warlord"]).legal()
    assert "kill king" in Table(seat("assassin king"), players=2).legal()


@pytest.mark.parametrize(("edition", "royal"), [("classic", "king"), ("2016", "patrician")])
def test_7_a_killed_king_has_no_turn_but_takes_the_crown_at_the_rounds_end(edition, royal):
    table = Table(seat("assassin"), seat(royal, city="manor"), edition=edition)
    assert table.play(f"kill {royal}").call("merchant").crown == 0
    assert (table.end_round().crown, table.coins[1]) == (1, 0)


def test_7_killing_a_king_whom_nobody_holds_leaves_the_crown():
    assert Table(seat("assassin"), crown=2).play("kill king").end_round().crown == 2


def test_8_a_killed_emperor_moves_the_crown_only_in_2016_unpaid_and_in_the_last_round_too():
    seats = seat("assassin"), seat("emperor"), seat(city=EIGHT)
    assert Table(*seats).play("kill emperor").end_round().crown == 0
    table = revised(*seats).play("kill emperor").call("architect").play("gather coins, end")
    assert (table.game.to_move, table.legal()) == (1, ["crown 2", "crown 3"])
    assert (table.play("crown 3").crown, table.coins[1], table.game.is_over) == (3, 0, True)


def test_10_the_theft_takes_the_stash_as_the_victim_is_shown():
    table = Table(seat("thief", 0), seat("merchant", 5, city="tavern", beautified="tavern"))
    table.play("gather coins, rob merchant").call("merchant")
    assert (table.coins[:2], table.view()["players"][1]["beautified"]) == ([7, 0], ["tavern"])


def test_the_thief_cannot_name_the_assassin_or_the_dead():
    table = Table(seat("assassin"), seat("thief")).play("kill king").call("thief")
    assert not {"rob assassin", "rob thief", "rob king"} & set(table.legal())


def test_11_with_two_characters_a_theft_takes_earlier_gains_and_a_death_costs_one_turn():
    table = Table(seat("assassin thief"), seat("magician king"), players=2)
    assert table.call("thief").play("rob king").call("king").coins == [6, 0]
    table = Table(seat("assassin thief"), seat("magician king"), players=2)
    assert table.play("kill magician").call("king").game.to_move == 1


def test_12_the_dead_remain_targets():
    table = Table(seat("assassin"), seat("magician"), seat("king", hand="palace")).play("kill king")
    assert table.call("magician").play("swap 2").hand(1) == ["palace"]


def test_13_a_robbed_king_keeps_the_throne_rooms_coin():
    table = Table(seat("thief"), seat("king", 3, city="throne-room")).play("rob king").call("king")
    assert table.coins[:2] == [5, 1]


def test_14_the_throne_room_pays_for_each_real_change_at_the_rounds_end_too():
    assert Table(seat("king"), seat(city="throne-room")).coins[1] == 0
    table = Table(seat("assassin", city="throne-room"), seat("king")).play("kill king")
    assert table.end_round().coins[0] == 3


def test_15_the_hospital_gives_a_gathering_and_nothing_else():
    table = Table(
        seat("assassin"), seat("king", 5, "temple", "hospital manor observatory smithy poor-house")
    )
    table.play("kill king").call("king")
    assert (table.legal(), table.crown) == (["gather coins", "gather cards"], 0)
    assert table.play("gather cards").view()["aside_size"] == 3
    assert table.play(table.legal()[0]).legal() == ["end"]
    assert table.end_round().crown == 1


def test_15_the_hospital_brings_no_shield():
    table = Table(seat("assassin"), seat("bishop", city="hospital temple"), seat("warlord"))
    assert (
        "destroy 1 temple" in table.play("kill bishop").call("warlord").play("gather coins").legal()
    )


def test_the_queen_gains_three_beside_rank_4_wherever_the_crown_is():
    assert Table(seat("queen"), seat("king"), players=5).call("queen").coins[0] == 3
    assert Table(seat("queen"), seat(), seat("king"), players=5).call("queen").coins[0] == 0


@pytest.mark.parametrize("royal", ["king", "emperor"])
def test_16_beside_a_killed_rank_4_the_queen_is_paid_at_the_rounds_end(royal):
    seats = seat("queen"), seat(royal), seat("assassin")
    table = Table(*seats, players=5).play(f"kill {royal}").call("queen")
    assert (table.coins[0], table.end_round().coins[0]) == (0, 5)
    assert Table(*seats, players=5).play("kill queen").end_round().coins[0] == 0


def test_the_magician_redraws_any_cards_and_the_deck_keeps_its_size():
    table = Table(seat("magician", hand="tavern tavern manor"))
    deck = table.view()["deck_size"]
    assert table.play("redraw tavern").legal() == ["redraw manor", "redraw tavern", "done"]
    table.play("redraw tavern, done")
    assert (len(table.hand(0)), table.view()["deck_size"], table.buried) == (
        3,
        deck,
        [["tavern"] * 2],
    )
    assert not table.legal("swap")


def test_70_the_magician_buries_first_and_may_draw_the_same_cards_back():
    table = Table(
        seat("magician", hand="temple palace"),
        seat(hand=whole_deck(but="temple palace")),
        chance="manual",
    )
    assert table.play("redraw temple, redraw palace, done").game.chance_outcomes() == [
        ("deal palace", 0.5),
        ("deal temple", 0.5),
    ]


def test_the_wizard_takes_a_card_and_may_build_it_at_once_outside_the_limit():
    table = Table(seat("wizard", 3, "church"), seat(hand="temple palace")).play(
        "gather coins, look 1"
    )
    assert table.legal() == ["take palace", "take temple"]
    assert table.play("take temple").legal() == ["keep temple", "build temple"]
    assert table.play("build temple, build church").city(0) == ["temple", "church"]


def test_48_the_wizards_repeats_have_no_cap_and_each_counts():
    table = Table(seat("wizard", 0, "temple", "temple"), seat(hand="temple"))
    table.play("gather coins, look 1, take temple, build temple, build temple")
    assert (table.view()["players"][0]["size"], table.game.scores[0]) == (3, 3)


def test_the_classic_emperor_must_crown_another_who_chooses_the_payment():
    table = Table(seat("emperor"), seat(), seat(coins=1, hand="palace"), crown=1)
    assert table.legal() == ["crown 2", "crown 3"]
    assert (table.play("crown 2").game.to_move, table.legal()) == (2, ["give coin", "give palace"])
    assert (table.play("give palace").hand(0), table.crown) == (["palace"], 2)
    assert Table(seat("emperor")).play("crown 3").game.to_move == 0


def test_the_2016_emperor_acts_at_any_moment_and_chooses_the_payment():
    table = revised(seat("emperor"), seat(coins=1, hand="palace")).play("gather coins")
    assert "must use the power" in table.refuses("end")
    assert table.play("crown 1").legal() == ["take coin", "take card"]
    assert table.play("take card").hand(0) == ["palace"]


def test_the_abbot_takes_from_the_richest():
    def targets(edition, *coins):
        seats = [seat("abbot", coins[0]), *(seat(coins=own) for own in coins[1:])]
        return Table(*seats, edition=edition).legal("tithe")

    assert targets("classic", 1, 3, 2) == ["tithe 1"]
    assert (
        targets("classic", 1, 3, 3) == targets("classic", 3, 3, 1) == targets("2016", 3, 3, 1) == []
    )
    assert targets("2016", 1, 3, 3) == ["tithe 1", "tithe 2"]
    assert Table(seat("abbot"), seat(coins=3)).play("tithe 1").coins[:2] == [1, 2]


def test_the_merchants_coin_comes_by_itself_once():
    assert Table(seat("merchant")).call("merchant").play("gather coins").coins[0] == 3
    assert (
        revised(seat("merchant")).call("merchant").play("bonus coins, gather coins").coins[0] == 3
    )


def test_the_architect_gains_two_cards_and_builds_three():
    architect = seat("architect", 9, "temple church manor tavern")
    table = (
        Table(architect)
        .call("architect")
        .play("gather coins, build temple, build church, build manor")
    )
    assert (len(table.hand(0)), table.legal()) == (3, ["end"])
    assert len(revised(architect).call("architect").play("bonus cards").hand(0)) == 6


def test_the_navigator_gains_four_and_builds_nothing():
    table = (
        Table(seat("navigator", hand="temple")).call("navigator").play("gather coins, bonus coins")
    )
    assert (table.coins[0], table.legal()) == (6, ["end"])
    assert len(revised(seat("navigator")).call("navigator").play("bonus cards").hand(0)) == 4


def test_64_the_navigator_cannot_build_even_the_stables():
    assert (
        not revised(seat("navigator", hand="stables"))
        .call("navigator")
        .play("gather coins")
        .legal("build")
    )


def test_the_artist_beautifies_two_districts_once_each():
    table = (
        Table(seat("artist", 5, city="temple church manor")).call("artist").play("beautify temple")
    )
    assert table.legal("beautify") == ["beautify manor", "beautify church"]
    assert (
        table.play("beautify manor").legal("beautify"),
        table.coins[0],
        table.game.scores[0],
    ) == ([], 3, 8)


def test_61_the_classic_tax_is_one_coin_a_turn_and_the_assassin_pays_late():
    seats = (
        seat("tax-collector"),
        seat("assassin", 0, "temple"),
        seat("architect", 5, "temple church"),
    )
    table = Table(*seats).play("gather coins, build temple, end")
    assert table.coins[:2] == [1, 0]
    table.call("architect").play("gather coins, build temple, build church, end")
    assert (table.coins[0], table.coins[2]) == (4, 3)
    assert Table(*seats).play("kill tax-collector, gather coins, build temple").end_round().coins[
        :2
    ] == [0, 1]


def test_62_a_turn_ends_with_tax_poor_house_park_and_refund_in_that_order():
    table = Table(seat("tax-collector"), seat("alchemist", 2, "manor", "poor-house park"))
    table.call("alchemist").play("gather coins, build manor, end")
    assert (table.coins[:2], table.legal()) == ([3, 1], ["use park", "decline"])
    assert (table.play("use park").coins[1], len(table.hand(1))) == (4, 2)


def test_63_the_refund_leaves_out_the_smithy_and_cannot_fund_a_build():
    table = Table(seat("alchemist", 3, "manor palace", "smithy")).call("alchemist")
    assert "costs 5" in table.play("gather coins, use smithy").refuses("build palace")
    assert table.play("build manor, end").coins[0] == 3


def test_the_spy_takes_a_coin_and_draws_a_card_for_each_match():
    table = revised(seat("spy"), seat(coins=1, hand="temple church manor")).play("spy 1 blue")
    assert (table.coins[:2], len(table.hand(0)), len(table.hand(1))) == ([1, 0], 2, 3)


def test_the_seer_takes_from_each_hand_gives_any_card_back_and_builds_two():
    table = revised(
        seat("seer", 9, "tavern market"), seat(hand="temple"), seat(), seat(hand="manor")
    )
    table.play("foresee, give manor, give tavern")
    assert [table.hand(at) for at in range(4)] == [["temple", "market"], ["manor"], [], ["tavern"]]
    assert len(table.play("gather coins, build temple, build market").city(0)) == 2


def test_the_patrician_and_cardinal_take_income_in_cards():
    assert len(revised(seat("patrician", city="manor castle")).play("income").hand(0)) == 2
    assert len(revised(seat("cardinal", city="temple")).play("income").hand(0)) == 1


def test_69_the_cardinal_buys_the_whole_shortfall_from_one_player_with_other_cards():
    table = revised(seat("cardinal", 1, "palace temple tavern"), seat(coins=2), seat(coins=1)).play(
        "gather coins"
    )
    assert table.legal("borrow") == ["borrow 1 palace"]
    assert table.play("borrow 1 palace").legal() == ["give temple", "give tavern"]
    table.play("give temple, give tavern")
    assert (table.city(0), table.coins[:2], table.hand(1)) == (
        ["palace"],
        [0, 0],
        ["temple", "tavern"],
    )
    assert (
        not revised(seat("cardinal", 1, "palace temple"), seat(coins=2))
        .play("gather coins")
        .legal("borrow")
    )


def test_the_trader_builds_green_outside_the_limit():
    table = revised(seat("trader", 9, "tavern market temple church")).call("trader")
    assert table.play("gather coins, build tavern, build temple").legal("build") == ["build market"]


def test_the_scholar_keeps_one_of_seven_and_shuffles():
    table = revised(seat("scholar"), buried=["palace"]).call("scholar").play("study")
    assert table.view()["aside_size"] == 7
    assert (len(table.play(table.legal()[0]).hand(0)), table.buried) == (1, [])


def test_61_the_2016_tax_is_on_every_build_but_the_collectors_own_turn():
    table = revised(seat("architect tax-collector", 9, "temple tavern stables church"), players=3)
    table.call("architect").play("gather coins, build temple, build tavern, build stables")
    assert (table.view()["tax_pot"], table.coins[0]) == (3, 4)
    assert table.call("tax-collector").play("gather coins, build church, collect").coins[0] == 7


def test_the_pot_fills_with_nobody_holding_the_collector_and_carries_over():
    table = revised(seat("king", 3, "temple", "framework"), cast="tax-collector")
    assert table.play("gather coins, use framework temple").end_round().view()["tax_pot"] == 1
