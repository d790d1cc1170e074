"""Crowns, royals and the end of the game."""

import pytest

from tests.duel.tables import board, buying, listed, privileges, refused, seat, table, tokens
from tests.support.games import play

FIVE_CROWNS = {"cards": [55, 57, 9], "royals": [1]}
HOARD = {"gold": 3, "pearl": 2}
GEMS = board("wbgrk", "wbgrk")


def ending(game):
    return game.winners, game.view(None)["result"]["reason"]


def test_a_joker_is_given_its_colour_before_the_third_crown_brings_a_royal():
    game = play(buying(65, {"cards": [21, 22, 48, 55]}), "buy 65")
    assert game.legal_moves() == ["copy white", "copy black"]
    assert play(game, "copy white").legal_moves() == [f"royal {royal}" for royal in (1, 2, 3, 4)]
    assert refused(game, "pass") == "choose-first"
    game.play("royal 4")
    assert (seat(game)["crowns"], seat(game)["points"], game.to_move) == (5, 7, 1)
    assert game.view(None)["royals"] == [1, 2, 3]


def test_the_sixth_crown_brings_a_second_royal_and_the_eighth_and_ninth_nothing():
    game = play(buying(4, FIVE_CROWNS), "buy 4")
    assert refused(game, "royal 1") == "royal-taken"
    assert seat(play(game, "royal 4"))["royals"] == [1, 4]
    six = {"cards": [57, 59, 9, 4, 16], "royals": [1, 4]}
    game = play(buying(55, six), "buy 55")
    assert (seat(game)["crowns"], game.to_move) == (8, 1)
    game = play(buying(24, six | {"cards": [*six["cards"], 55]}), "buy 24")
    assert (seat(game)["crowns"], seat(game)["royals"], game.to_move) == (9, [1, 4], 1)


def test_the_last_royal_is_taken_without_asking_and_its_ability_is_carried_out():
    rival = {"cards": [59, 61, 63], "royals": [2, 4]}
    game = play(buying(4, FIVE_CROWNS, rival), "buy 4")
    assert (seat(game)["royals"], privileges(game), game.to_move) == ([1, 3], [1, 0], 1)


def test_a_royal_can_steal_or_give_an_extra_turn():
    game = play(buying(4, {"cards": [55]}, {"tokens": {"red": 1, "pearl": 1}}), "buy 4")
    assert play(game.copy(), "royal 2").to_move == 0
    assert tokens(play(game, "royal 1", "steal pearl")) == {"pearl": 1}


def test_ten_points_in_one_colour_win_and_jokers_count_towards_them():
    red = {"cards": [45, 61, 62]}
    assert ending(play(buying(27, red), "buy 27")) == ([0], "colour")


def test_cards_with_no_bonus_are_no_colour():
    mover = {"cards": [45, 61, 62, 1], "tokens": {"white": 4, "gold": 3}}
    game = play(table(mover, offer=[67], board=board()), "buy 67")
    assert (seat(game)["points"], seat(game)["colour_points"]["red"]) == (15, 9)
    assert not game.is_over
    assert not table({"cards": [30, 54, 67]}).is_over


def test_ten_crowns_win_against_more_points_and_the_rival_has_no_last_turn():
    mover = {"cards": [55, 57, 59, 9, 14, 19], "royals": [1, 2]}
    game = play(buying(4, mover, {"cards": [30, 54, 67, 56]}), "buy 4")
    assert (ending(game), game.scores, game.places) == (([0], "crowns"), [13, 18], [1, 2])


def test_a_royals_points_can_win_and_a_win_comes_before_an_extra_turn():
    seventeen = {"cards": [55, 57, 9, 54, 60], "royals": [1]}
    game = play(buying(4, seventeen), "buy 4")
    assert ending(play(game.copy(), "royal 4")) == ([0], "points")
    assert (play(game, "royal 2").scores[0], game.to_move) == (19, 0)
    eighteen = seventeen | {"cards": [*seventeen["cards"], 25]}
    assert ending(play(buying(4, eighteen), "buy 4", "royal 2")) == ([0], "points")


def test_tokens_are_returned_before_the_win_whichever_they_are():
    held = {"white": 4, "green": 3, "black": 3}
    mover = {"cards": [6, 7, 8, 16, 17, 18, 30, 54, 67, 62, 15], "tokens": held, "privileges": 3}
    game = table(mover, offer=[5], board=board("bbb.."))
    play(game, "privilege a1", "privilege b1", "privilege c1", "buy 5")
    assert (game.scores[0], game.is_over) == (20, False)
    assert all(
        play(game.copy(), move, "return blue").winners == [0] for move in listed(game, "return")
    )


def test_meeting_two_victories_is_one_win():
    game = play(buying(27, {"cards": [45, 61, 62, 54, 60, 10]}), "buy 27", "copy red")
    assert (ending(game), seat(game)["colour_points"]["red"]) == (([0], "points"), 10)


def test_nobody_has_to_buy_and_the_game_is_drawn_after_turn_200():
    game = table({"cards": [67]}, turn=199)
    assert not play(game, "take a1").is_over
    assert (ending(play(game, "take b1")), game.places) == (([0, 1], "turn-limit"), [1, 1])


def test_an_extra_turn_counts_towards_the_200_and_a_win_in_the_last_turn_stands():
    assert ending(play(buying(3, turn=200), "buy 3")) == ([0, 1], "turn-limit")
    assert ending(play(buying(27, {"cards": [45, 61, 62]}, turn=200), "buy 27")) == ([0], "colour")


@pytest.mark.parametrize("is_on", [False, True])
def test_hoarding_loses_at_the_end_of_the_third_turn_that_began_with_all_gold_and_pearls(is_on):
    game = table({}, {"tokens": HOARD}, board=GEMS, options={"hoarding_loses": is_on})
    play(game, "take a1", "take b1", "take c1", "take d1", "take e1")
    assert seat(game, 1).get("hoarding") == (3 if is_on else None)
    assert play(game, "take a2").winners == ([0] if is_on else [])
    assert not is_on or ending(game) == ([0], "hoarding")


def test_buying_or_ending_a_turn_without_all_five_clears_the_hoarding_count():
    options = {"hoarding_loses": True}
    mover = {"cards": [6, 7, 8], "tokens": HOARD, "hoarding": 3}
    game = play(table(mover, offer=[4], board=GEMS, options=options), "buy 4")
    assert (tokens(game), seat(game)["hoarding"], game.to_move) == (HOARD, 0, 1)
    mover = {"tokens": HOARD | {"white": 2, "blue": 2, "green": 1}, "hoarding": 3}
    game = play(table(mover, board=GEMS, options=options), "take a1", "return gold")
    assert (seat(game)["hoarding"], game.to_move) == (0, 1)


def test_an_extra_turn_does_not_raise_the_hoarding_count():
    mover = {"cards": [16, 17, 44, 18, 20], "tokens": HOARD | {"red": 2}}
    game = table(mover, offer=[66], board=GEMS, options={"hoarding_loses": True})
    assert (play(game, "buy 66", "pay").to_move, seat(game)["hoarding"]) == (0, 0)
