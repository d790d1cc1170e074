import regalia
from tests.splendor.expansions.tables import THREE, Table, owns

POSTS = "trading-posts"
GEMS = ["gem white", "gem blue", "gem green", "gem red", "gem black"]


def with_post_1(**rest):
    return owns(1, 25, 26, 31, posts=[1], **rest)


def with_post_3(**rest):
    return owns(9, 10, 11, 33, posts=[3], **rest)


def test_t1_the_nobles_stay_and_nobody_starts_with_a_post():
    view = regalia.new("splendor", 3, expansions=[POSTS]).view(0)
    assert (len(view["nobles"]), [own["posts"] for own in view["players"]]) == (4, [[], [], []])


def test_t2_all_posts_that_are_met_come_at_the_turns_end_for_nothing():
    table = Table(POSTS, owns(1, 2, 25, 26, 27)).play(THREE)
    assert (table.a["posts"], table.bonuses()) == ([1, 2], {"white": 2, "red": 3})


def test_t3_every_player_may_gain_each_post_once():
    table = Table(POSTS, owns(33, 34, 35), owns(36, 37, 38)).play(THREE, THREE, THREE)
    assert (table.a["posts"], table.b["posts"], table.game.scores) == ([5], [5], [1, 1])


def test_t4_t5_the_purchase_that_earns_post_1_brings_no_gem():
    table = Table(POSTS, owns(1, 25, 26, white=2), open=[31]).play("buy 31").refill()
    assert (table.a["posts"], table.tokens(), table.game.to_move) == ([1], {}, 1)


def test_t5_a_gem_just_paid_may_be_taken_back_before_the_refill():
    table = Table(POSTS, with_post_1(blue=2), owns(blue=2), open=[19]).play("buy 19")
    assert table.legal() == GEMS
    assert (table.play("gem blue").phase, table.tokens()) == ("refill", {"blue": 1})


def test_t5_a_reserved_card_brings_the_gem_too():
    assert Table(POSTS, with_post_1(reserved=[17])).play("buy 17").legal() == GEMS


def test_t5_an_eleventh_token_is_taken_and_one_goes_back_after_the_refill():
    a = with_post_1(white=2, blue=2, green=2, red=2, black=2)
    table = Table(POSTS, a, open=[17]).play("buy 17", "gem red")
    assert (table.phase, table.refill().phase) == ("refill", "return")
    assert table.play("return white").game.to_move == 1


def test_t5_g7_with_an_empty_bank_no_gem_is_taken():
    a, b = with_post_1(white=4, blue=4, green=2), owns(green=2, red=4, black=4)
    assert Table(POSTS, a, b, open=[17]).play("buy 17").phase == "refill"


def test_t6_two_alike_bring_a_third_gem_of_another_colour():
    table = Table(POSTS, owns(1, 2, posts=[2]), owns(blue=3)).play("take red red")
    assert table.legal() == ["gem white", "gem blue", "gem green", "gem black"]
    assert table.refusal("gem red") == "same-gem"
    assert table.play("gem blue").tokens() == {"blue": 1, "red": 2}


def test_t6_with_the_other_piles_empty_the_pair_is_taken_alone():
    a, b = owns(1, 2, posts=[2], white=4, blue=2), owns(blue=2, green=4, black=4)
    assert Table(POSTS, a, b).play("take red red").game.to_move == 1


def test_t6_the_pair_still_needs_a_pile_of_four_and_no_other_take_brings_a_gem():
    table = Table(POSTS, owns(1, 2, posts=[2]), owns(red=1), options={"short_takes": True})
    assert table.refusal("take red red") == "pile-small"
    assert table.after("take white blue").game.to_move == table.after(THREE).game.to_move == 1


def test_t7_a_gold_pays_for_two_of_one_colour_and_is_not_split():
    table = Table(POSTS, with_post_3(gold=2), open=[8, 38, 36])
    assert table.after("buy 8").tokens() == table.after("buy 38").tokens() == {}
    assert table.refusal("buy 36") == "cannot-afford"


def test_t7_an_odd_price_gives_no_change():
    assert Table(POSTS, with_post_3(red=2, gold=1), open=[17]).play("buy 17").tokens() == {"red": 1}
    assert Table(POSTS, with_post_3(gold=2), open=[17]).play("buy 17").tokens() == {}


def test_t7_gold_may_stand_for_two_gems_that_are_held():
    table = Table(POSTS, with_post_3(red=3, gold=2), open=[17]).play("buy 17", "keep red")
    assert table.after("pay").tokens() == {"red": 2, "gold": 1}
    assert table.after("keep red").tokens() == {"red": 3}


def test_t2_t4_t8_t9_a_noble_and_two_posts_at_once_start_the_last_round():
    a = owns(17, 18, 19, 25, 26, 27, 33, 34, 55, 58)
    table = Table(POSTS, a, open=[35], nobles=[2]).play("buy 35").refill()
    assert (table.a["nobles"], table.a["posts"]) == ([2], [4, 5])
    assert (table.a["points"], table.view["last_round"]) == (5 + 3 + 5 + 2, True)


def test_t8_post_4_needs_a_noble_and_is_worth_five_once():
    assert Table(POSTS, owns(17, 18, 19, 20, 21)).play(THREE).a["posts"] == []
    assert Table(POSTS, owns(17, 18, 19, 20, 21, nobles=[1, 2])).play(THREE).a["points"] == 6 + 5


def test_t9_post_5_grows_with_each_later_post():
    table = Table(POSTS, owns(1, 33, 34, 35, posts=[5], blue=2), open=[4])
    assert (table.a["points"], table.play("buy 4").refill().a["points"]) == (1, 2)


def test_under_a_strict_limit_a_full_hand_takes_no_gem():
    a = with_post_1(white=2, blue=2, green=2, red=2, black=2)
    assert (
        Table(POSTS, a, open=[17], options={"strict_limit": True}).play("buy 17").phase == "refill"
    )
