import regalia
from tests.splendor.expansions.tables import THREE, Table, owns

ALL = "cities trading-posts orient strongholds"


def test_g2_x1_modules_are_named_in_any_order_and_read_the_same():
    game = regalia.new("splendor", 4, 1, expansions="Strongholds, orient, cities, Trading Posts")
    assert game.view(0)["options"]["expansions"] == ALL.split()


def test_g1_the_bank_and_the_limits_are_the_base_games():
    view = regalia.new("splendor", 3, expansions=ALL).view(0)
    assert view["bank"] == regalia.new("splendor", 3).view(0)["bank"]
    assert Table(ALL, owns(red=4, black=4)).play(THREE).phase == "return"


def test_g3_g4_x6_the_steps_of_a_turn_come_in_order():
    a = owns(1, 25, 26, 27, posts=[1], white=2, blue=4, black=4, strongholds=[17, 17])
    table, phases = Table("trading-posts orient strongholds", a, open=[96, 17]), []
    moves = ["buy 96", "copy white", "gem green", "place 17", "deal 97"]
    moves += ["conquer", "gem green", "place 41", "deal 8"]
    for move in moves:
        table.game.play(move)
        phases.append(table.phase)
    assert phases[:5] == ["copy", "gem", "stronghold", "refill", "conquest"]
    assert phases[5:] == ["gem", "stronghold", "refill", "act"]
    assert table.a["posts"] == [1, 2]


def test_g6_the_score_is_judged_only_when_the_turn_is_over():
    a = owns(74, 78, 90, 89, green=4, strongholds=[116] * 3)
    table = Table("orient strongholds", a, open=[8, 116], options={"target": 20})
    table.play("buy 8", "move 116 41")
    assert (table.a["points"], table.view["last_round"]) == (20, False)
    a["strongholds"] = [116] * 2
    table = Table("orient strongholds", a, open=[8, 116], options={"target": 20})
    table.play("buy 8", "place 116", "conquer", "discard 89", "discard 90", "place 41", THREE)
    assert (table.a["points"], table.game.is_over) == (14, False)


def stuck(*cards, **rest):
    return owns(*cards, white=4, blue=4, green=2, reserved=[77, 78, 80], **rest)


def test_g8_passing_counts_the_modules_bans_and_means_of_payment():
    b = owns(red=4, black=4, green=2, strongholds=[6])
    assert Table(ALL, stuck(), b, open=[6, 17], only=True).legal() == ["pass"]
    assert Table(ALL, stuck(25, 91), b, open=[6, 17], only=True).legal() == ["buy 17"]


def test_g8_posts_follow_a_pass_and_all_passing_ends_the_game():
    b = owns(red=4, black=4, green=2, reserved=[82, 84, 86])
    table = Table(ALL, stuck(33, 34, 35), b, only=True).play("pass", "pass")
    assert (table.a["posts"], table.view["result"]["reason"]) == ([5], "passes")


def test_x2_a_posts_point_wins_a_city_in_the_same_turn():
    a = owns(25, 26, 27, 84, 87, 90, green=2)
    table = Table("cities trading-posts", a, open=[34]).play("buy 34").refill()
    assert (table.a["posts"], table.a["points"], table.a["city"]) == ([5], 13, 12)


def test_x3_with_cities_no_noble_is_claimed_and_doubles_count():
    a = owns(25, 26, 33, 74, 78, 82, 104, 105, white=2, blue=2)
    table = Table("cities orient", a, open=[107]).play("buy 107")
    assert (table.phase, table.refill().a["city"]) == ("refill", 12)


def test_x4_a_conquered_card_counts_towards_a_city():
    a = owns(25, 26, 27, 33, 72, 84, 90, green=1, strongholds=[34] * 3)
    table = Table("cities strongholds", a, open=[34]).play(THREE, "conquer", "place 41")
    assert table.refill().a["city"] == 12


def test_x5_a_post_outlasts_its_bonuses_and_a_discard_card_is_a_purchase():
    a = owns(33, 105, posts=[1, 5])
    table = Table("trading-posts orient", a, open=[116]).play("buy 116", "discard 105", "gem red")
    assert (table.refill().a["posts"], table.a["points"]) == ([1, 5], 5)


def test_x5_a_noble_set_aside_does_not_count_for_post_4():
    a = owns(17, 18, 19, 103, claimed=[1])
    assert Table("trading-posts orient", a).play(THREE).a["posts"] == []


def test_x5_post_3_doubles_both_of_a_gold_cards_gold():
    table = Table("trading-posts orient", owns(91, posts=[3]), open=[38, 36])
    assert (table.after("buy 38").a["cards"], table.refusal("buy 36")) == ([38], "cannot-afford")


def test_x6_a_posts_gem_may_pay_for_the_conquest():
    a = owns(1, 2, posts=[2], red=2, strongholds=[17] * 3)
    table = Table("trading-posts strongholds", a, open=[17]).play("take blue blue", "gem red")
    assert table.phase == "conquest"


def test_x6_a_post_earned_by_the_action_comes_too_late_for_the_conquest():
    a = owns(1, 25, 26, white=2, strongholds=[17] * 2)
    table = Table("trading-posts strongholds", a, open=[31, 17])
    assert table.play("buy 31", "place 17", "conquer").phase == "stronghold"


def test_x7_a_gold_card_just_bought_may_pay_for_a_conquest():
    a = owns(white=3, red=1, strongholds=[17] * 2)
    table = Table("orient strongholds", a, open=[91, 17]).play("buy 91", "place 17", "conquer")
    assert table.a["cards"] == [17]


def test_x7_a_card_that_may_not_be_bought_may_not_be_conquered():
    a = owns(white=3, red=2, strongholds=[96] * 3)
    assert Table("orient strongholds", a, open=[96]).play(THREE).game.to_move == 1


def test_x5_x7_a_free_card_among_strongholds():
    a = owns(1, 9, 10, 11, 25, 26, 27, posts=[1], blue=3, green=3, strongholds=[49, 49])
    table = Table(
        "trading-posts orient strongholds", a, owns(strongholds=[110]), open=[111, 110, 49]
    )
    assert table.play("buy 111").refusal("free 110") == "occupied"
    assert table.play("free 49").a["strongholds"] == []
    table.play("gem red", "place 41").refill()
    assert [event["type"] for event in table.game.events(0)].count("refill") == 2
    assert (table.a["points"], table.a["posts"], table.game.to_move) == (2, [1, 2], 1)
