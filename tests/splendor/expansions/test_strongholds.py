import regalia
from tests.splendor.expansions.tables import THREE, Table, owns


def strongholds(*players, **keys):
    return Table("strongholds", *players, **keys)


def stepping(own=(), rivals=()):
    """A has just bought card 6, and cards 17, 19 and 41 are all that lie open."""
    a, b = owns(blue=3, strongholds=list(own)), owns(strongholds=list(rivals))
    return strongholds(a, b, open=[6, 17, 19, 41], only=True).play("buy 6")


def test_s1_all_strongholds_start_at_home_and_the_nobles_stay():
    view = regalia.new("splendor", expansions=["strongholds"]).view(0)
    assert ([own["strongholds"] for own in view["players"]], len(view["nobles"])) == ([[], []], 3)


def test_s2_s3_s5_after_a_purchase_one_places_moves_or_removes():
    steps = ["remove 19", "place 17", "place 41", "move 17 41"]
    assert stepping([17], [19]).legal() == steps
    assert stepping([17], [19]).play("move 17 41").a["strongholds"] == [41]
    assert stepping([17, 17, 41]).refusal("place 19") == "none-at-home"


def test_s2_a_reserved_card_brings_a_step_too():
    assert strongholds(owns(blue=3, reserved=[6])).play("buy 6").phase == "stronghold"


def test_s3_neither_a_rivals_card_nor_the_emptied_slot_takes_one():
    table = stepping([17], [19])
    assert table.refusal("place 19") == table.refusal("move 17 19") == "occupied"
    assert table.refusal("place 6") == "card-absent"


def test_s2_s4_removing_takes_a_single_stronghold_before_the_refill():
    table = strongholds(owns(blue=3), owns(strongholds=[17, 17]), open=[6, 17]).play("buy 6")
    assert (len(table.legal()), len(table.legal("place"))) == (11, 10)
    assert (table.play("remove 17").b["strongholds"], table.a["strongholds"]) == ([17], [])
    assert table.phase == "refill"


def test_s4_s5_one_cannot_remove_ones_own_nor_stay_nor_decline():
    refusals = [stepping([17]).refusal(move) for move in ("remove 17", "move 17 17", "decline")]
    assert refusals == ["none-to-remove", "cannot-move", "choose-stronghold"]


def test_s5_g7_with_no_choice_the_step_is_skipped():
    assert strongholds(owns(blue=3), open=[6], only=True).play("buy 6").phase == "refill"


def test_s6_an_occupied_card_is_its_owners_alone():
    table = strongholds(owns(red=3), owns(strongholds=[17]), open=[17])
    assert table.refusal("buy 17") == table.refusal("reserve 17") == "occupied"
    assert "reserve deck 1" in table.legal()


def test_s5_s7_reserving_ones_own_card_sends_them_home_and_brings_no_step():
    table = strongholds(owns(strongholds=[17, 17]), open=[17]).play("reserve 17").refill()
    assert (table.a["strongholds"], table.tokens(), table.game.to_move) == ([], {"gold": 1}, 1)


def test_s7_they_are_home_in_time_for_the_purchases_step():
    table = strongholds(owns(red=3, strongholds=[17] * 3), open=[17]).play("buy 17")
    assert len(table.legal("place")) == 11


def test_s8_s10_s11_a_conquest_may_be_paid_from_thirteen_tokens():
    a = owns(white=4, blue=4, red=2, strongholds=[17] * 3)
    table = strongholds(a, open=[17]).play("take green red black")
    assert table.legal() == ["conquer", "decline"]
    conquered = table.after("conquer", "place 41")
    assert (conquered.phase, conquered.refill().game.to_move) == ("refill", 1)
    assert (sum(conquered.tokens().values()), conquered.a["cards"]) == (10, [17])
    assert (table.play("decline").phase, table.a["strongholds"]) == ("return", [17] * 3)


def test_s8_s9_s12_g5_two_purchases_in_a_turn_and_no_third():
    a = owns(white=3, blue=2, red=1, strongholds=[19, 19])
    table = strongholds(a, open=[31, 19]).play("buy 31", "place 19", "deal 8", "conquer")
    assert (table.tokens(), table.a["cards"]) == ({}, [19, 31])
    assert (table.play("place 8").phase, table.refill().game.to_move) == ("refill", 1)


def test_s10_the_conquered_card_counts_for_this_turns_noble():
    a = owns(18, 19, 20, 25, 26, 27, 28, strongholds=[17] * 3)
    table = strongholds(a, open=[17], nobles=[3]).play("reserve 41", "conquer", "place 42")
    assert table.refill().a["nobles"] == [3]


def test_s11_it_is_offered_only_if_it_can_be_paid_and_again_after_declining():
    table = strongholds(owns(red=2, strongholds=[17] * 3), open=[17])
    assert table.after(THREE).game.to_move == 1
    assert table.play("take green red black", "decline", THREE, THREE).phase == "conquest"


def test_s12_a_conquest_never_takes_the_actions_place():
    table = strongholds(owns(red=3, strongholds=[17] * 3), open=[17])
    assert table.refusal("conquer") == "choose-action"
