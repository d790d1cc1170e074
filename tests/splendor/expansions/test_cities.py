import regalia
from tests.splendor.expansions.tables import THREE, Table, owns

# 13 points, with 4 red and 2 black bonuses. Card 34 is a third black.
NEAR_CITY_12 = (25, 26, 27, 33, 72, 84, 90)


def city_taken(b=None, open=()):
    return Table("cities", owns(*NEAR_CITY_12, green=2, red=1), b, open=[34, *open]).play("buy 34")


def test_c1_three_cities_of_different_tiles_are_laid_and_no_noble():
    for players in (2, 3, 4):
        for seed in range(20):
            view = regalia.new("splendor", players, seed, expansions=["cities"]).view(0)
            assert len({(city + 1) // 2 for city in view["cities"]}) == 3
            assert view["nobles"] == []


def test_c1_the_faces_are_equally_likely_among_14_then_12_then_10():
    game, odds = regalia.new("splendor", expansions=["cities"], chance="manual"), []
    while game.to_move == regalia.CHANCE:
        if game.legal_moves()[0].startswith("deal city"):
            odds.append({chance for _, chance in game.chance_outcomes()})
        game.play(game.legal_moves()[0])
    assert odds == [{1 / 14}, {1 / 12}, {1 / 10}]


def test_c2_tokens_and_reserved_cards_do_not_help():
    table = Table("cities", owns(*NEAR_CITY_12, black=4, reserved=[34])).play(THREE)
    assert table.a["city"] is None


def test_c2_the_bonuses_are_not_enough_without_the_points():
    assert Table("cities", owns(25, 26, 27, 28, 33, 34, 35)).play(THREE).a["city"] is None


def test_c3_c7_a_city_is_taken_for_nothing_and_the_round_is_played_out():
    table = city_taken().refill()
    assert (table.a["city"], table.a["points"], table.bonuses()["black"]) == (12, 13, 3)
    assert (table.view["last_round"], table.game.to_move) == (True, 1)


def test_c3_a_city_comes_after_any_action():
    assert Table("cities", owns(*NEAR_CITY_12, 34)).play(THREE).a["city"] == 12


def test_c4_any_one_colour_must_be_one_that_the_city_does_not_list():
    eight_green = owns(17, 18, 19, 20, 24, 33, 34, 35, 80, 81, 82, white=1, blue=1, red=1)
    table = Table("cities", eight_green, open=[36], cities=[9, 12, 13])
    assert table.after(THREE).a["city"] is None
    assert table.after("buy 36").refill().a["city"] == 9


def test_c5_of_two_cities_one_is_picked_and_the_other_stays():
    a = owns(17, 33, 34, 35, 80, 81, 82, blue=4)
    table = Table("cities", a, open=[40], cities=[9, 11, 13]).play("buy 40").refill()
    assert (table.a["points"], table.legal()) == (14, ["city 9", "city 11"])
    assert table.play("city 11").view["cities"] == [9, 13]


def test_c6_a_taken_city_is_gone():
    b = owns(28, 29, 30, 35, 74, 86, 88, blue=1, green=1)
    table = city_taken(b, [36]).play("buy 36").refill()
    assert (table.b["points"], table.b["city"], table.game.winners) == (14, None, [0])


def test_c7_the_last_seats_city_ends_the_game_at_once():
    assert Table("cities", None, owns(*NEAR_CITY_12, 34), to_move=1).play(THREE).game.winners == [1]


def test_c7_c8_points_alone_neither_end_the_game_nor_win_it():
    sixteen = owns(8, 74, 78, 82)
    assert not Table("cities", None, sixteen).play(THREE, THREE).game.is_over
    game = city_taken(sixteen).play(THREE).game
    assert (game.scores, game.winners, game.view(0)["result"]["reason"]) == ([13, 16], [0], "city")


def test_c8_c9_of_two_holders_points_decide_and_then_fewer_cards():
    def winners(*cards):
        b = owns(9, 10, 11, 12, 78, 82, *cards, white=1, red=1, black=1)
        table = city_taken(b, [13]).play("buy 13").refill()
        assert table.b["city"] == 3
        return table.game.winners

    assert (winners(80), winners(79), winners(79, 17)) == ([1], [0, 1], [0])


def test_c9_holders_rank_before_all_others():
    assert city_taken(owns(8, 74, 78, 82)).play(THREE).game.places == [1, 2]


def test_c10_without_a_holder_the_game_is_scored_by_points():
    game = Table("cities", None, owns(8), round=100).play(THREE, THREE).game
    assert (game.winners, game.view(0)["result"]["reason"]) == ([1], "round-limit")


def test_c11_the_target_and_the_extra_nobles_have_no_effect():
    options = {"target": 1, "extra_nobles": True}
    assert not Table("cities", owns(8), options=options).play(THREE, THREE).game.is_over
    assert regalia.new("splendor", expansions=["cities"], **options).view(0)["nobles"] == []
