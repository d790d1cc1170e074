"""The Magistrate and the Blackmailer."""

import pytest

from tests.citadels.tables import revised, seat

SIX = "manor castle church market prison palace"


def warranted(builder, real=True, city="", coins=0, **keys):
    """The builder, in seat 1, has gathered 2 coins under a warrant."""
    name = builder["characters"][0]
    table = revised(seat("magistrate", coins, city=city), builder, **keys)
    table.play(f"warrant {name}, warrant thief, warrant warlord, sign {name if real else 'thief'}")
    return table.call(name).play("gather coins")


def test_a_real_warrant_takes_the_district_and_returns_the_coins_but_uses_the_limit():
    table = warranted(seat("king", 1, "manor temple")).play("build manor, confiscate")
    assert (table.city(0), table.city(1), table.coins[1], table.legal("build")) == (
        ["manor"],
        [],
        3,
        [],
    )


def test_the_magistrate_is_asked_under_a_false_warrant_too():
    tables = [
        warranted(seat("king", 0, "temple"), real).play("build temple") for real in (True, False)
    ]
    assert [table.legal() for table in tables] == [["confiscate", "decline"], ["decline"]]
    assert tables[0].view(1) == tables[1].view(1)
    assert tables[0].play("decline").game.events(1) == tables[1].play("decline").game.events(1)


def test_65_only_the_first_paid_build_is_exposed_and_never_a_name_already_owned():
    table = warranted(seat("architect", 5, "temple church manor", "framework"), city="church")
    assert table.play("use framework temple").game.to_move == 1
    assert table.play("build church").legal() == ["decline"]
    assert table.play("decline, build manor").game.to_move == 1


def test_66_the_magistrate_pays_the_tax_and_confiscated_stables_leave_the_limit():
    table = warranted(seat("king", 0, "stables church"), cast="tax-collector").play(
        "build stables, confiscate"
    )
    assert (table.coins[:2], table.view()["tax_pot"], table.legal("build")) == (
        [1, 2],
        1,
        ["build church"],
    )


def test_66_for_a_thieves_den_the_coins_return_and_the_cards_do_not():
    table = warranted(seat("king", 3, "thieves-den temple")).play(
        "use thieves-den, spend temple, done, confiscate"
    )
    assert (table.coins[1], table.hand(1)) == (5, [])


def test_67_confiscation_can_complete_a_city_and_obeys_the_monuments_bar():
    assert warranted(seat("king", 0, "temple"), city=SIX).play("build temple, confiscate").view()[
        "completed"
    ] == [0]
    assert warranted(seat("king", 2, "monument"), city=SIX).play("build monument").legal() == [
        "decline"
    ]


def test_67_the_alchemist_is_repaid_once():
    assert (
        warranted(seat("alchemist", 0, "church")).play("build church, confiscate, end").coins[1]
        == 2
    )


def test_67_the_wizards_build_and_a_den_paid_in_cards_are_exposed():
    table = revised(seat("magistrate", hand="temple"), seat("wizard"))
    table.play("warrant wizard, warrant thief, warrant king, sign wizard").call("wizard")
    assert "confiscate" in table.play("gather coins, look 0, take temple, build temple").legal()
    table = warranted(seat("king", 0, f"thieves-den {SIX}")).play("use thieves-den")
    assert (
        "confiscate"
        in table.play(", ".join(f"spend {card}" for card in SIX.split()) + ", done").legal()
    )


def threatened(coins, real=True):
    table = revised(seat("blackmailer"), seat("king", coins, "temple", "manor"))
    return table.play(
        f"threaten king, threaten warlord, sign {'king' if real else 'warlord'}"
    ).call("king")


def test_68_a_threatened_player_only_gathers_until_it_is_settled_and_pays_half_rounded_down():
    table = threatened(3)
    assert table.legal() == ["gather coins", "gather cards"]
    assert table.play("gather coins").legal() == ["bribe", "refuse"]
    assert (table.play("bribe").coins[:2], table.legal("income")) == ([4, 3], ["income"])
    poor = threatened(1).play("gather cards")
    assert poor.play(poor.legal()[0]).play("bribe").coins[:2] == [2, 1]


@pytest.mark.parametrize(("real", "coins"), [(True, [7, 0]), (False, [2, 5])])
def test_after_a_refusal_the_blackmailer_is_asked_and_only_a_real_threat_takes_all(real, coins):
    table = threatened(3, real).play("gather coins, refuse")
    assert (table.legal(), table.view(1)["threats"]["real"]) == (["expose", "decline"], None)
    assert table.play("expose").coins[:2] == coins
    assert not table.game.undo_is_fair
