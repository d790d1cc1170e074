import regalia
from tests.splendor.expansions.tables import DECKS, THREE, Table, owns


def orient(*players, **keys):
    return Table("orient", *players, **keys)


def test_o1_each_level_lays_two_orient_cards_from_a_deck_of_ten():
    view = regalia.new("splendor", expansions=["orient"]).view(0)
    assert (view["decks"], view["orient_decks"], len(view["nobles"])) == ([36, 26, 16], [8] * 3, 3)
    for row, deck in zip(view["orient"], DECKS[3:], strict=True):
        assert len(set(row) & set(deck)) == 2


def test_o2_an_empty_orient_deck_leaves_its_slot_empty():
    table = orient(open=[91, 92], discarded=list(range(93, 101)))
    assert table.refusal("reserve orient 1") == "deck-empty"
    table.play("reserve 91")
    assert (table.tokens(), table.view["orient"][0], table.phase) == (
        {"gold": 1},
        [None, 92],
        "act",
    )


def test_o3_g10_of_a_blind_reserve_the_others_know_only_the_deck():
    game = orient().play("reserve orient 2", "deal 109").game
    seen = {"card": None, "level": 2, "orient": True, "blind": True}
    assert game.view(1)["players"][0]["reserved"] == [seen]
    assert game.view(0)["players"][0]["reserved"] == [seen | {"card": 109}]
    assert "109" not in str(game.events(1))


def test_o3_g1_orient_cards_share_the_limit_of_three_reserved():
    assert orient(owns(reserved=[5, 6, 95])).refusal("reserve 91") == "reserve-full"


def test_o4_o9_a_copy_card_needs_a_bonus_to_buy_but_not_to_reserve():
    table = orient(owns(91, white=3, red=2, reserved=[9]), open=[96])
    assert table.refusal("buy 96") == "nothing-to-copy"
    assert (table.play("reserve 96").phase, table.tokens()["gold"]) == ("refill", 1)


def test_o4_the_effect_comes_when_a_reserved_card_is_bought():
    assert orient(owns(9, white=3, red=2, reserved=[96])).play("buy 96").legal() == ["copy blue"]


def test_o5_a_gold_card_is_no_bonus_and_no_token():
    table = orient(owns(white=3), open=[91]).play("buy 91")
    assert (table.bonuses(), table.tokens(), table.view["bank"]["gold"]) == ({}, {}, 5)
    full = orient(owns(91, red=4, black=4)).play(THREE)
    assert "return gold" not in full.legal()
    assert full.play("return red").game.to_move == 1


def test_o6_o22_a_gold_card_is_two_gold_and_then_leaves_the_game():
    table = orient(owns(91, red=1), open=[17]).play("buy 17")
    assert (table.a["cards"], table.tokens(), table.view["bank"]["gold"]) == ([17], {}, 5)
    assert (table.game.view(1)["discarded"], table.view["orient_decks"][0]) == ([91], 7)


def test_o6_its_two_gold_may_go_to_two_colours():
    assert orient(owns(91, red=1), open=[1]).play("buy 1").a["cards"] == [1]


def test_o7_a_gold_card_may_stand_for_held_gems_but_must_pay_for_something():
    table = orient(owns(91, red=3), open=[17]).play("buy 17")
    assert (table.after("pay").tokens(), table.after("pay").a["cards"]) == ({}, [17, 91])
    assert table.play("spend 91").refusal("pay") == "gold-card-idle"
    assert table.after("keep red", "pay").tokens() == {"red": 1}
    assert table.after("keep red", "keep red").tokens() == {"red": 2}


def test_o7_the_cards_gold_goes_before_gold_tokens_and_several_may_be_spent():
    table = orient(owns(91, 92, gold=2), open=[17]).play("buy 17")
    assert (table.after("pay").tokens(), table.after("pay").a["cards"]) == ({"gold": 1}, [17, 92])
    assert table.after("spend 92").tokens() == {"gold": 2}


def test_o8_o10_o11_a_copy_of_a_double_card_is_one_bonus():
    table = orient(owns(9, 104, white=3), open=[96]).play("buy 96")
    assert table.legal() == ["copy blue", "copy red"]
    assert (table.play("copy red").bonuses(), table.phase) == ({"blue": 1, "red": 3}, "refill")


def test_o10_a_copy_does_not_cut_its_own_price_but_cuts_later_ones():
    assert orient(owns(25, white=3), open=[96]).refusal("buy 96") == "cannot-afford"
    assert "buy 17" in orient(owns(25, 96, copies={"96": "red"}, red=1), open=[17]).legal()


def test_o11_double_cards_count_twice_for_a_noble():
    assert orient(owns(25, 26, 33, 34, 104, 105), nobles=[1]).play(THREE).a["nobles"] == [1]


def claiming():
    a = owns(1, 2, 3, 9, 10, 11, 17, 18, red=2, black=2)
    return orient(a, open=[107], nobles=[1, 8, 10]).play("buy 107")


def test_o12_o13_o14_a_noble_is_set_aside_for_no_gold_and_no_points():
    assert claiming().legal() == ["claim noble 1", "claim noble 8", "claim noble 10"]
    table = claiming().play("claim noble 10").refill()
    assert (table.a["nobles"], table.a["points"], table.view["nobles"]) == ([8], 4, [1])
    assert (table.tokens(), table.a["reserved"]) == ({}, [])
    assert table.game.view(1)["players"][0]["claimed"] == [10]


def test_o14_a_noble_set_aside_may_visit_in_the_same_turn():
    table = claiming().play("claim noble 8").refill()
    assert (table.a["nobles"], table.a["points"], table.view["nobles"]) == ([8], 4, [1, 10])


def test_o12_a_noble_set_aside_visits_nobody_else():
    table = orient(owns(25, 26, 33, 34, 104, 105), owns(106, claimed=[1]))
    assert table.play(THREE).a["nobles"] == []


def test_o12_g7_with_no_noble_out_the_card_is_just_a_card():
    table = orient(owns(white=2, blue=2, red=2, black=2), open=[107]).play("buy 107")
    assert (table.phase, table.a["points"]) == ("refill", 1)


def test_o14_there_is_one_visit_a_turn_among_all_that_are_met():
    a = owns(17, 18, 25, 26, 33, 34, 103, 104, 105, claimed=[1])
    assert orient(a, nobles=[3]).play(THREE).legal() == ["noble 1", "noble 3"]


def buying_111(**keys):
    return orient(owns(9, 10, 11, white=1, blue=3, green=3, reserved=[50]), **keys).play("buy 111")


def test_o15_the_free_card_is_an_open_one_of_exactly_the_level_below():
    table = buying_111(open=[111, 110, 41, 1], only=True)
    assert table.legal() == ["free 41", "free 110"]
    assert (table.refusal("free 1"), table.refusal("free 50")) == ("wrong-level", "card-absent")
    assert buying_111(open=[111, 1], only=True).phase == "refill"


def test_o16_o17_g5_the_longest_chain_ends_before_its_three_refills():
    table = buying_111(open=[111, 110, 98])
    for move in ("free 110", "copy white", "free 98", "copy blue"):
        table.game.play(move)
    assert (len(table.a["cards"]), table.bonuses()) == (6, {"white": 2, "blue": 4})
    refills = [event for event in table.refill().game.events(0) if event["type"] == "refill"]
    assert [(own["level"], own["orient"]) for own in refills] == [(3, True), (2, True), (1, True)]


def test_o18_only_bonuses_pay_for_a_discard_card():
    a = owns(33, 91, gold=5, black=4, reserved=[34])
    assert orient(a, open=[116]).refusal("buy 116") == "too-few-to-discard"


def test_o18_o21_discarded_cards_take_their_points_with_them():
    table = orient(owns(33, 40, 90), open=[116]).play("buy 116")
    assert table.legal() == ["discard 33", "discard 40", "discard 90"]
    assert table.after("discard 33", "discard 40").a["points"] == 8
    assert table.after("discard 33", "discard 90").a["points"] == 4


def discarding(*cards):
    copies = {str(card): "black" for card in cards if card in (96, 97, 109)}
    return orient(owns(*cards, copies=copies), open=[116]).play("buy 116")


def test_o19_o20_one_copy_card_goes_first_with_any_other_card():
    table = discarding(33, 96, 105)
    assert (table.legal(), table.refusal("discard 33")) == (["discard 96"], "cannot-discard")
    assert table.play("discard 96").legal() == ["discard 33", "discard 105"]
    assert discarding(96, 105).play("discard 96", "discard 105").bonuses() == {"white": 1}


def test_o20_of_several_copy_cards_any_two_go():
    assert discarding(33, 96, 97, 109).play("discard 109").legal() == ["discard 96", "discard 97"]


def test_o20_the_double_card_goes_alone_and_never_with_a_single_one():
    assert discarding(33, 105).legal() == ["discard 105"]
    assert discarding(33, 105).play("discard 105").a["cards"] == [33, 116]
    assert discarding(33, 34, 105).play("discard 33").legal() == ["discard 34"]


def test_o21_nobles_stay_when_their_bonuses_go():
    table = orient(owns(105, nobles=[1], claimed=[9]), open=[116]).play("buy 116", "discard 105")
    assert (table.a["nobles"], table.a["claimed"]) == ([1], [9])


def test_g9_the_tie_break_counts_the_cards_owned_at_the_end():
    def winners(*more):
        a, b = owns(74, 78, 105, 49, *more), owns(82, 86, 88, 1, green=4)
        game = orient(a, b, open=[116, 8]).play("buy 116", "discard 105", "buy 8").refill().game
        assert game.scores == [15, 15]
        return game.winners

    assert (winners(), winners(91), winners(91, 104)) == ([0], [0, 1], [1])
