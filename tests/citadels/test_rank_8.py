import pytest

from tests.citadels.tables import EIGHT, Table, revised, seat

IDLE = seat("thief"), seat("magician")


def attack(attacker, victim, edition="classic", **keys):
    """The attacker, in seat 0, has gathered 2 coins."""
    victim = victim | {"characters": victim["characters"] or ["assassin"]}
    return (
        Table(attacker, victim, *IDLE, edition=edition, **keys)
        .call(attacker["characters"][-1])
        .play("gather coins")
    )


def prices(table):
    return {
        move.split(" ", 2)[2]: price
        for move, price in table.view(0)["amounts"].items()
        if " 1 " in move
    }


def test_9_a_shown_bishop_shields_and_a_killed_one_does_not():
    seats = seat("warlord"), seat("bishop", city="temple"), seat("assassin")
    assert "bishop shields" in Table(*seats).call("warlord").play("gather coins").refuses(
        "destroy 1 temple"
    )
    table = Table(*seats).play("kill bishop").call("warlord").play("gather coins, destroy 1 temple")
    assert (table.city(1), table.buried[-1]) == ([], ["temple"])


def test_25_26_the_price_is_one_less_than_the_cost_whatever_the_points():
    table = attack(seat("warlord", 9), seat(city="temple dragon-gate university"))
    assert prices(table) == {"temple": 0, "dragon-gate": 5, "university": 5}
    assert table.play("destroy 1 university").coins[0] == 6


def test_26_27_the_great_wall_guards_the_others_but_not_itself_even_against_its_own_warlord():
    assert prices(attack(seat("warlord", 9), seat(city="temple great-wall"))) == {
        "temple": 1,
        "great-wall": 5,
    }
    assert (
        attack(seat("warlord", city="temple great-wall"), seat()).play("destroy 0 temple").coins[0]
        == 1
    )


def test_28_the_great_wall_adds_a_coin_for_its_owner_against_diplomat_and_marshal():
    table = attack(seat("diplomat", city="palace"), seat(city="temple great-wall"))
    assert table.play("exchange 1 temple, cede palace").coins[:2] == [1, 3]
    assert prices(attack(seat("marshal", 9), seat(city="manor great-wall"), "2016")) == {"manor": 4}
    assert prices(attack(seat("diplomat", city="tavern great-wall"), seat(city="temple"))) == {
        "temple": 0
    }


def test_29_a_complete_city_is_safe_even_from_its_own_warlord():
    assert "complete" in attack(seat("warlord"), seat(city=EIGHT)).refuses("destroy 1 temple")
    assert not attack(seat("warlord", city=EIGHT), seat()).legal("destroy")


def test_the_house_may_spare_ones_own_city():
    warlord = seat("warlord", city="temple")
    assert attack(warlord, seat()).legal("destroy") == ["destroy 0 temple"]
    assert not attack(warlord, seat(), options={"spare_own_city": True}).legal("destroy")


def test_30_the_classic_attack_is_the_last_act_and_otherwise_any_order_goes():
    seats = seat("warlord", hand="church", city="prison"), seat(city="temple")
    assert "gather first" in Table(*seats).call("warlord").refuses("destroy 1 temple")
    assert attack(*seats).play("destroy 1 temple").legal() == ["end"]
    for table in (attack(*seats, "2016"), attack(*seats, options={"gather_first": True})):
        assert table.play("destroy 1 temple").legal() == ["build church", "income", "end"]
    assert revised(*seats).call("warlord").legal("destroy 1") == ["destroy 1 temple"]


def test_31_the_shield_lasts_the_round_and_does_not_hinder_its_owner():
    table = Table(seat("warlord king"), seat("bishop architect", city="temple"), players=2)
    assert not table.call("warlord").play("gather coins").legal("destroy")
    table = Table(seat("bishop warlord", city="temple"), players=2)
    assert table.call("warlord").play("gather coins").legal("destroy") == ["destroy 0 temple"]


@pytest.mark.parametrize("name", ["warlord", "diplomat", "marshal"])
def test_32_a_keep_is_beyond_rank_8(name):
    assert prices(attack(seat(name, 9, city="temple"), seat(city="keep"), "2016")) == {}


def test_32_the_diplomat_cannot_give_a_keep_away():
    assert not attack(seat("diplomat", 9, city="keep"), seat(city="temple")).legal("exchange")


def test_33_no_swap_or_seizure_may_repeat_a_name_even_with_a_quarry():
    table = attack(seat("diplomat", 9, city="temple quarry"), seat(city="temple manor"))
    assert (list(prices(table)), table.play("exchange 1 manor").legal()) == (
        ["manor"],
        ["cede quarry"],
    )
    assert (
        prices(attack(seat("marshal", 9, city="temple quarry"), seat(city="temple"), "2016")) == {}
    )


def test_34_the_diplomat_pays_the_difference_gets_no_change_and_in_2016_may_be_complete():
    table = attack(seat("diplomat", 2, city="temple"), seat(city="palace")).play(
        "exchange 1 palace, cede temple"
    )
    assert (table.coins[:2], table.city(0), table.city(1)) == ([0, 6], ["palace"], ["temple"])
    assert attack(seat("diplomat", city="palace"), seat(city="temple")).play(
        "exchange 1 temple, cede palace"
    ).coins[:2] == [2, 2]
    seats = seat("diplomat", city=EIGHT), seat(city="docks")
    assert (prices(attack(*seats)), prices(attack(*seats, "2016"))) == ({}, {"docks": 0})


def test_35_swaps_and_seizures_are_not_builds_but_can_complete_a_city():
    table = attack(seat("diplomat", city="palace"), seat(city="lighthouse"))
    assert table.play("exchange 1 lighthouse, cede palace").legal() == ["end"]
    marshal = seat("marshal", 3, "docks", "manor castle church market prison palace")
    table = attack(marshal, seat(city="temple"), "2016", cast="tax-collector").play(
        "seize 1 temple"
    )
    assert (table.view()["completed"], table.view()["tax_pot"], table.legal("build")) == (
        [0],
        0,
        ["build docks"],
    )


def test_36_beautifying_raises_the_price_and_travels_with_the_district():
    victim = seat(city="manor temple temple", beautified="manor temple")
    assert prices(attack(seat("warlord", 9), victim)) == {
        "manor": 3,
        "temple": 0,
        "temple beautified": 1,
    }
    table = attack(seat("marshal", 9), victim, "2016")
    assert prices(table) == {"temple": 1, "temple beautified": 2}
    assert table.play("seize 1 temple beautified").game.scores[:2] == [2, 5]
    assert attack(seat("warlord", 1), victim).play("destroy 1 manor").coins[:2] == [0, 2]


def test_37_the_graveyard_recovers_neither_itself_nor_what_the_armory_takes():
    assert attack(seat("warlord", 9), seat(city="graveyard")).play(
        "destroy 1 graveyard"
    ).legal() == ["end"]
    table = attack(seat("warlord", city="armory"), seat(city="graveyard temple")).play(
        "use armory 1 temple"
    )
    assert table.game.to_move == 0


def test_38_the_graveyard_works_for_any_city_and_a_killed_owner_but_needs_a_coin():
    def after_attack(coins):
        table = Table(
            seat("warlord"), seat("king", coins, city="graveyard"), seat("assassin", city="temple")
        )
        return table.play("kill king").call("warlord").play("gather coins, destroy 2 temple")

    assert (after_attack(1).play("use graveyard").hand(1), after_attack(0).legal()) == (
        ["temple"],
        ["end"],
    )
    own = Table(seat("king warlord", 5, city="graveyard"), seat(city="temple"), players=2)
    assert own.call("warlord").play("gather coins, destroy 1 temple").legal() == ["end"]


def test_39_tucked_cards_travel_with_the_museum_and_are_buried_without_it():
    table = attack(seat("diplomat", city="castle"), seat(city="museum"), museum=["temple", "manor"])
    assert table.play("exchange 1 museum, cede castle").game.scores[:2] == [6, 4]
    table = attack(seat("warlord", 1), seat(city="museum graveyard"), museum=["temple", "manor"])
    assert (table.play("destroy 1 museum, use graveyard").hand(1), table.buried) == (
        ["museum"],
        [["manor", "temple"]],
    )
