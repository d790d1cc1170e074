import pytest

from tests.citadels.tables import Table, revised, seat


def bewitching(victim, *others, edition="classic", witch=None, **keys):
    """The Witch in seat 0 has just resumed as the character of seat 1."""
    name = victim["characters"][0]
    table = Table(witch or seat("witch"), victim, *others, edition=edition, **keys)
    table.play(f"gather coins, bewitch {name}").call(name).play("gather coins")
    assert table.game.to_move == 0
    return table


def test_1_18_the_witch_must_gather_and_then_name_and_does_nothing_else():
    table = revised(seat("witch", 5, "temple", "smithy gold-mine"))
    assert table.legal() == ["gather coins", "gather cards"]
    assert (table.play("gather coins").coins[0], table.legal()) == (8, table.legal("bewitch"))


@pytest.mark.parametrize(("second", "verb"), [("thief", "rob"), ("blackmailer", "threaten")])
def test_17_rank_2_may_name_neither_the_witch_nor_her_target(second, verb):
    table = revised(seat("witch"), seat(second)).play("gather coins, bewitch king")
    assert len(table.legal(verb)) == 5
    assert not {f"{verb} witch", f"{verb} king"} & set(table.legal())


def test_19_her_districts_work_only_if_she_resumes_and_only_hers():
    witch = seat("witch", city="park smithy")
    assert Table(witch).play("gather coins, bewitch king").end_round().hand(0) == []
    table = bewitching(seat("king", hand="temple", city="laboratory"), witch=witch)
    assert (table.legal("use"), table.play("end").legal("use")) == (["use smithy"], ["use park"])


def test_20_21_a_bewitched_king_still_takes_the_crown_and_the_witch_the_income():
    table = bewitching(
        seat("king", city="manor castle"), witch=seat("witch", 0, "temple", "palace")
    )
    assert not table.legal("gather")
    assert (table.play("income, build temple").coins[:2], table.crown) == ([2, 2], 1)


def test_21_as_the_thief_she_gets_the_loot():
    assert bewitching(seat("thief"), seat("king", 5)).play("rob king").call("king").coins[:3] == [
        7,
        2,
        0,
    ]


def test_21_as_the_classic_tax_collector_she_gets_the_taxes():
    table = bewitching(seat("tax-collector"), seat("king", 0, "temple")).call("king")
    assert table.play("gather coins, build temple, end").coins[:3] == [3, 2, 0]


@pytest.mark.parametrize(
    ("name", "move"),
    [("spy", "spy 1 red"), ("magician", "swap 1"), ("wizard", "look 1"), ("seer", "foresee")],
)
def test_21_the_bewitched_player_is_a_legal_target(name, move):
    assert move in bewitching(seat(name, hand="temple"), edition="2016").legal()


def test_21_as_the_blackmailer_she_takes_the_bribes():
    table = bewitching(seat("blackmailer"), seat("king", 4), edition="2016")
    table.play("threaten king, threaten warlord, sign king").call("king")
    assert table.play("gather coins, bribe").coins[:3] == [5, 2, 3]


def test_21_as_the_emperor_she_crowns_anyone_but_herself_and_is_paid():
    table = bewitching(seat("emperor"), crown=3)
    assert table.legal() == ["crown 1", "crown 2"]
    assert table.play("crown 1, give coin").coins[:2] == [3, 1]


def test_21_as_the_bishop_she_has_the_shield():
    table = bewitching(
        seat("bishop", city="temple"), seat("warlord"), witch=seat("witch", city="tavern")
    )
    assert table.call("warlord").play("gather coins").legal("destroy") == ["destroy 1 temple"]


def test_21_the_extras_of_ranks_5_to_7_are_hers():
    assert bewitching(seat("abbot", 9)).play("tithe 1").coins[:2] == [3, 10]
    assert bewitching(seat("merchant")).coins[:2] == [3, 2]
    assert (
        bewitching(seat("alchemist"), witch=seat("witch", hand="church"))
        .play("build church, end")
        .coins[0]
        == 2
    )
    assert [len(bewitching(seat("architect")).hand(at)) for at in (0, 1)] == [2, 0]
    assert bewitching(seat("navigator"), witch=seat("witch", hand="temple")).play(
        "bonus coins"
    ).legal() == ["end"]


def test_21_as_the_warlord_she_is_barred_from_the_graveyard_and_the_holder_is_not():
    table = bewitching(seat("warlord", city="graveyard temple")).play("destroy 1 temple")
    assert (table.game.to_move, table.legal()) == (1, ["use graveyard", "decline"])
    table = bewitching(seat("warlord", city="temple"), witch=seat("witch", city="graveyard"))
    assert table.play("destroy 1 temple").legal() == ["end"]


def test_21_rank_9_works_from_her_own_seat_and_city():
    assert bewitching(seat("artist", city="manor"), witch=seat("witch", city="temple")).legal(
        "beautify"
    ) == ["beautify temple"]
    assert bewitching(seat("queen"), seat("king"), players=5).coins[:2] == [2, 2]
    assert bewitching(seat("queen"), seat(), seat(), seat("king")).coins[:2] == [5, 2]
    table = bewitching(
        seat("tax-collector"), edition="2016", witch=seat("witch", hand="temple"), tax_pot=3
    )
    assert table.play("collect, build temple").coins[0] == 4


def test_22_for_the_queen_a_bewitched_king_sits_where_his_holder_does():
    table = bewitching(seat("king"), seat("queen"), players=5)
    assert table.call("queen").coins[2] == 3


def test_23_she_may_bewitch_her_own_second_character():
    table = Table(seat("witch king", city="manor"), players=2).play("gather coins, bewitch king")
    assert table.call("king").play("gather coins, income").coins[0] == 5


def test_24_she_owes_no_back_tax_but_pays_for_her_resumed_turn():
    table = bewitching(seat("king"), seat("tax-collector"), witch=seat("witch", hand="temple"))
    assert table.coins[0] == 2
    assert table.play("build temple, end").coins[:3] == [0, 2, 3]
